#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QWidget>

class QMenu;

namespace carom {

class ButtonBar;
class ChartView;
class Workspace;

/// The chart with its row of tools.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Workspace& workspace, QAction* copyChart, ScenePainterFactory makePainter, QWidget* parent = nullptr);

private:
    void addCurvesMenu(ButtonBar& bar);
    void listBallMenus(QMenu& menu, QAction* before);
    void addSelectedBallMenu(ButtonBar& bar);
    void addComparisonTools(ButtonBar& bar);
    void addReadingTools(ButtonBar& bar);
    void addProgress(ButtonBar& bar);

    void followComparison();
    void setSketching(bool sketching);

    Workspace& m_workspace;
    ChartView* m_view;
    QList<QMenu*> m_ballMenus;
    bool m_comparesRuns = false;
};

} // namespace carom
