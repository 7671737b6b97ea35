#pragma once

#include "ui/render/scene/RenderContext.h"
#include "ui/render/scene/ScenePainter.h"
#include "ui/state/Throttle.h"

namespace carom {

class FormulaPanel;

class Workspace;

/// Keeps the formula panel supplied with the live numbers, holding each impact long enough to read.
class FormulaFeed : public QObject {
    Q_OBJECT

public:
    FormulaFeed(Workspace& workspace, FormulaPanel& panel, ScenePainterFactory makePainter);
    ~FormulaFeed() override;

    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adoptView();
    void markImpact();

    Workspace& m_workspace;
    FormulaPanel& m_panel;
    ScenePainterFactory m_makePainter;
    std::unique_ptr<ScenePainter> m_painter;
    QStringList m_cards;
    Throttle m_throttle;
    LatestImpacts m_held;
    Stopwatch m_heldSince;
};

} // namespace carom
