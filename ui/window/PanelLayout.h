#pragma once

#include <QPointer>
#include <QWidget>

#include <optional>
#include <set>

class QBoxLayout;
class QMenu;

namespace carom {

class ControlPanel;
class EditPanel;
class FormulaPanel;
class PanelSplitter;
class SceneMenu;
class SceneView;
class TransportBar;
class Workspace;
struct SceneDescription;

/// The four panels: the scene and the chart on the stage, and at its side the sliders over the formulas. For a
/// high scene, the chart and the sliders change places. The
/// workspace's layout chooses which are open. Unless both the scene and the sliders are, a slim row under the panels
/// holds Play and the slider in use.
class PanelLayout : public QWidget {
    Q_OBJECT

public:
    enum class Panel { Scene, Chart, Sliders, Formulas };

    struct SharedActions {
        QAction* copyChart = nullptr;
        QList<QAction*> undoAndRedo;
    };

    PanelLayout(Workspace& workspace, const SharedActions& shared, QWidget* parent = nullptr);

    SceneView& sceneView() const { return *m_scene; }
    const TransportBar& transport() const { return *m_transport; }
    SceneMenu* overlayMenu() const { return m_overlayMenu; }
    QMenu* layoutMenu() const { return m_layoutMenu; }
    QAction* editAction() const { return m_edit; }

    bool isOpen(Panel panel) const;
    /// Folds a panel away or brings it back. The last open one stays.
    void setOpen(Panel panel, bool isOpen);

    /// A lesson's page in Present leaves out the scene's own tools, and may leave only one of the layout's panels open.
    void showForSlide(bool isSlide, std::optional<Panel> only);
    QWidget& slimRow() const { return *m_slimRow; }
    /// Any other parent than this widget has to place the row itself.
    void moveSlimRowTo(QWidget* parent);

    /// The chart's rows of tools, which Present hides.
    QList<QWidget*> toolBars() const;
    /// A strip of this height at the top of the panels that covers none of their controls.
    QRect freeStrip(int height) const;

signals:
    /// The panels have been given their places.
    void fitted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSceneCard();
    QWidget* makeChartCard(QAction* copyChart);
    void fillTransport();
    void addEditing();
    void adoptScene();
    void adoptLayout();
    void setEditing(bool editing);
    void showPanels();
    bool areSlidersUnderScene() const;
    void placeChartAndSliders();
    void placeTransport();
    void requestFit();
    void fit();
    void fitSide();
    void fitStage();
    void fitAroundHighScene();
    QWidget* cardOf(Panel panel) const;

    Workspace& m_workspace;
    SceneView* m_scene;
    TransportBar* m_transport;
    ControlPanel* m_controls;
    FormulaPanel* m_formulas;
    SceneMenu* m_overlayMenu;
    QMenu* m_layoutMenu;
    PanelSplitter* m_columns;
    PanelSplitter* m_stage;
    PanelSplitter* m_side;
    QWidget* m_sceneCard = nullptr;
    QWidget* m_chartCard = nullptr;
    QWidget* m_controlsCard = nullptr;
    QWidget* m_formulaCard = nullptr;
    QWidget* m_editCard = nullptr;
    EditPanel* m_editPanel = nullptr;
    QWidget* m_slimRow = nullptr;
    QWidget* m_chart = nullptr;
    QWidget* m_sliderInUse = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_chooseLayout = nullptr;
    QBoxLayout* m_chartRow = nullptr;
    QBoxLayout* m_sceneRow = nullptr;
    QPointer<QWidget> m_besideScene;
    QPointer<QWidget> m_besideChart;
    std::set<Panel> m_unfolded;
    const SceneDescription* m_adoptedScene = nullptr;
    Qt::Orientation m_favouredOrientation = Qt::Vertical;
    bool m_suitsSlidersUnderScene = false;
    bool m_isSlide = false;
    bool m_isNarrowedForSlide = false;
    bool m_isSceneNarrow = false; ///< The transport does not fit under the scene, so it is in the slim row.
};

} // namespace carom
