#pragma once

#include "physics/model/series/CurveKey.h"
#include "physics/model/series/Series.h"

#include <deque>

namespace carom {

/// The curves that a run must record besides its ledger, and their frame.
struct CurveRequest {
    QList<CurveKey> curves;
    ReferenceFrame frame;

    /// What it takes to show these curves.
    static CurveRequest toShow(QList<CurveKey> shown, ReferenceFrame frame);
    bool covers(const CurveRequest& other) const;
    friend bool operator==(const CurveRequest&, const CurveRequest&) = default;
};

/// The history of the curves that the ledger does not give, such as one ball's velocity: a table with a row for each
/// sample and a column for each curve. Only what was asked for is recorded.
class CurveRecorder {
public:
    /// Orders the rows of a run. It grows with every sample and event, and is the same in every replay.
    using Stamp = std::uint64_t;
    using Row = std::vector<double>;

    struct Column {
        CurveKey curve; ///< Never for each ball.
        std::optional<BallKey> ball = {}; ///< The latest ball that had the curve's id.
        std::deque<double> values = {};
        Series::BlockIndex blocks = {};
    };

    static constexpr std::size_t defaultCapacity = 8'000'000; ///< Numbers, so 64 MB. Then the oldest rows are thinned.

    explicit CurveRecorder(CurveRequest request = {}, std::size_t capacity = defaultCapacity)
        : m_request(std::move(request))
        , m_capacity(capacity)
    {
    }

    const CurveRequest& request() const { return m_request; }
    bool isIdle() const { return m_request.curves.isEmpty(); }
    /// Keeps what it has of the new request. If that is not all of it, it `lacksPast` until `mergePast` is called.
    void setRequest(const CurveRequest& request);
    bool lacksPast() const { return m_pastUpTo.has_value(); }
    /// Takes the rows of a replay that began after the last `setRequest`, as far as the run has not changed since.
    void mergePast(CurveRecorder replayed);

    /// Makes the columns for these balls. `read` does so too.
    void findBalls(const Engine& engine, std::span<const BallState> balls);
    /// Whether one of the event's balls has a curve.
    bool follows(const Event& event) const;
    Row read(const Instant& at);
    /// Adds one row, or the two of a step. A stamp that it has had before is ignored, so a replay adds nothing.
    void add(Stamp stamp, Seconds time, std::initializer_list<Row> rows);
    /// Forgets the rows with a greater stamp.
    void truncate(Stamp last);
    Stamp lastStamp() const { return m_stamps.empty() ? 0 : m_stamps.back(); }

    const std::vector<Column>& columns() const { return m_columns; }
    /// Null if it has no such curve.
    const Column* find(const CurveKey& curve) const;
    Series series(const Column& column) const;

private:
    Column& columnFor(const CurveKey& curve);
    void appendRow(Stamp stamp, Seconds time, const Row& row);
    void thin();

    CurveRequest m_request;
    std::size_t m_capacity;
    std::deque<Seconds> m_times;
    std::deque<Stamp> m_stamps;
    std::vector<Column> m_columns;
    /// The number of balls and the last one's key when the columns' balls were last looked for. Keys are never used
    /// twice, so these change whenever the set of balls does.
    std::optional<std::pair<std::size_t, BallKey>> m_searched;
    /// Set while the past is lacking: the greatest stamp up to which the run is still what it was at `setRequest`.
    std::optional<Stamp> m_pastUpTo;
};

} // namespace carom
