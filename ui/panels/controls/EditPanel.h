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

    /// Puts the scene's own tools, if it has any, under the table, and deletes those of the last scene.
    void setSceneTools(QWidget* tools);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSwitches(ButtonBar& bar);
    void refresh();
    void fitColumns();
    void showSelection();

    Workspace& m_workspace;
    BallTable m_table;
    QTableView* m_view;
    QWidget* m_sceneTools = nullptr;
    Throttle m_throttle;
};

} // namespace carom
