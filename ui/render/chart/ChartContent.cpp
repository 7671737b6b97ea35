#include "ui/render/chart/ChartContent.h"

#include "physics/model/scenario/Revision.h"

#include <algorithm>

namespace carom {

std::optional<double> ChartRun::valueAt(Quantity quantity, Seconds time) const
{
    if (present && time >= recorder->end() && time <= present->time)
        return valueOf(quantity, present->ledger);
    return recorder->valueAt(quantity, time);
}

std::vector<Vec2> ChartRun::curve(Quantity quantity, Range time, std::size_t buckets) const
{
    std::vector<Vec2> points = recorder->curve(quantity, time.low, time.high, buckets);
    if (present && time.contains(present->time))
        points.push_back({present->time, valueOf(quantity, present->ledger)});
    return points;
}

ChartContent ChartContent::of(const Run& live, const std::vector<ComparedRuns::Curve>& kept, const ViewState& view,
                              std::vector<Vec2> prediction)
{
    const Captions captions(view.hidden);
    ChartContent content = {{}, view.curves, captions.markers(live.experiment(), live.end()), std::move(prediction)};
    std::vector<ComparedRun> named;
    bool isLiveKept = false;
    for (const ComparedRuns::Curve& curve : kept) {
        if (!curve.recording)
            continue;
        named.push_back({curve.variant.label, curve.asRecorded()});
        content.runs.push_back({{}, &curve.recording->recorder});
        isLiveKept |=
            curve.recording->recorder.end() >= live.end() && isSameRun(curve.variant.experiment, live.experiment());
    }

    const Ledger now = live.engine().ledger();
    std::vector<BallState> balls;
    live.engine().readBalls(balls);
    content.readout = Readout(now, balls);
    if (named.empty() || (!isLiveKept && live.end() > 0)) {
        named.push_back({view.caseLabel, named.empty() ? Experiment::of(*live.experiment().scene)
                                                       : upTo(live.experiment(), live.end())});
        content.runs.push_back({{}, &live.recorder()});
        if (live.time() >= live.recorder().end())
            content.runs.back().present = Sample{live.time(), now};
    }
    if (content.runs.size() > 1 || content.runs.front().recorder != &live.recorder()) {
        const QStringList labels = captions.curveLabels(named);
        for (std::size_t index = 0; index < content.runs.size(); ++index)
            content.runs[index].label = labels[static_cast<qsizetype>(index)];
    }
    if (content.end() == 0 || view.isSketching)
        content.headroom = now.kinetic + now.potential;
    return content;
}

Seconds ChartContent::end() const
{
    Seconds latest = prediction.empty() ? 0 : prediction.back().x;
    for (const ChartRun& run : runs)
        latest = std::max(latest, run.end());
    return latest;
}

} // namespace carom
