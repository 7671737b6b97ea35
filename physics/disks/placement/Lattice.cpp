#include "physics/disks/placement/Lattice.h"

#include <algorithm>

namespace carom::disks {

namespace {

constexpr double rowHeight = std::numbers::sqrt3 / 2; ///< In spacings.
/// In spacings. Eighty balls of 0.1 m fit into 8 m, whichever way the quotient rounds.
constexpr double fitRounding = 1e-11;

std::size_t wholeSpacings(double spacings)
{
    return static_cast<std::size_t>(std::max(0.0, spacings + fitRounding));
}

} // namespace

Lattice::Lattice(Vec2 box, Metres spacing)
    : m_box(box)
    , m_spacing(spacing)
    , m_rows(wholeSpacings(box.y / spacing) == 0 ? 0 : 1 + wholeSpacings((box.y / spacing - 1) / rowHeight))
    , m_inEvenRows(wholeSpacings(box.x / spacing))
    , m_inOddRows(wholeSpacings(box.x / spacing - 0.5))
{
}

Lattice Lattice::widestFor(Vec2 box, std::size_t count)
{
    Metres holding = std::min(box.x, box.y);
    while (Lattice(box, holding).capacity() < count)
        holding /= 2;
    Metres tooWide = 2 * holding;
    for (int halving = 0; halving < 52; ++halving) {
        const Metres middle = (holding + tooWide) / 2;
        (Lattice(box, middle).capacity() >= std::max<std::size_t>(count, 1) ? holding : tooWide) = middle;
    }
    return {box, holding};
}

std::size_t Lattice::capacity() const
{
    return (m_rows + 1) / 2 * m_inEvenRows + m_rows / 2 * m_inOddRows;
}

std::vector<Vec2> Lattice::sites() const
{
    const bool oddRowsStickOut = m_rows > 1 && m_inOddRows == m_inEvenRows;
    const Vec2 span = {static_cast<double>(m_inEvenRows) - (oddRowsStickOut ? 0.5 : 1),
                       (static_cast<double>(m_rows) - 1) * rowHeight};
    const Vec2 first = (m_box - m_spacing * span) / 2;

    std::vector<Vec2> all;
    all.reserve(capacity());
    for (std::size_t row = 0; row < m_rows; ++row) {
        const bool isOdd = row % 2 == 1;
        for (std::size_t column = 0; column < (isOdd ? m_inOddRows : m_inEvenRows); ++column) {
            const Vec2 site = {static_cast<double>(column) + (isOdd ? 0.5 : 0), static_cast<double>(row) * rowHeight};
            all.push_back(first + m_spacing * site);
        }
    }
    return all;
}

Vec2 randomWithin(double radius, Random& random)
{
    // Sines and cosines differ between platforms, so draw from the square until the point is in the disk.
    while (true) {
        const Vec2 point = {random.uniform(-1, 1), random.uniform(-1, 1)};
        if (dot(point, point) <= 1)
            return radius * point;
    }
}

} // namespace carom::disks
