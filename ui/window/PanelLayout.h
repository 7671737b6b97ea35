#pragma once

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QMenu;
class QSplitter;

namespace carom {

class ControlPanel;
class FormulaPanel;
class SceneView;
class TransportBar;
class Workspace;

/// The four panels: the scene over the chart, and beside them the sliders over the formulas.
class PanelLayout : public QWidget {
    Q_OBJECT

public:
    struct SharedActions {
        QAction* copyChart = nullptr;
        QList<QAction*> undoAndRedo;
    };

    PanelLayout(Workspace& workspace, const SharedActions& shared, QWidget* parent = nullptr);

    SceneView& sceneView() const { return *m_scene; }
    const TransportBar& transport() const { return *m_transport; }
    QMenu* overlayMenu() const { return m_overlayMenu; }
    QAction* editAction() const { return m_edit; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSceneCard();
    QWidget* makeChartCard(const SharedActions& shared);
    QWidget* makeSide();
    void addViewActions();
    void adoptScene();
    void setEditing(bool editing);
    void fit();

    Workspace& m_workspace;
    SceneView* m_scene;
    TransportBar* m_transport;
    ControlPanel* m_controls;
    FormulaPanel* m_formulas;
    QMenu* m_overlayMenu;
    QAction* m_edit = nullptr;
    QSplitter* m_stack;
    QWidget* m_side = nullptr;
    QBoxLayout* m_chartRow = nullptr;
    QBoxLayout* m_sceneRow = nullptr;
    QPointer<QWidget> m_besideScene;
    QPointer<QWidget> m_besideChart;
};

} // namespace carom
