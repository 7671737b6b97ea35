#pragma once

#include "ui/widgets/DrawingView.h"

namespace carom {

/// Shows the plot of a class's trials. While it does, it hides the widgets of the model's curves.
class TrialChartView : public DrawingView {
    Q_OBJECT

public:
    TrialChartView(Workspace& workspace, QList<QWidget*> replaced);

private:
    void refresh();

    Workspace& m_workspace;
    QList<QWidget*> m_replaced;
    bool m_isShown = false;
};

} // namespace carom
