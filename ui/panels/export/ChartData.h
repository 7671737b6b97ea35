#pragma once

#include "physics/model/files/CurveTable.h"
#include "ui/render/chart/ChartContent.h"

namespace carom {

class Workspace;

/// Which table of the chart's data is wanted.
struct DataChoice {
    bool isFull = false; ///< The table that the command writes, in place of the chart's curves.
    std::optional<Seconds> step = {}; ///< For the chart's curves. Without one, the length of the run decides.
};

/// The numbers behind the chart, as tables. It points into the recordings, so it is made afresh for each use.
class ChartData {
public:
    explicit ChartData(const Workspace& workspace);

    /// False for a result plot, which has a row for each run.
    bool isAgainstTime() const { return !m_content.results; }
    /// A column for each curve of each run, over the chart's stretch of time.
    CurveTable curves() const;
    /// Throws an InputError for a step that cannot be.
    QByteArray write(const DataChoice& choice, const CsvFormat& format) const;
    /// The same for a preview, whose text may end after so many rows.
    CurveTable::Head head(const DataChoice& choice, const CsvFormat& format, qsizetype rows) const;

private:
    QByteArray fullTable(const CsvFormat& format) const;

    const Workspace& m_workspace;
    ChartContent m_content;
};

} // namespace carom
