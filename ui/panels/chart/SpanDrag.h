#pragma once

#include "ui/render/chart/ChartLayout.h"

namespace carom {

class Workspace;

/// Sets the stretch of a curve that is measured, by the pointer or by keys.
class SpanDrag {
public:
    /// The layout is the chart's own, and must outlive this.
    SpanDrag(Workspace& workspace, const ChartLayout& layout)
        : m_workspace(workspace)
        , m_layout(layout)
    {
    }

    void begin(QPointF point, const ChartContent& shown);
    /// Moves one end. The other stays where the drag began.
    void extendTo(Seconds time, const ChartContent& shown);
    void end() { m_anchor.reset(); }
    /// Left and Right move an end; Up and Down choose among the curves.
    void moveByKey(int key, bool movesStart, const QList<CurveKey>& curves);

private:
    Seconds snappedToStep(Seconds time, const ChartSpan& span, const ChartContent& shown) const;

    Workspace& m_workspace;
    const ChartLayout& m_layout;
    std::optional<Seconds> m_anchor;
};

} // namespace carom
