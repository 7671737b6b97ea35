#include "physics/disks/Grid.h"

#include "physics/core/Assertion.h"

#include <limits>

namespace carom::disks {

namespace {

/// In cells. A ball changes cell only this far past the edge, so that one that grazes it cannot go back and forth.
constexpr double edgeHysteresis = 1e-3;
/// The mean number of other balls in a ball's cell above which the grid is rebuilt with smaller cells, for the target.
constexpr double refinementOccupancy = 0.8;
constexpr double targetOccupancy = 0.4;
/// Above this occupancy, the box is too large for cells as small as the balls need, so the grid covers only their
/// region.
constexpr double maxCellOccupancy = 8;

std::int32_t cellAlong(Metres offset, Metres cellSize, std::int32_t cells)
{
    CAROM_ASSERT(!std::isnan(offset));
    return static_cast<std::int32_t>(std::clamp(offset / cellSize, 0.0, cells - 1.0));
}

std::vector<Range> rangesAlong(Metres origin, Metres cellSize, std::int32_t cells, Metres allowance)
{
    std::vector<Range> ranges(cells);
    for (std::int32_t cell = 0; cell < cells; ++cell) {
        const Metres corner = origin + cellSize * cell;
        ranges[cell] = {corner - allowance, corner + cellSize + allowance};
    }
    ranges.front().low = -std::numeric_limits<Metres>::infinity();
    ranges.back().high = std::numeric_limits<Metres>::infinity();
    return ranges;
}

} // namespace

Grid::Grid(std::span<const Circle> circles, const DiskSettings& settings)
    : m_isAdaptive(!settings.walls)
    , m_cells(circles.size())
    , m_nextInCell(circles.size())
    , m_found(circles.size() + 1)
{
    const auto fitTo = [&](const Bounds& region) {
        fill(circles, planGrid(circles, region, 1));
        const double occupancy = meanOccupancy(circles);
        if (occupancy <= refinementOccupancy)
            return occupancy;
        m_isAdaptive = true;
        fill(circles, planGrid(circles, region, occupancy / targetOccupancy));
        return meanOccupancy(circles);
    };
    if (!settings.walls || fitTo({{}, settings.box}) > maxCellOccupancy)
        fitTo(regionOf(circles));
}

void Grid::fill(std::span<const Circle> circles, const GridPlan& plan)
{
    CAROM_ASSERT(plan.cellSize > 0 && plan.columns > 0 && plan.rows > 0);
    const auto levelWith = [&plan](Metres cellSize, std::int32_t columns, std::int32_t rows) {
        const Metres allowance = edgeHysteresis * plan.cellSize;
        return Level{cellSize,
                     columns,
                     rows,
                     std::vector<Index>((columns + 2) * (rows + 2), none),
                     rangesAlong(plan.origin.x, cellSize, columns, allowance),
                     rangesAlong(plan.origin.y, cellSize, rows, allowance)};
    };
    m_origin = plan.origin;
    m_coarseFactor = plan.coarseFactor;
    m_fine = levelWith(plan.cellSize, plan.columns, plan.rows);
    m_isLarge.clear();
    if (m_coarseFactor > 1) {
        const Cell last = coarseCell({plan.columns - 1, plan.rows - 1});
        m_coarse = levelWith(m_coarseFactor * plan.cellSize, last.column + 1, last.row + 1);
        for (const Circle& circle : circles)
            m_isLarge.push_back(circle.radius > plan.largestFineRadius);
    }
    for (Index ball = 0; ball < std::ssize(circles); ++ball)
        link(ball, cellAt(circles[ball].centre, isLarge(ball)));
}

/// The mean number of other balls in a ball's cell.
double Grid::meanOccupancy(std::span<const Circle> circles)
{
    // Each cell's list runs from later balls to earlier ones, so a ball's depth follows from that of the next.
    std::vector<Index>& earlierInCell = m_found;
    double pairs = 0;
    for (Index ball = 0; ball < std::ssize(circles); ++ball) {
        earlierInCell[ball] = m_nextInCell[ball] == none ? 0 : earlierInCell[m_nextInCell[ball]] + 1;
        pairs += earlierInCell[ball];
    }
    return circles.empty() ? 0 : 2 * pairs / static_cast<double>(circles.size());
}

Grid::Cell Grid::cellAt(Vec2 position, bool onCoarseLevel) const
{
    const Cell fine = {cellAlong(position.x - m_origin.x, m_fine.cellSize, m_fine.columns),
                       cellAlong(position.y - m_origin.y, m_fine.cellSize, m_fine.rows)};
    return onCoarseLevel ? coarseCell(fine) : fine;
}

void Grid::link(Index ball, Cell cell)
{
    // The ring of cells around the grid must stay empty, because searches look one cell further without a check.
    CAROM_ASSERT(cell.column >= 0 && cell.column < levelOf(ball).columns);
    CAROM_ASSERT(cell.row >= 0 && cell.row < levelOf(ball).rows);
    Index& first = levelOf(ball).at(cell.column, cell.row);
    m_cells[ball] = cell;
    m_nextInCell[ball] = first;
    first = ball;
}

void Grid::unlink(Index ball)
{
    Index* entry = &levelOf(ball).at(m_cells[ball].column, m_cells[ball].row);
    while (*entry != ball)
        entry = &m_nextInCell[*entry];
    *entry = m_nextInCell[ball];
}

inline void Grid::move(Index ball, Cell cell)
{
    if (NeighbourCache& cache = *m_neighbourCache; !cache.byBall.empty()) {
        ++cache.moves;
        for (const Cell changed : {m_cells[ball], cell}) {
            for (std::int32_t row = changed.row - 1; row <= changed.row + 1; ++row)
                std::fill_n(&cache.lastMoveAround[m_fine.indexOf(changed.column - 1, row)], 3, cache.moves);
        }
    }
    unlink(ball);
    link(ball, cell);
}

void Grid::moveTo(Index ball, Vec2 position)
{
    move(ball, cellAt(position, isLarge(ball)));
}

// Branch-free stream compaction: each cell's first ball is written, and the count advances only if the cell has one. A
// branch on that would often be mispredicted.
std::size_t Grid::startSearch(Level& level, Cell from, Cell to, std::size_t found)
{
    for (std::int32_t row = from.row; row <= to.row; ++row) {
        for (const Index first : std::span(&level.at(from.column, row), to.column - from.column + 1)) {
            m_found[found] = first;
            found += first != none;
        }
    }
    return found;
}

inline std::size_t Grid::startSearchAround(Level& level, Cell cell, Index searcher, std::size_t found)
{
    const auto add = [&found, searcher, list = m_found.data()](Index first) {
        list[found] = first;
        found += isOther(first, searcher);
    };
    for (std::int32_t row = cell.row - 1; row <= cell.row + 1; ++row) {
        const Index* const middle = &level.at(cell.column, row);
        add(middle[-1]);
        add(middle[0]);
        add(middle[1]);
    }
    return found;
}

inline std::span<const Index> Grid::finishSearch(Index searcher, std::size_t found)
{
    for (std::size_t done = 0; done < found; ++done) {
        const Index next = m_nextInCell[m_found[done]];
        m_found[found] = next;
        found += isOther(next, searcher);
    }
    CAROM_ASSERT(found < m_found.size());
    return {m_found.data(), found};
}

std::span<const Index> Grid::neighbours(Index ball)
{
    const Cell cell = m_cells[ball];
    // The search stops at the ball itself, so the rest of its cell's list gets a start of its own.
    m_found[0] = m_nextInCell[ball];
    std::size_t found = startSearchAround(levelOf(ball), cell, ball, m_found[0] != none);
    if (isLarge(ball)) {
        const Cell from = {std::max(0, (cell.column - 1) * m_coarseFactor),
                           std::max(0, (cell.row - 1) * m_coarseFactor)};
        const Cell to = {std::min(m_fine.columns, (cell.column + 2) * m_coarseFactor - 1),
                         std::min(m_fine.rows, (cell.row + 2) * m_coarseFactor - 1)};
        found = startSearch(m_fine, from, to, found);
    } else if (m_coarseFactor > 1) {
        found = startSearchAround(m_coarse, coarseCell(cell), ball, found);
    }
    return finishSearch(ball, found);
}

std::span<const Index> Grid::cachedNeighbours(Index ball)
{
    if (m_coarseFactor > 1)
        return neighbours(ball);
    NeighbourCache& cache = *m_neighbourCache;
    if (cache.byBall.empty()) {
        cache.byBall.resize(m_cells.size());
        cache.lastMoveAround.resize(m_fine.firstInCell.size());
    }
    CacheEntry& entry = cache.byBall[ball];
    if (entry.madeAt < cache.lastMoveAround[m_fine.indexOf(m_cells[ball].column, m_cells[ball].row)]) {
        const std::span<const Index> found = neighbours(ball);
        if (found.size() > entry.balls.size())
            return found;
        std::ranges::copy(found, entry.balls.begin());
        entry.count = found.size();
        entry.madeAt = cache.moves;
    }
    return std::span(entry.balls).first(entry.count);
}

inline Grid::Cell Grid::stepTo(Side side)
{
    static constexpr std::array<Cell, allSides.size()> steps = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return steps[static_cast<std::size_t>(side)];
}

std::span<const Index> Grid::cross(Index ball, Side side)
{
    const Cell step = stepTo(side);
    const Cell cell = {m_cells[ball].column + step.column, m_cells[ball].row + step.row};
    move(ball, cell);
    if (isLarge(ball))
        return neighbours(ball);

    std::size_t found = 0;
    for (std::int32_t across = -1; across <= 1; ++across) {
        const Index first =
            m_fine.at(cell.column + step.column + across * step.row, cell.row + step.row + across * step.column);
        m_found[found] = first;
        found += first != none;
    }
    if (m_coarseFactor > 1)
        found = startSearchAround(m_coarse, coarseCell(cell), ball, found);
    return finishSearch(ball, found);
}

/// For an empty cell it prefetches ball 0, which is cheaper than a branch.
inline void Grid::prefetchFirst(Index first, std::span<const Disk> disks) const
{
    const Index ball = first + (first == none);
    prefetch(&disks[ball]);
    prefetch(&m_nextInCell[ball]);
}

void Grid::prefetchNear(Index ball, std::span<const Disk> disks) const
{
    const Cell cell = m_cells[ball];
    for (std::int32_t row = cell.row - 1; row <= cell.row + 1; ++row) {
        const Index* const middle = &m_fine.at(cell.column, row);
        prefetchFirst(middle[-1], disks);
        prefetchFirst(middle[0], disks);
        prefetchFirst(middle[1], disks);
    }
}

void Grid::prefetchBeyond(Index ball, Side side, std::span<const Disk> disks) const
{
    const Cell step = stepTo(side);
    const Cell beyond = {m_cells[ball].column + 2 * step.column, m_cells[ball].row + 2 * step.row};
    for (std::int32_t across = -1; across <= 1; ++across)
        prefetchFirst(m_fine.at(beyond.column + across * step.row, beyond.row + across * step.column), disks);
}

std::size_t Grid::memoryBytes() const
{
    const auto bytesOfLevel = [](const Level& level) {
        return bytesOf(level.firstInCell, level.columnRanges, level.rowRanges);
    };
    return bytesOfLevel(m_fine) + bytesOfLevel(m_coarse) + bytesOf(m_cells, m_nextInCell, m_found)
           + m_isLarge.size() / 8;
}

} // namespace carom::disks
