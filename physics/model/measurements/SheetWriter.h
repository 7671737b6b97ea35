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
    /// A number in a cell that is merged with those below it holds for each of their rows.
    void mergeDown(qint64 row, qint64 column, qint64 lastRow);

    QByteArray text() const;

private:
    struct Line {
        QByteArray text;
        qint64 tabs = 0;
    };

    /// Where a cell begins in its line, and its length.
    std::pair<qsizetype, qsizetype> locate(const Line& line, qint64 column);

    Workbook& m_workbook;
    std::vector<Line> m_lines;
};

} // namespace carom
