#include "ui/window/SceneMenu.h"

#include "physics/model/text/Translate.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/scenes/SceneList.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

namespace carom {

SceneMenu::SceneMenu(Workspace& workspace, SceneView& scene, QWidget* parent)
    : TickMenu(parent)
    , m_workspace(workspace)
    , m_scene(scene)
{
    onLanguageChange(this, [this] { setTitle(tr("Show")); });
    addTick(
        *this, "values", [] { return tr("Mass and velocity on the bodies"); },
        [&workspace] { return workspace.renderContext().showsValues(); },
        [&workspace](bool isOn) { workspace.changeView([isOn](ViewState& view) { view.showsValues = isOn; }); });
    for (const OverlayRow& row : overlayRows) {
        if (row.overlay == Overlay::EnergyBars)
            addSeparator();
        if (row.overlay != Overlay::Follow)
            addOverlay(*this, row.overlay);
    }
    addSeparator();
    const auto addInstrument = [&](const char* name, const TextProvider& text, InstrumentTool::Instrument instrument) {
        addTick(
            *this, name, text, [&workspace, instrument] { return !(workspace.view().*instrument).empty(); },
            [&scene, instrument](bool isOn) { scene.showInstrument(instrument, isOn); });
    };
    addInstrument(
        "ruler", [] { return tr("Ruler"); }, &ViewState::ruler);
    addInstrument(
        "protractor", [] { return tr("Protractor"); }, &ViewState::protractor);
    addSeparator();
    addFrames();
    addZoom();
}

QAction* SceneMenu::addTick(QMenu& menu, const QString& name, const TextProvider& text,
                            const std::function<bool()>& isOn, const std::function<void(bool)>& set)
{
    QAction* action = makeAction(m_workspace, this, name, text);
    action->setCheckable(true);
    menu.addAction(action);
    const auto follow = [action, isOn] { action->setChecked(isOn()); };
    connect(action, &QAction::triggered, this, set);
    connect(&m_workspace, &Workspace::viewChanged, action, follow);
    connect(this, &QMenu::aboutToShow, action, follow);
    return action;
}

QMenu* SceneMenu::addSubmenu(const TextProvider& title)
{
    QMenu* menu = new TickMenu(this);
    addMenu(menu);
    onLanguageChange(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

void SceneMenu::addOverlay(QMenu& menu, Overlay overlay)
{
    const OverlayRow& row = *std::ranges::find(overlayRows, overlay, &OverlayRow::overlay);
    QAction* action = addTick(
        menu, QStringLiteral("overlay-") + row.key, [&row] { return translated(row.label); },
        [this, overlay] { return m_workspace.view().overlays.has(overlay); },
        [this, overlay](bool isOn) { m_workspace.showOverlay(overlay, isOn); });
    const auto offer = [this, action, overlay] {
        const Simulation& simulation = m_workspace.simulation();
        action->setVisible(overlay == Overlay::VectorFormulas
                               ? hasTrack(simulation.parameters())
                               : std::ranges::count(lookOf(simulation.scene()).unusedOverlays, overlay) == 0);
    };
    connect(&m_workspace, &Workspace::viewChanged, action, offer);
    connect(this, &QMenu::aboutToShow, action, offer);
}

void SceneMenu::addFrames()
{
    QMenu* menu = addSubmenu([] { return tr("Frame and axes"); });
    const auto addChoice = [&](const char* name, const TextProvider& text, bool ReferenceFrame::*choice) {
        m_frameActions.append(addTick(
            *menu, name, text, [this, choice] { return m_workspace.view().frame.*choice; },
            [this, choice](bool isOn) {
                m_workspace.changeView([=](ViewState& view) { view.frame.*choice = isOn; });
            }));
        return m_frameActions.last();
    };
    QAction* yUp = addChoice(
        "y-up", [] { return tr("y points up"); }, &ReferenceFrame::isYUp);
    connect(&m_workspace, &Workspace::viewChanged, yUp,
            [this, yUp] { yUp->setVisible(m_workspace.simulation().scene().hasFloor); });
    addChoice(
        "centre-of-mass-frame", [] { return tr("Centre-of-mass frame"); }, &ReferenceFrame::isCentreOfMass);
    addOverlay(*menu, Overlay::Follow);
}

void SceneMenu::addZoom()
{
    QMenu* menu = addSubmenu([] { return tr("Zoom the scene"); });
    const auto add = [&](const char* name, const TextProvider& text, const std::function<void()>& act) {
        QAction* action = makeAction(m_workspace, this, name, text);
        connect(action, &QAction::triggered, this, act);
        menu->addAction(action);
    };
    add(
        "scene-zoom-in", [] { return tr("Zoom in"); }, [this] { m_scene.zoomBy(SceneView::zoomStep); });
    add(
        "scene-zoom-out", [] { return tr("Zoom out"); }, [this] { m_scene.zoomBy(1 / SceneView::zoomStep); });
    QAction* fill = makeBodyAction(m_workspace, this, "scene-fit-balls", &BodyWords::fillView);
    connect(fill, &QAction::triggered, this, [this] { m_scene.fitBalls(); });
    menu->addAction(fill);
    add(
        "scene-show-all", [] { return tr("The whole scene"); }, [this] { m_scene.showAll(); });
}

} // namespace carom
