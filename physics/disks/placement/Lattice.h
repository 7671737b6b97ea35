#pragma once

#include "physics/core/Random.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <vector>

namespace carom::disks {

/// A hexagonal lattice in the middle of a box, with room for a ball as wide as the spacing at every site.
class Lattice {
public:
    Lattice(Vec2 box, Metres spacing);
    /// The widest lattice that has at least `count` sites.
    static Lattice widestFor(Vec2 box, std::size_t count);

    Metres spacing() const { return m_spacing; }
    std::size_t capacity() const;
    /// Row by row from the top, each from the left.
    std::vector<Vec2> sites() const;

private:
    Vec2 m_box;
    Metres m_spacing;
    std::size_t m_rows = 0;
    std::size_t m_inEvenRows = 0;
    std::size_t m_inOddRows = 0;
};

/// Evenly spread over the disk of this radius about the origin.
Vec2 randomWithin(double radius, Random& random);

} // namespace carom::disks
