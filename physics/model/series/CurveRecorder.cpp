#include "physics/model/series/CurveRecorder.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>
#include <limits>

namespace carom {

namespace {

constexpr double absentValue = std::numeric_limits<double>::quiet_NaN();

} // namespace

CurveRequest CurveRequest::toShow(QList<CurveKey> shown, ReferenceFrame frame)
{
    shown.removeIf([frame](const CurveKey& curve) { return curve.isInLedger(frame); });
    return {shown, shown.isEmpty() ? ReferenceFrame() : frame};
}

bool CurveRequest::covers(const CurveRequest& other) const
{
    return std::ranges::all_of(other.curves,
                               [&](const CurveKey& curve) { return frame == other.frame && curves.contains(curve); });
}

void CurveRecorder::setRequest(const CurveRequest& request)
{
    const bool hasPast = request.curves.isEmpty() || (m_request.covers(request) && !lacksPast());
    if (request.frame != m_request.frame || request.curves.isEmpty())
        *this = CurveRecorder({}, m_capacity);
    m_request = request;
    std::erase_if(m_columns, [&request](const Column& column) {
        const bool isAmongEach = column.ball && *column.ball < CurveKey::maxEachBall
                                 && request.curves.contains(CurveKey(column.curve.quantity, CurveKey::eachBall));
        return !isAmongEach && !request.curves.contains(column.curve);
    });
    m_searched.reset();
    if (!hasPast)
        m_pastUpTo = std::numeric_limits<Stamp>::max();
}

void CurveRecorder::mergePast(CurveRecorder replayed)
{
    if (!m_pastUpTo)
        return;
    replayed.truncate(*m_pastUpTo);
    std::vector<std::size_t> places;
    for (const Column& column : m_columns) {
        Column& same = replayed.columnFor(column.curve);
        same.ball = column.ball ? column.ball : same.ball;
        places.push_back(static_cast<std::size_t>(&same - replayed.m_columns.data()));
    }
    const Stamp replayedUpTo = replayed.lastStamp();
    for (std::size_t index = 0; index < m_times.size(); ++index) {
        if (m_stamps[index] <= replayedUpTo)
            continue;
        Row row(replayed.m_columns.size(), absentValue);
        for (std::size_t column = 0; column < m_columns.size(); ++column)
            row[places[column]] = m_columns[column].values[index];
        replayed.appendRow(m_stamps[index], m_times[index], row);
    }
    *this = std::move(replayed);
}

const CurveRecorder::Column* CurveRecorder::find(const CurveKey& curve) const
{
    const auto found = std::ranges::find(m_columns, curve, &Column::curve);
    return found == m_columns.end() ? nullptr : &*found;
}

CurveRecorder::Column& CurveRecorder::columnFor(const CurveKey& curve)
{
    const auto found = std::ranges::find(m_columns, curve, &Column::curve);
    if (found != m_columns.end())
        return *found;
    m_columns.push_back({curve, std::nullopt, std::deque<double>(m_times.size(), absentValue)});
    return m_columns.back();
}

void CurveRecorder::findBalls(const Engine& engine, std::span<const BallState> balls)
{
    const std::pair<std::size_t, BallKey> set = {balls.size(), balls.empty() ? 0 : balls.back().key};
    if (std::exchange(m_searched, set) == set)
        return;
    for (Column& column : m_columns) {
        // After an undo, a new ball may have the key of one that is no longer in the run.
        if (column.ball && ballWithKey(balls, *column.ball) && engine.idOf(*column.ball) != column.curve.ball)
            column.ball.reset();
    }
    for (const CurveKey& curve : std::as_const(m_request.curves)) {
        if (!curve.isOfEachBall())
            columnFor(curve);
        for (const BallState& ball : balls) {
            if (!curve.isOfBall() || (curve.isOfEachBall() && ball.key >= CurveKey::maxEachBall))
                break;
            if (const std::string id = engine.idOf(ball.key); curve.isOfEachBall() || id == curve.ball)
                columnFor({curve.quantity, id}).ball = ball.key;
        }
    }
}

bool CurveRecorder::follows(const Event& event) const
{
    return std::ranges::any_of(m_columns,
                               [&event](const Column& column) { return column.ball && event.involves(*column.ball); });
}

CurveRecorder::Row CurveRecorder::read(const Instant& at)
{
    findBalls(at.engine, at.balls);
    Row row;
    row.reserve(m_columns.size());
    for (const Column& column : m_columns)
        row.push_back(column.curve.valueAt(at, column.ball ? ballWithKey(at.balls, *column.ball) : nullptr));
    return row;
}

void CurveRecorder::add(Stamp stamp, Seconds time, std::initializer_list<Row> rows)
{
    if (stamp <= lastStamp())
        return;
    for (const Row& row : rows)
        appendRow(stamp, time, row);
    if (m_times.size() * (m_columns.size() + 2) > m_capacity)
        thin();
}

void CurveRecorder::appendRow(Stamp stamp, Seconds time, const Row& row)
{
    m_times.push_back(time);
    m_stamps.push_back(stamp);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        Column& column = m_columns[index];
        // A row that was read before a ball was added is short of that ball's columns.
        column.values.push_back(index < row.size() ? row[index] : absentValue);
        if (m_times.size() % Series::blockSize == 0)
            series(column).completeIndex(column.blocks);
    }
}

void CurveRecorder::truncate(Stamp last)
{
    const std::size_t kept = static_cast<std::size_t>(std::ranges::upper_bound(m_stamps, last) - m_stamps.begin());
    m_times.resize(kept);
    m_stamps.resize(kept);
    for (Column& column : m_columns) {
        column.values.resize(kept);
        column.blocks.resize(std::min(column.blocks.size(), kept / Series::blockSize));
    }
    m_searched.reset();
    if (m_pastUpTo)
        m_pastUpTo = std::min(*m_pastUpTo, last);
}

/// Drops every other row of the older half, but neither row of a step unless steps are most of it.
void CurveRecorder::thin()
{
    const std::size_t older = m_times.size() / 2;
    std::vector<bool> isDropped(m_times.size());
    for (std::size_t index = 1; index < older; index += 2)
        isDropped[index] = m_times[index] != m_times[index - 1] && m_times[index] != m_times[index + 1];
    if (static_cast<std::size_t>(std::count(isDropped.begin(), isDropped.end(), true)) < older / 8) {
        for (std::size_t index = 1; index < older; index += 2)
            isDropped[index] = true;
    }
    const auto compact = [&isDropped](auto& values) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (!isDropped[index])
                values[kept++] = values[index];
        }
        values.resize(kept);
    };
    compact(m_times);
    compact(m_stamps);
    for (Column& column : m_columns) {
        compact(column.values);
        column.blocks.clear();
    }
}

Series CurveRecorder::series(const Column& column) const
{
    const auto pointAt = [this, &column](std::size_t index) { return Vec2{m_times[index], column.values[index]}; };
    return {m_times.size(), pointAt, dimensionOf(column.curve.quantity) == Dimension::Count, &column.blocks};
}

} // namespace carom
