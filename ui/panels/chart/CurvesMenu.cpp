#include "ui/panels/chart/CurvesMenu.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QWidgetAction>

namespace carom {

CurvesMenu::CurvesMenu(Workspace& workspace, std::string ball, QWidget* parent)
    : TickMenu(parent)
    , m_workspace(workspace)
    , m_ball(std::move(ball))
{
    // A ball's motion comes first; of the whole, its energy.
    const std::vector<Dimension> sections =
        m_ball.empty() ? std::vector{Dimension::Energy, Dimension::Momentum, Dimension::Length, Dimension::Count}
                       : std::vector(plotOrder.begin(), plotOrder.end());
    for (const Dimension section : sections) {
        QAction* heading = makeHeading([section] { return translated(specOf(section).axisTitle); });
        addAction(heading);
        m_headings.emplace_back(heading, section);
        for (const Quantity quantity : Quantity::all()) {
            if (dimensionOf(quantity) != section
                || !(m_ball.empty() ? quantity->isCurveOfWhole() : quantity->isCurveOfBall()))
                continue;
            QAction* action = makeAction(workspace, this, {}, [quantity] { return labelOf(quantity); });
            action->setCheckable(true);
            addAction(action);
            connect(action, &QAction::triggered, this, [this, quantity](bool isShown) {
                showCurve({quantity, m_ball}, isShown);
            });
            m_lines.emplace_back(action, quantity);
        }
    }
    connect(&workspace, &Workspace::viewChanged, this, &CurvesMenu::follow);
    connect(this, &QMenu::aboutToShow, this, &CurvesMenu::follow);
    follow();
}

/// The style sheet draws a menu's own sections as plain separators, without their text.
QAction* CurvesMenu::makeHeading(const TextProvider& text)
{
    QLabel* label = makeLabel("heading");
    QWidgetAction* heading = new QWidgetAction(this);
    heading->setDefaultWidget(label);
    heading->setEnabled(false);
    onLanguageChange(heading, [heading, label, text] {
        label->setText(text());
        heading->setText(text());
    });
    return heading;
}

void CurvesMenu::setBall(const std::string& id, BallKey key)
{
    m_ball = id;
    m_ballKey = key;
    follow();
}

void CurvesMenu::follow()
{
    const SceneDescription& scene = m_workspace.simulation().scene();
    const bool isOnTrack = hasTrack(m_workspace.simulation().parameters());
    std::set<Dimension> offered;
    for (const auto& [action, quantity] : m_lines) {
        const CurveKey curve = {quantity, m_ball};
        action->setObjectName("curve-" + curve.text());
        action->setChecked(m_workspace.view().showsCurve(curve, m_ballKey));
        const bool isOffered =
            quantity.isOfferedFor(scene, m_workspace.simulation().run().engine()) && !(isOnTrack && quantity->isAlongY);
        action->setVisible(action->isChecked() || isOffered);
        if (action->isVisible())
            offered.insert(dimensionOf(quantity));
    }
    for (const auto& [heading, dimension] : m_headings)
        heading->setVisible(offered.contains(dimension));
}

void CurvesMenu::showCurve(const CurveKey& curve, bool isShown)
{
    const Simulation& simulation = m_workspace.simulation();
    std::vector<std::string> firstIds;
    for (const BallState& ball : simulation.balls()) {
        if (ball.key < CurveKey::maxEachBall)
            firstIds.push_back(simulation.run().engine().idOf(ball.key));
    }
    m_workspace.changeView([&](ViewState& view) {
        // Unticking one ball's curve keeps those of the other balls that were ticked with it.
        const qsizetype each = view.curves.indexOf(CurveKey(curve.quantity, CurveKey::eachBall));
        if (!isShown && m_ballKey && each >= 0)
            view.curves =
                view.curves.first(each) + expandedCurves({view.curves[each]}, firstIds) + view.curves.sliced(each + 1);
        view.curves.removeAll(curve);
        if (isShown)
            view.addCurve(curve, view.isSketching || !simulation.prediction().empty());
        view.showsResult = false;
    });
}

} // namespace carom
