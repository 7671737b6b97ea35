#pragma once

#include "physics/model/files/ResultWriters.h"

#include <QCoreApplication>

namespace carom {

/// Curves as a table that a pupil can read: a column for each, with its unit, at even steps of time and rounded.
/// Unlike the full table, its layout is no contract for scripts.
struct CurveTable {
    Q_DECLARE_TR_FUNCTIONS(CurveTable)

public:
    static constexpr double maxRows = 100'000;

    struct Column {
        QString title; ///< With the unit.
        Dimension dimension = Dimension::Energy;
        Series series;
    };

    struct Head {
        QByteArray text;
        qsizetype rowCount = 0; ///< Of the whole table.
    };

    std::vector<Column> columns;
    Range time;

    /// A round step that gives at most about a hundred rows.
    Seconds usualStep() const;
    /// Throws an InputError unless the step is positive and gives at most `maxRows` rows.
    void checkStep(Seconds step) const;
    /// A row at each multiple of the step, and one at each recorded point of a force that is changing.
    QByteArray write(const CsvFormat& format, Seconds step) const;
    /// The same with no more than so many rows under the titles, which is quicker.
    Head head(const CsvFormat& format, Seconds step, qsizetype rows) const;
    /// A table of one value against another, in the same style.
    static QByteArray writePoints(const CsvFormat& format, const QString& xTitle, const QString& yTitle,
                                  std::span<const Vec2> points);
};

} // namespace carom
