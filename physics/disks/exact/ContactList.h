#pragma once

#include "physics/disks/World.h"
#include "physics/disks/exact/ContactTarget.h"

#include <span>

namespace carom::disks {

/// Two things that rest on each other, as the last tick left them.
struct Contact {
    Index ball = 0;
    ContactTarget target = 0;
    double force = 0; ///< N; the tick's impulse, spread over the tick.
};

/// The resting contacts, with a lookup by their two sides. Their forces are the solver's first guess at the next tick.
class ContactList {
public:
    std::span<const Contact> all() const { return m_contacts; }
    /// Null if the two do not rest on each other.
    const Contact* find(Index ball, ContactTarget target) const;
    void replace(const std::vector<Contact>& contacts);
    /// Updates the balls' indices after the world has changed, and drops the contacts of balls that have been removed.
    void carryOver(const World& world);

    std::size_t memoryBytes() const;

private:
    static constexpr std::int32_t endOfList = -1;

    std::vector<Contact> m_contacts;
    std::vector<std::int32_t> m_next; ///< The next contact filed under the same ball.
    std::vector<std::int32_t> m_first; ///< By ball. A contact is filed under the later of its two.
    std::vector<BallKey> m_keys; ///< By ball.
};

} // namespace carom::disks
