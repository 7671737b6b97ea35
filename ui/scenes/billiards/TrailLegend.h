#pragma once

#include "ui/render/scene/RenderContext.h"

#include <QCoreApplication>

namespace carom {

/// The key to the lines on the table, in rows of a given width. The first row leaves room for the tray.
class TrailLegend {
    Q_DECLARE_TR_FUNCTIONS(TrailLegend)

public:
    TrailLegend(const RenderContext& context, double width);

    double width() const { return m_width; }
    double firstRowWidth() const { return m_firstRowWidth; }
    double height() const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct Entry {
        QString label;
        QPen pen;
        QColor ground;
        QPointF place = {}; ///< Of the left end of its sample line.
    };

    const DrawStyle& m_style;
    std::vector<Entry> m_entries;
    double m_width = 0;
    double m_firstRowWidth = 0;
    int m_rows = 1;
};

} // namespace carom
