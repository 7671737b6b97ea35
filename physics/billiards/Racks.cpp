#include "physics/billiards/Racks.h"

namespace carom::billiards {
namespace {

/// No real rack is perfectly tight, and the gaps decide the order of the impacts in a break.
constexpr Metres meanRackGap = 2e-4;
/// Along each axis. Two neighbours can close their gap by 2√2 times this, so they never overlap.
constexpr Metres rackScatter = meanRackGap / 4;

using Rows = std::vector<std::vector<std::size_t>>;

/// The balls' numbers, from the front row back.
Rows rowsOf(std::string_view rack)
{
    if (rack == "eight_ball")
        return {{1}, {9, 2}, {3, 8, 10}, {11, 4, 12, 5}, {6, 13, 7, 14, 15}};
    if (rack == "nine_ball")
        return {{1}, {2, 3}, {4, 9, 5}, {6, 7}, {8}};
    return rack == "two_balls" ? Rows{{1}} : Rows{};
}

} // namespace

std::vector<BallSpec> rackedBalls(std::string_view rack, const Table& table, Random& random)
{
    const Rows rows = rowsOf(rack);
    const Metres spacing = 2 * table.ballRadius + meanRackGap;
    const Metres scatter = rows.size() > 1 ? rackScatter : 0;

    std::vector<BallSpec> balls = {{.id = "cue", .position = table.headSpot()}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const Vec2 inLattice = {static_cast<double>(column) - static_cast<double>(rows[row].size() - 1) / 2,
                                    static_cast<double>(row) * std::numbers::sqrt3 / 2};
            const Vec2 offset = {random.uniform(-scatter, scatter), random.uniform(-scatter, scatter)};
            const std::size_t number = rows[row][column];
            balls.resize(std::max(balls.size(), number + 1));
            balls[number] = {.id = std::to_string(number), .position = table.footSpot() + spacing * inLattice + offset};
        }
    }
    return balls;
}

} // namespace carom::billiards
