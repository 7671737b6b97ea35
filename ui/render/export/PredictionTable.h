#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/style/DrawStyle.h"

#include <QCoreApplication>

namespace carom {

/// A student's predictions beside the results, for an exported sheet. It holds only the steps that they have reached.
class PredictionTable {
    Q_DECLARE_TR_FUNCTIONS(PredictionTable)

public:
    explicit PredictionTable(const Scenario& scenario);

    /// Draws at the top of the area, smaller if it would not fit, and returns the height used: 0 if there is no row.
    double paint(QPainter& painter, const QRectF& area, DrawStyle style) const;

private:
    struct Row {
        QString question;
        QString prediction;
        QStringList results;
    };

    /// Only measures if there is no painter.
    double layOut(QPainter* painter, const QRectF& area, const DrawStyle& style) const;

    std::vector<Row> m_rows;
    bool m_isBesideMeasurements;
};

} // namespace carom
