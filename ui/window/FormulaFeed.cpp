#include "window/FormulaFeed.h"

#include "Statistics.h"
#include "common/Workspace.h"
#include "formulas/FormulaPanel.h"
#include "scene/Look.h"
#include "scene/SceneView.h"

#include <algorithm>

namespace carom {
namespace {

constexpr qint64 readingTime = 2000; ///< Milliseconds.

/// The ball whose motion the cards work through: the selected one, or else one that has something to show.
const BallState* ballToFollow(const Stage& stage)
{
    const std::vector<BallState>& balls = stage.balls;
    if (stage.selected || stage.frozen) {
        if (const BallState* named = ballWithKey(balls, stage.selected ? *stage.selected : stage.frozen->before[0].key))
            return named;
    }
    auto found = balls.end();
    if (const std::optional<Vec2> pointer = stage.run.progress().pointer) {
        const Metres reach = stage.engine().parameters().value("pull_radius");
        found = std::ranges::find_if(
            balls, [&](const BallState& ball) { return length(ball.position.xy() - *pointer) < reach; });
    }
    if (found == balls.end())
        found = std::ranges::find_if(
            balls, [](const BallState& ball) { return ball.isInPlay() && ball.motion != Motion::Stationary; });
    return found != balls.end() ? &*found : balls.empty() ? nullptr : &balls.front();
}

} // namespace

Working workingOf(const Stage& stage, const LatestImpacts& impacts, const ScenePainter& painter)
{
    const Engine& engine = stage.engine();
    Working working = {.parameters = engine.parameters(),
                       .ledger = engine.ledger(),
                       .impact = stage.frozen ? stage.frozen : impacts.any,
                       .ballImpact = impacts.ball,
                       .wallImpact = impacts.wall,
                       .frozen = stage.frozen.has_value(),
                       .ballCount = stage.balls.size(),
                       .hidden = stage.view.hidden};
    const auto tag = [&](const BallState& ball) {
        // Coloured by speed, a ball has no colour of its own to be known by.
        const Theme& theme = stage.ink.theme;
        const QColor colour =
            stage.shows(Overlay::SpeedColours) ? theme.accent : painter.colourOf(engine, ball.key, theme);
        working.tags.insert(ball.key, {stage.nameOf(ball.key), colour});
    };
    working.firstBalls.assign(stage.balls.begin(),
                              stage.balls.begin() + std::min<std::ptrdiff_t>(3, std::ssize(stage.balls)));
    std::ranges::for_each(working.firstBalls, tag);
    if (const BallState* ball = ballToFollow(stage)) {
        working.ball = *ball;
        working.readings = engine.inspect(ball->key);
        tag(*ball);
    }
    for (const std::optional<Event>& event : {working.impact, working.ballImpact, working.wallImpact}) {
        if (event)
            std::ranges::for_each(std::span(event->before).first(event->ballCount()), tag);
    }
    return working;
}

FormulaFeed::FormulaFeed(Workspace& workspace, FormulaPanel& panel)
    : QObject(&panel)
    , m_workspace(workspace)
    , m_panel(panel)
    , m_throttle(std::chrono::milliseconds(140))
{
    const Simulation& simulation = workspace.simulation();
    connect(&m_throttle, &Throttle::due, this, &FormulaFeed::refresh);
    connect(&simulation, &Simulation::advanced, &m_throttle, &Throttle::request);
    connect(&simulation, &Simulation::playingChanged, &m_throttle, &Throttle::request);
    connect(&simulation, &Simulation::selectionChanged, this, [this] { m_held = {}; });
    connect(&simulation, &Simulation::edited, this, [this] { m_heldSince.invalidate(); });
    connect(&workspace, &Workspace::viewChanged, this, &FormulaFeed::adoptView);
    connect(&workspace, &Workspace::inkChanged, this, &FormulaFeed::adoptView);
    connect(&workspace, &Workspace::parameterTouched, &panel, &FormulaPanel::highlight);
    adoptView();
}

FormulaFeed::~FormulaFeed() = default;

void FormulaFeed::adoptView()
{
    m_painter = lookOf(m_workspace.simulation().scene()).makePainter();
    m_panel.setTheme(m_workspace.ink().theme);
    m_heldSince.invalidate();
    // The numbers first, so that a new scene's cards are never filled from the old scene.
    refresh();
    if (std::exchange(m_cards, m_workspace.view().formulas) != m_workspace.view().formulas)
        m_panel.setCards(m_cards);
}

void FormulaFeed::refresh()
{
    const Simulation& simulation = m_workspace.simulation();
    const LatestImpacts& latest = simulation.run().progress().latest;
    const auto timeOf = [](const std::optional<Event>& event) { return event ? event->time : -1; };
    const bool isRead = !m_heldSince.isValid() || m_heldSince.hasExpired(readingTime);
    if (isRead || !simulation.isPlaying() || timeOf(latest.any) < timeOf(m_held.any) || (latest.ball && !m_held.ball)) {
        if (timeOf(latest.any) != timeOf(m_held.any))
            m_heldSince.start();
        m_held = latest;
    }
    m_panel.setWorking(workingOf(liveStage(m_workspace), m_held, *m_painter));
}

} // namespace carom
