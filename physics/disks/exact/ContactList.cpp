#include "physics/disks/exact/ContactList.h"

#include "physics/disks/Scratch.h"

namespace carom::disks {

const Contact* ContactList::find(Index ball, Partner partner) const
{
    for (std::int32_t entry = m_first[std::max(ball, partner)]; entry != endOfList; entry = m_next[entry]) {
        const Contact& contact = m_contacts[entry];
        if (std::min(contact.ball, contact.partner) == std::min(ball, partner))
            return &contact;
    }
    return nullptr;
}

void ContactList::replace(const std::vector<Contact>& contacts)
{
    for (const Contact& contact : m_contacts)
        m_first[std::max(contact.ball, contact.partner)] = endOfList;
    m_contacts = contacts;
    m_next.resize(m_contacts.size());
    for (std::int32_t entry = 0; entry < std::ssize(m_contacts); ++entry) {
        std::int32_t& first = m_first[std::max(m_contacts[entry].ball, m_contacts[entry].partner)];
        m_next[entry] = first;
        first = entry;
    }
}

void ContactList::carryOver(const World& world)
{
    const auto follow = [&](Partner old) -> std::optional<Partner> {
        if (isWall(old) || (old < world.count() && world.disks[old].key == m_keys[old]))
            return old;
        return world.indexOf(m_keys[old]);
    };
    std::vector<Contact> kept;
    for (const Contact& contact : m_contacts) {
        const std::optional<Index> ball = follow(contact.ball);
        const std::optional<Partner> partner = follow(contact.partner);
        if (ball && partner)
            kept.push_back({*ball, *partner, contact.force});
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
