#include "ui/scenes/billiards/ShotButtons.h"

#include "ui/scenes/billiards/CueController.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"

#include <QMenu>

#include <algorithm>

namespace carom {
namespace {

QList<CurveKey> partsOfKineticEnergy()
{
    return {CurveKey::parse(QStringLiteral("translation")).value(),
            CurveKey::parse(QStringLiteral("rotation")).value()};
}

/// Puts some curves in the place of others, if all of those are shown.
bool swapCurves(ViewState& view, const QList<CurveKey>& out, const QList<CurveKey>& in)
{
    if (!std::ranges::all_of(out, [&view](const CurveKey& curve) { return view.curves.contains(curve); }))
        return false;
    view.curves.removeIf([&](const CurveKey& curve) { return out.contains(curve) || in.contains(curve); });
    view.curves = in + view.curves;
    return true;
}

} // namespace

ShotButtons::ShotButtons(Workspace& workspace, std::shared_ptr<CueController> cue, QWidget* parent)
    : ButtonBar(workspace, parent)
    , m_workspace(workspace)
    , m_cue(std::move(cue))
{
    addCompareMenu();
    addPreviewSwitch();
    addStretch();
    connect(&workspace.simulation().comparison(), &ComparedRuns::changed, this, &ShotButtons::restoreCurves);
}

void ShotButtons::addCompareMenu()
{
    QMenu* menu = new QMenu(this);
    const auto offer = [&](const char* parameter, const TextProvider& text) {
        QAction* action = makeAction(m_workspace, menu, QStringLiteral("compare-") + parameter, text);
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [this, parameter] { compare(parameter); });
        connect(menu, &QMenu::aboutToShow, action, [this, action, parameter] {
            action->setEnabled(!m_workspace.view().locked.contains(QLatin1String(parameter)));
        });
    };
    offer("ball_model", [] { return tr("This shot under each ball model"); });
    offer("cushion_model", [] { return tr("This shot under each cushion model"); });
    QAction* clear = makeAction(m_workspace, menu, "compare-none", [] { return tr("Clear the comparison"); });
    menu->addSeparator();
    menu->addAction(clear);
    connect(clear, &QAction::triggered, &m_workspace.simulation(), &Simulation::clearCurves);
    connect(menu, &QMenu::aboutToShow, clear,
            [this, clear] { clear->setEnabled(!m_workspace.simulation().runs().empty()); });
    QAction* open = makeAction(m_workspace, this, "compare", [] { return tr("Compare models"); });
    open->setMenu(menu);
    add(open, Caption::IfRoom, "filled");
}

void ShotButtons::addPreviewSwitch()
{
    QAction* preview = makeAction(m_workspace, this, "preview", [] { return tr("Preview"); });
    preview->setCheckable(true);
    const auto follow = [this, preview] { preview->setChecked(m_workspace.view().overlays.has(Overlay::Preview)); };
    follow();
    connect(&m_workspace, &Workspace::viewChanged, preview, follow);
    connect(preview, &QAction::triggered, this,
            [this](bool shown) { m_workspace.showOverlay(Overlay::Preview, shown); });
    add(preview);
}

void ShotButtons::compare(std::string_view parameter)
{
    m_cue->compareModels(parameter);
    if (m_workspace.simulation().runs().empty())
        return;
    // With one curve a run, dashes tell the runs apart on the chart as they do on the table.
    m_workspace.changeView([this](ViewState& view) {
        view.overlays.set(Overlay::Trails, true);
        m_showsTotalKinetic |= swapCurves(view, partsOfKineticEnergy(), {Quantity::Kinetic});
    });
}

void ShotButtons::restoreCurves()
{
    if (m_workspace.simulation().runs().empty() && std::exchange(m_showsTotalKinetic, false)) {
        m_workspace.changeView([](ViewState& view) { swapCurves(view, {Quantity::Kinetic}, partsOfKineticEnergy()); });
    }
}

} // namespace carom
