#include "physics/model/measurements/RebuiltTable.h"

#include "physics/model/measurements/Fit.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/TableUnit.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>

namespace carom {
namespace {

/// Builds the cells column by column.
class CellColumns {
public:
    void begin(const QString& header)
    {
        ++m_count;
        set(0, header);
    }

    void set(std::size_t row, const QString& text)
    {
        m_rows.resize(std::max(m_rows.size(), row + 1));
        m_rows[row].resize(m_count);
        m_rows[row].last() = text;
    }

    void add(const QString& header, const std::vector<Vec2>& points, double Vec2::*coordinate)
    {
        begin(header);
        for (std::size_t index = 0; index < points.size(); ++index)
            set(index + 1, QString::number(points[index].*coordinate, 'g', 15));
    }

    QByteArray text() const { return TableReader::textOf(m_rows); }

private:
    std::vector<QStringList> m_rows;
    qsizetype m_count = 0;
};

void addRun(CellColumns& cells, const std::vector<MeasuredSeries>& run, const Measurements& measurements)
{
    const MeasuredSeries* before = nullptr;
    for (const MeasuredSeries& series : run) {
        const std::vector<Vec2>& points = series.points.all();
        if (measurements.areTrials()) {
            cells.begin(withUnitInBrackets(series.label, series.tableUnit));
            for (const Vec2 point : points) {
                if (Range{1, maxMeasuredPoints}.contains(point.x))
                    cells.set(static_cast<std::size_t>(point.x),
                              formatPlain(point.y / TableUnit::named(series.tableUnit).factor));
            }
        } else if (measurements.fit && measurements.fit->experiment->row == LabExperiment::Row::Impact) {
            cells.add(Fit::tr("Time of impact (s)"), points, &Vec2::x);
        } else {
            if (!before || !std::ranges::equal(points, before->points.all(), {}, &Vec2::x, &Vec2::x))
                cells.add(measurements.isAgainstTime() ? Fit::tr("Time (s)")
                                                       : withUnitInBrackets("x", measurements.argumentUnit),
                          points, &Vec2::x);
            cells.add(withUnitInBrackets(series.label.isEmpty() ? "y" : series.label, series.unit), points, &Vec2::y);
        }
        before = &series;
    }
}

} // namespace

SourceTable sourceTableOf(const Measurements& measurements)
{
    if (!measurements.table.text.isEmpty())
        return measurements.table;
    CellColumns cells;
    addRun(cells, measurements.series, measurements);
    for (const std::vector<MeasuredSeries>& run : measurements.otherRuns)
        addRun(cells, run, measurements);
    SourceTable table = {cells.text(), {{"experiment", measurements.fit ? measurements.fit->experiment->key : ""}}};
    for (std::size_t body = 0; measurements.fit && body < measurements.fit->masses.size(); ++body)
        table.choices.insert(body == 0 ? "first-mass" : "second-mass", formatPlain(measurements.fit->masses[body]));
    return table;
}

} // namespace carom
