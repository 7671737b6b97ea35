#pragma once

#include "ui/render/chart/ChartLayout.h"

namespace carom {

class Workspace;

/// Moves an edge of the fit's window with the pointer, and fits again when it is let go.
class FitWindowDrag {
public:
    explicit FitWindowDrag(Workspace& workspace);

    bool isOnEdge(QPointF point, const ChartLayout& layout) const { return edgeAt(point, layout) != nullptr; }
    /// False if the point is on no edge.
    bool begin(QPointF point, const ChartLayout& layout);
    void moveTo(Seconds time);
    void finish();

    /// As it is being dragged, in the run's time. Nothing between drags.
    const std::optional<Range>& window() const { return m_window; }

private:
    using Edge = double Range::*;

    Edge edgeAt(QPointF point, const ChartLayout& layout) const;

    Workspace& m_workspace;
    std::optional<Range> m_window;
    Edge m_edge = nullptr;
    bool m_hasMoved = false;
};

} // namespace carom
