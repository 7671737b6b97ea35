#pragma once

#include "physics/disks/World.h"
#include "physics/disks/exact/Partner.h"

#include <span>

namespace carom::disks {

/// Two things that rest on each other, as the last tick left them.
struct Contact {
    Index ball = 0;
    Partner partner = 0;
    double force = 0; ///< N; the tick's impulse, spread over the tick.
};

/// The resting contacts, to be found by their balls.
class ContactList {
public:
    std::span<const Contact> all() const { return m_contacts; }
    /// Null if the two do not rest on each other.
    const Contact* find(Index ball, Partner partner) const;
    void replace(const std::vector<Contact>& contacts);
    /// Follows the balls to their places in a changed world, and forgets the contacts of those that have gone.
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
