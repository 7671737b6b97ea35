#pragma once

#include "ui/panels/controls/BallTable.h"
#include "ui/state/Throttle.h"

#include <QWidget>

class QTableView;

namespace carom {

class ButtonBar;

/// The table of balls, with the tools for building an experiment.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(Workspace& workspace, const QList<QAction*>& undoAndRedo, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addSwitches(ButtonBar& bar);
    void refresh();
    void showSelection();

    Workspace& m_workspace;
    BallTable m_table;
    QTableView* m_view;
    Throttle m_throttle;
};

} // namespace carom
