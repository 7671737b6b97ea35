#include "physics/disks/exact/ContactList.h"

#include "physics/core/Assertion.h"
#include "physics/disks/Scratch.h"

namespace carom::disks {

const Contact* ContactList::find(Index ball, ContactTarget target) const
{
    for (std::int32_t entry = m_first[std::max(ball, target)]; entry != endOfList; entry = m_next[entry]) {
        const Contact& contact = m_contacts[entry];
        if (std::min(contact.ball, contact.target) == std::min(ball, target))
            return &contact;
    }
    return nullptr;
}

void ContactList::replace(const std::vector<Contact>& contacts)
{
    for (const Contact& contact : m_contacts)
        m_first[std::max(contact.ball, contact.target)] = endOfList;
    m_contacts = contacts;
    m_next.resize(m_contacts.size());
    for (std::int32_t entry = 0; entry < std::ssize(m_contacts); ++entry) {
        CAROM_ASSERT(!isWall(m_contacts[entry].ball) && m_contacts[entry].ball != m_contacts[entry].target);
        std::int32_t& first = m_first[std::max(m_contacts[entry].ball, m_contacts[entry].target)];
        m_next[entry] = first;
        first = entry;
    }
}

void ContactList::carryOver(const World& world)
{
    const auto follow = [&](ContactTarget old) -> std::optional<ContactTarget> {
        if (isWall(old) || (old < world.count() && world.disks[old].key == m_keys[old]))
            return old;
        return world.indexOf(m_keys[old]);
    };
    std::vector<Contact> kept;
    for (const Contact& contact : m_contacts) {
        const std::optional<Index> ball = follow(contact.ball);
        const std::optional<ContactTarget> target = follow(contact.target);
        if (ball && target)
            kept.push_back({*ball, *target, contact.force});
    }

    m_contacts.clear();
    m_first.assign(world.disks.size(), endOfList);
    m_keys.resize(world.disks.size());
    std::ranges::transform(world.disks, m_keys.begin(), &Disk::key);
    replace(kept);
}

std::size_t ContactList::memoryBytes() const
{
    return bytesOf(m_contacts, m_next, m_first, m_keys);
}

} // namespace carom::disks
