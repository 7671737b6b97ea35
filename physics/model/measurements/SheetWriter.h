#pragma once

#include "physics/model/measurements/Workbook.h"

namespace carom {

/// Makes the text of a TableSheet from cells that come in any order. Rows and columns count from 0.
class SheetWriter {
public:
    explicit SheetWriter(Workbook& workbook)
        : m_workbook(workbook)
    {
    }

    /// Throws an InputError if the place is on no sheet, or if the workbook grows past its limit.
    void set(qint64 row, qint64 column, const QByteArray& text);
    /// A number in a cell that is merged with those below it holds for each of their rows. The cells need not be set
    /// yet.
    void mergeDown(qint64 row, qint64 column, qint64 lastRow) { m_merges.push_back({row, column, lastRow}); }

    QByteArray finish();

private:
    struct Line {
        QByteArray text;
        qint64 tabs = 0;
    };

    struct Merge {
        qint64 row = 0;
        qint64 column = 0;
        qint64 lastRow = 0;
    };

    void fill(const Merge& merge);
    /// Where a cell begins in its line, and its length.
    std::pair<qsizetype, qsizetype> locate(const Line& line, qint64 column);

    Workbook& m_workbook;
    std::vector<Line> m_lines;
    std::vector<Merge> m_merges;
};

} // namespace carom
