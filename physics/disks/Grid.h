#pragma once

#include "physics/core/Parameters.h"
#include "physics/disks/Disk.h"
#include "physics/disks/DiskSettings.h"
#include "physics/disks/GridPlan.h"
#include "physics/disks/Prefetch.h"
#include "physics/disks/Scratch.h"

#include <span>

namespace carom::disks {

/// The broad phase: a uniform grid that finds the balls in a ball's own cell and the eight around it. Balls too large
/// for a cell live on a second, coarser level, so that one giant does not slow the rest. The outer cells reach to
/// infinity.
class Grid {
public:
    Grid() = default;
    Grid(std::span<const Circle> circles, const DiskSettings& settings);

    /// The other balls that may touch this one. The span is valid until the next search.
    std::span<const Index> neighbours(Index ball);
    /// The same, from a cache that stays valid until a ball enters or leaves a nearby cell, which is rare in an island.
    std::span<const Index> cachedNeighbours(Index ball);
    /// Moves the ball to the next cell on that side, and gives at least the balls that this brings near it.
    std::span<const Index> cross(Index ball, Side side);
    void moveTo(Index ball, Vec2 position);

    void prefetchBall(Index ball) const
    {
        prefetch(&m_cells[ball]);
        prefetch(&m_nextInCell[ball]);
    }
    /// Prefetches for `neighbours` or `cross` in two stages: first the cells, and once those are cached, the balls in
    /// them.
    void prefetchCells(Index ball) const
    {
        const Cell cell = m_cells[ball];
        for (std::int32_t row = std::max(cell.row - 2, -1); row <= std::min(cell.row + 2, m_fine.rows); ++row)
            prefetch(&m_fine.at(cell.column, row));
    }
    void prefetchNear(Index ball, std::span<const Disk> disks) const;
    void prefetchBeyond(Index ball, Side side, std::span<const Disk> disks) const;

    /// How far the ball's centre may go before it must `cross`.
    Bounds cellBounds(Index ball) const
    {
        const Level& level = isLarge(ball) ? m_coarse : m_fine;
        const Range across = level.columnRanges[m_cells[ball].column];
        const Range down = level.rowRanges[m_cells[ball].row];
        return {{across.low, down.low}, {across.high, down.high}};
    }
    /// True if the cells were fitted to where the balls were, not to the box, so the grid goes out of date as they
    /// move.
    bool isAdaptive() const { return m_isAdaptive; }
    std::size_t memoryBytes() const;

private:
    static constexpr Index none = -1;

    struct Cell {
        std::int32_t column = 0;
        std::int32_t row = 0;
    };

    /// Square cells, with a ring of empty ones around them that spares searches a check.
    struct Level {
        Metres cellSize = 1;
        std::int32_t columns = 0;
        std::int32_t rows = 0;
        std::vector<Index> firstInCell;
        std::vector<Range> columnRanges;
        std::vector<Range> rowRanges;

        std::size_t indexOf(std::int32_t column, std::int32_t row) const
        {
            return (row + 1) * (columns + 2) + column + 1;
        }
        Index& at(std::int32_t column, std::int32_t row) { return firstInCell[indexOf(column, row)]; }
        const Index& at(std::int32_t column, std::int32_t row) const { return firstInCell[indexOf(column, row)]; }
    };

    /// The cached result of `neighbours` for one ball.
    struct CacheEntry {
        std::int64_t madeAt = -1;
        std::size_t count = 0;
        std::array<Index, 20> balls = {};
    };

    /// Empty until `cachedNeighbours` needs it. Times are counts of the moves made.
    struct NeighbourCache {
        std::vector<CacheEntry> byBall;
        std::vector<std::int64_t> lastMoveAround; ///< By fine cell.
        std::int64_t moves = 0;
    };

    void fill(std::span<const Circle> circles, const GridPlan& plan);
    double meanOccupancy(std::span<const Circle> circles);
    bool isLarge(Index ball) const { return !m_isLarge.empty() && m_isLarge[ball]; }
    Level& levelOf(Index ball) { return isLarge(ball) ? m_coarse : m_fine; }
    Cell cellAt(Vec2 position, bool onCoarseLevel) const;
    Cell coarseCell(Cell fine) const { return {fine.column / m_coarseFactor, fine.row / m_coarseFactor}; }
    void prefetchFirst(Index first, std::span<const Disk> disks) const;
    static std::size_t isOther(Index ball, Index searcher)
    {
        return static_cast<std::size_t>(ball != none) & static_cast<std::size_t>(ball != searcher);
    }
    static Cell stepTo(Side side);
    void link(Index ball, Cell cell);
    void unlink(Index ball);
    void move(Index ball, Cell cell);
    std::size_t startSearch(Level& level, Cell from, Cell to, std::size_t found);
    std::size_t startSearchAround(Level& level, Cell cell, Index searcher, std::size_t found);
    std::span<const Index> finishSearch(Index searcher, std::size_t found);

    Vec2 m_origin;
    Level m_fine;
    Level m_coarse;
    std::int32_t m_coarseFactor = 1;
    bool m_isAdaptive = false;
    std::vector<bool> m_isLarge; ///< Empty when there is only the fine level.
    std::vector<Cell> m_cells;
    std::vector<Index> m_nextInCell;
    std::vector<Index> m_found;
    Scratch<NeighbourCache> m_neighbourCache;
};

} // namespace carom::disks
