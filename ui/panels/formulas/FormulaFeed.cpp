#include "ui/panels/formulas/FormulaFeed.h"

#include "ui/panels/formulas/FormulaPanel.h"
#include "ui/render/scene/CollectFormulaInputs.h"
#include "ui/state/Workspace.h"

#include <QEvent>
#include <QScrollBar>

namespace carom {
namespace {

constexpr std::chrono::seconds readingTime(2);

} // namespace

FormulaFeed::FormulaFeed(Workspace& workspace, FormulaPanel& panel, ScenePainterFactory makePainter)
    : QObject(&panel)
    , m_workspace(workspace)
    , m_panel(panel)
    , m_makePainter(makePainter)
    , m_throttle(workspace.throttles(), std::chrono::milliseconds(140))
    , m_heldSince(workspace.clock())
{
    const Simulation& simulation = workspace.simulation();
    connect(&m_throttle, &Throttle::due, this, [this] { m_panel.isVisible() ? refresh() : markImpact(); });
    connect(&simulation, &Simulation::advanced, &m_throttle, &Throttle::request);
    connect(&simulation.playback(), &Playback::playingChanged, &m_throttle, &Throttle::request);
    connect(&simulation, &Simulation::selectionChanged, this, [this] { m_held = {}; });
    connect(&simulation, &Simulation::edited, this, [this] { m_heldSince.invalidate(); });
    connect(&workspace, &Workspace::viewChanged, this, &FormulaFeed::adoptView);
    connect(&workspace, &Workspace::drawStyleChanged, this, &FormulaFeed::adoptView);
    connect(panel.verticalScrollBar(), &QScrollBar::valueChanged, &m_throttle, &Throttle::request);
    panel.installEventFilter(this);
    connect(&workspace, &Workspace::parameterTouched, &panel, &FormulaPanel::highlight);
    adoptView();
}

FormulaFeed::~FormulaFeed() = default;

void FormulaFeed::adoptView()
{
    m_painter = m_makePainter(m_workspace.simulation().scene());
    m_panel.setTheme(m_workspace.drawStyle().theme);
    m_heldSince.invalidate();
    // The numbers first, so that a new scene's cards are never filled from the old scene.
    refresh();
    if (std::exchange(m_cards, m_workspace.view().formulas) != m_workspace.view().formulas)
        m_panel.setCards(m_cards);
    markImpact();
}

bool FormulaFeed::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_throttle.request();
    return false;
}

void FormulaFeed::markImpact()
{
    const std::optional<Event> shown = m_panel.impactInView();
    // The scene needs the engine's own record, which is in no other frame.
    for (const std::optional<Event>& held : {m_held.any, m_held.ball, m_held.wall}) {
        if (shown && held && held->time == shown->time && held->kind == shown->kind) {
            m_workspace.markImpact(held);
            return;
        }
    }
    m_workspace.markImpact(std::nullopt);
}

void FormulaFeed::refresh()
{
    const Simulation& simulation = m_workspace.simulation();
    const LatestImpacts& latest = simulation.run().progress().latest;
    const auto timeOf = [](const std::optional<Event>& event) { return event ? event->time : -1; };
    const bool isRead = m_heldSince.hasExpired(readingTime);
    if (isRead || !simulation.playback().isPlaying() || timeOf(latest.any) < timeOf(m_held.any)
        || (latest.ball && !m_held.ball)) {
        if (timeOf(latest.any) != timeOf(m_held.any))
            m_heldSince.start();
        m_held = latest;
    }
    m_panel.setInputs(collectFormulaInputs(m_workspace.renderContext(), m_held, *m_painter));
    markImpact();
}

} // namespace carom
