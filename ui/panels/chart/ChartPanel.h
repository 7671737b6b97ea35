#pragma once

#include "physics/model/series/Quantity.h"

#include <QWidget>

namespace carom {

class ButtonBar;
class ChartView;
class Workspace;

/// The chart with its row of tools.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Workspace& workspace, QAction* copyChart, QWidget* parent = nullptr);

private:
    void addCurvesMenu(ButtonBar& bar);
    void addComparisonTools(ButtonBar& bar);
    void addProgress(ButtonBar& bar);
    void showCurve(Quantity quantity, bool shown);
    void setSketching(bool sketching);

    Workspace& m_workspace;
    ChartView* m_view;
};

} // namespace carom
