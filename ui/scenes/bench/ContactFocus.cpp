#include "ui/scenes/bench/ContactFocus.h"

#include "physics/model/scenario/Relevance.h"
#include "ui/state/Workspace.h"

namespace carom {

ContactFocus::ContactFocus(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&workspace.simulation(), &Simulation::advanced, this, &ContactFocus::follow);
}

CurveKey ContactFocus::forceCurveOf(const Event& contact) const
{
    const Engine& engine = m_workspace.simulation().run().engine();
    // The one of two carts that is pushed to the right has the positive area.
    const BallKey ball = contact.before[contact.ballCount() == 2 && contact.normal.x > 0 ? 1 : 0].key;
    const auto curve = [&](const char* quantity) {
        return CurveKey(Quantity::find(QLatin1String(quantity)).value_or(Quantity::Kinetic), engine.idOf(ball));
    };
    // A component holds the whole impulse only if the force lies along its axis.
    constexpr double alongAxis = 0.9999;
    const char* const fitting = hasTrack(engine.parameters()) || std::abs(contact.normal.x) > alongAxis ? "force_x"
                                : std::abs(contact.normal.y) > alongAxis                                ? "force_y"
                                                                                                        : "force";
    const ViewState& view = m_workspace.view();
    return !view.showsCurve(curve(fitting), ball) && view.showsCurve(curve("force"), ball) ? curve("force")
                                                                                           : curve(fitting);
}

void ContactFocus::follow()
{
    const Simulation& simulation = m_workspace.simulation();
    const std::optional<Event> contact = simulation.playback().replayedContact();
    if (!contact) {
        if (std::exchange(m_shown, std::nullopt)) {
            m_workspace.changeView([this](ViewState& view) {
                view.zoom = m_earlierZoom;
                view.span = m_earlierSpan;
                view.formulas = m_earlierFormulas;
            });
        }
        return;
    }

    const Range during = {contact->time - contact->duration, contact->time};
    const bool isNew = m_shown != during;
    if (std::exchange(m_shadedUntil, simulation.time()) == simulation.time() && !isNew)
        return;
    if (!std::exchange(m_shown, during)) {
        m_earlierZoom = m_workspace.view().zoom;
        m_earlierSpan = m_workspace.view().span;
        m_earlierFormulas = m_workspace.view().formulas;
    }
    const CurveKey curve = forceCurveOf(*contact);
    m_workspace.changeView([&](ViewState& view) {
        constexpr double marginShare = 0.3;
        if (isNew) {
            view.zoom = Range{std::max(0.0, during.low - marginShare * contact->duration),
                              during.high + marginShare * contact->duration};
            view.zoomFollowsPresent = false;
            view.showsResult = false;
            // The card whose numbers change during the contact comes first.
            if (const qsizetype place = view.formulas.indexOf(u"bumper_force"); place > 0)
                view.formulas.move(place, 0);
            const auto isShown = [&](const BallState& ball) {
                return curve.ball == simulation.run().engine().idOf(ball.key) && view.showsCurve(curve, ball.key);
            };
            if (std::ranges::none_of(std::span(contact->before).first(contact->ballCount()), isShown))
                view.curves.append(curve);
        }
        view.span = ChartSpan{curve, {during.low, std::max(during.low, simulation.time())}, std::nullopt, true};
    });
}

} // namespace carom
