#include "ui/panels/export/ChartData.h"

#include "ui/render/chart/PlotBuilder.h"
#include "ui/render/style/ModelLabel.h"
#include "ui/state/Workspace.h"

namespace carom {

ChartData::ChartData(const Workspace& workspace)
    : m_workspace(workspace)
    , m_content(ChartContent::of(workspace.simulation().run(), workspace.simulation().comparison().curves(),
                                 workspace.view(), {}))
{
}

CurveTable ChartData::curves() const
{
    const Range shown = m_workspace.view().zoom.value_or(Range{0, limits::duration});
    CurveTable table = {{}, {shown.low, std::clamp(m_content.end(), shown.low, shown.high)}};
    const bool isBesideMeasurements = !m_workspace.simulation().measurements().isEmpty();
    for (const Plot& plot : PlotBuilder::plotsFor(m_content)) {
        for (const CurveKey& key : plot.keys) {
            for (const ChartRun& run : m_content.runs) {
                const Series exact = run.series(key, m_content.frame);
                const auto shownPoint = [exact, key, readout = m_content.readout](std::size_t index) {
                    const Vec2 point = exact.point(index);
                    return Vec2{point.x, std::isnan(point.y) ? point.y : readout.value(key.quantity, point.y)};
                };
                const Dimension dimension = dimensionOf(key.quantity);
                const QString title = (m_content.runs.size() > 1 ? run.label + QStringLiteral(" · ") : QString())
                                      + ChartContent::axisTitle(key);
                table.columns.push_back({isBesideMeasurements ? ModelLabel::of(title) : title, dimension,
                                         Series(exact.size(), shownPoint, dimension == Dimension::Count)});
            }
        }
    }
    return table;
}

QByteArray ChartData::write(const DataChoice& choice, const CsvFormat& format) const
{
    if (choice.isFull)
        return fullTable(format);
    if (const std::optional<ChartResults>& results = m_content.results) {
        std::vector<Vec2> points(results->points.size());
        std::ranges::transform(results->points, points.begin(), &ChartResults::Point::place);
        return CurveTable::writePoints(format, results->variableTitle, ChartContent::axisTitle(results->plot.curve),
                                       points);
    }
    const CurveTable table = curves();
    return table.write(format, choice.step.value_or(table.usualStep()));
}

CurveTable::Head ChartData::head(const DataChoice& choice, const CsvFormat& format, qsizetype rows) const
{
    if (choice.isFull || m_content.results) {
        const QByteArray whole = write(choice, format);
        return {whole, whole.count('\n') - 1};
    }
    const CurveTable table = curves();
    return table.head(format, choice.step.value_or(table.usualStep()), rows);
}

QByteArray ChartData::fullTable(const CsvFormat& format) const
{
    const Simulation& simulation = m_workspace.simulation();
    const ViewState& view = m_workspace.view();
    if (m_content.results) {
        std::vector<SweepResult> points;
        for (const ChartResults::Point& point : m_content.results->points) {
            // The chart may show the varied value in another form than files and commands give it.
            const Vec2 stored = simulation.comparison().curves()[point.run].recording->result.value_or(point.place);
            points.push_back({stored.x, stored.y});
        }
        return format.results(points);
    }
    // The ledger's columns are always there, so only the chart's other curves are added.
    const QList<CurveKey> added = CurveRequest::toShow(m_content.curves, view.frame).curves;
    const Recorder live = simulation.run().finishedRecording();
    const bool isLabelled = m_content.runs.size() > 1;
    QByteArray text = format.header(isLabelled, added);
    for (const ChartRun& run : m_content.runs) {
        std::vector<Series> columns;
        for (const CurveKey& curve : added)
            columns.push_back(run.series(curve, view.frame));
        text += format.rows(*simulation.run().experiment().scene, run.present ? live : *run.recorder,
                            isLabelled ? format.labelCell(run.label) : QByteArray(), columns,
                            view.zoom.value_or(Range{0, limits::duration}));
    }
    return text;
}

} // namespace carom
