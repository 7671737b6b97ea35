#include "physics/model/films/FilmAnalysis.h"

#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Nobody has vouched for bodies that Carom has found by itself, so their fit must leave less doubt.
bool isBeyondDoubt(const FilmFit& found)
{
    const FilmRecord& record = found.record();
    const Fit& fit = found.fit;
    const double maxUncertainty = record.bodies.size() == 1 ? 0.035 : 0.02;
    constexpr std::size_t minPoints = 14;
    if (fit.restitution.uncertainty > maxUncertainty || fit.points < minPoints
        || fit.rms > record.metresPerPixel.value_or(1) * record.bodies.front().radius)
        return false;
    if (record.bodies.size() == 1)
        return true;
    const FittedCollision* carts = std::get_if<FittedCollision>(&fit.motion);
    const Seconds impact = (carts ? carts->time : std::get<ReplayedImpact>(fit.motion).time) / record.pace();
    // Magnets and springs push from a little way off.
    constexpr double nearEnough = 2.2;
    return length(record.bodies[0].nearest(impact).steady - record.bodies[1].nearest(impact).steady)
           < nearEnough * (record.bodies[0].reach() + record.bodies[1].reach());
}

/// A ball and its mirror image in the floor collide too, and one of two carts may seem to bounce once.
int doubtfulnessOf(const Fit& fit)
{
    const FittedDrop* drop = std::get_if<FittedDrop>(&fit.motion);
    return !drop ? 1 : drop->bounces.size() > 1 ? 0 : 2;
}

} // namespace

FilmAnalysis::FilmAnalysis(Request request)
    : m_request(std::move(request))
    , m_findsBodies(m_request.record.bodies.empty())
    , m_result{.record = m_request.record}
{
    m_isTracking = m_findsBodies || std::ranges::any_of(m_result.record.bodies, [](const FilmBody& body) {
                       return body.points.empty();
                   });
    m_hasChosen = !m_isTracking;
    if (m_isTracking)
        m_tracker = std::make_unique<FilmTracker>(m_request.record, m_request.survey);
    else
        beginFitting(m_request.record);
}

bool FilmAnalysis::step()
{
    if (m_isTracking) {
        m_isTracking = m_tracker->step();
        if (!m_isTracking)
            planAttempts();
    } else if (m_fitting) {
        continueFitting();
    } else if (m_attemptCount < m_attempts.size()) {
        attempt(m_attempts[m_attemptCount++]);
    } else if (!std::exchange(m_hasChosen, true)) {
        choose();
    } else {
        explainRefusal();
        return false;
    }
    return true;
}

void FilmAnalysis::planAttempts()
{
    std::vector<std::size_t> bodies;
    for (std::size_t body = 0; body < m_tracker->bodyCount(); ++body) {
        if (!m_findsBodies || m_tracker->movesFar({body}))
            bodies.push_back(body);
    }
    const std::size_t wanted = m_request.experiment ? FilmFit::bodyCountOf(*m_request.experiment) : 0;
    std::vector<FilmTracker::Reading> likeliest;
    for (const std::size_t body : bodies) {
        if (!m_findsBodies || likeliest.size() < std::max<std::size_t>(1, wanted))
            likeliest.push_back({body});
    }
    m_result.record = m_tracker->recordOf(likeliest);
    if (!m_findsBodies) {
        planGroup(bodies);
        return;
    }
    for (std::size_t second = 0; second < bodies.size(); ++second) {
        if (wanted != 2 && m_request.masses.empty())
            planGroup({bodies[second]});
        for (std::size_t first = 0; first < second && wanted != 1; ++first)
            planGroup({bodies[first], bodies[second]});
    }
}

/// The smoothest trail may be that of the hand, so the next few are fitted too.
void FilmAnalysis::planGroup(const std::vector<std::size_t>& bodies)
{
    const std::size_t group = m_attempts.size();
    const std::size_t ranks = bodies.size() == 1 ? 7 : m_findsBodies ? 3 : 5;
    for (std::size_t first = 0; first < std::min(ranks, m_tracker->readingCount(bodies.front())); ++first) {
        if (bodies.size() == 1)
            m_attempts.push_back({group, {{bodies[0], first}}});
        for (std::size_t second = 0; bodies.size() == 2 && second < std::min(ranks, m_tracker->readingCount(bodies[1]));
             ++second)
            m_attempts.push_back({group, {{bodies[0], first}, {bodies[1], second}}});
    }
    // Where the path alone cannot tell whether a frame was lost, the fit can.
    m_attempts.push_back({group, m_attempts[group].readings, true});
}

FilmRecord FilmAnalysis::recordOf(const Attempt& planned) const
{
    FilmRecord record = m_tracker->recordOf(planned.readings, planned.suspectsLostFrames);
    std::vector<FilmBody>& pair = record.bodies;
    if (m_findsBodies && pair.size() == 2 && !pair[0].points.empty() && !pair[1].points.empty()) {
        // A is the one that starts further left, so that the user knows whose mass comes first.
        const Seconds start = std::max(pair[0].points.front().seen.time, pair[1].points.front().seen.time);
        if (pair[1].nearest(start).steady.x < pair[0].nearest(start).steady.x)
            std::swap(pair[0], pair[1]);
    }
    return record;
}

void FilmAnalysis::attempt(const Attempt& planned)
{
    const auto isGoodEnough = [](const Outcome& known) {
        return known.isSure && known.restitution.uncertainty < 0.002;
    };
    if (std::ranges::any_of(m_outcomes[planned.group], isGoodEnough))
        return;
    if (!m_findsBodies
        || std::ranges::all_of(planned.readings, std::bind_front(&FilmTracker::movesFar, m_tracker.get())))
        beginFitting(recordOf(planned));
}

void FilmAnalysis::beginFitting(FilmRecord record)
{
    // The job is made in a step of its own, since that searches the track already.
    const Job<FilmRecord> given = [own = std::move(record)](double& /*progress*/) mutable { return std::move(own); };
    m_fitting = andThen<FilmFit>(given, [this](FilmRecord own) {
        return FilmFit::fittingBodies(std::move(own), m_request.experiment, m_request.masses);
    });
}

void FilmAnalysis::continueFitting()
{
    try {
        double progress = 0;
        std::optional<FilmFit> found = m_fitting(progress);
        if (!found)
            return;
        if (m_hasChosen) {
            m_result = {found->record(), std::move(found)};
        } else {
            const Fit& fit = found->fit;
            // The readings are compared by their own scatter, without the doubt that they all have.
            const double variance =
                std::pow(fit.restitution.uncertainty, 2) - std::pow(found->record().perspective.doubt, 2);
            m_outcomes[m_attempts[m_attemptCount - 1].group].push_back(
                {m_attemptCount - 1,
                 {fit.restitution.value, std::sqrt(std::max(0.0, variance))},
                 fit.window,
                 fit.points,
                 doubtfulnessOf(fit),
                 !m_findsBodies || isBeyondDoubt(*found)});
        }
    } catch (const InputError& error) {
        m_result.refusal = m_result.refusal.isEmpty() || m_hasChosen ? error.message() : m_result.refusal;
    }
    m_fitting = nullptr;
}

/// A trail that has lost the ball early, or holds only a later collision, may have a small uncertainty too.
bool FilmAnalysis::Outcome::isClearlyBetterThan(const Outcome& other) const
{
    const double ratio = restitution.uncertainty / other.restitution.uncertainty;
    // Two bodies give many pairs of readings, of which one is likely to seem more certain by chance.
    const double clearlySmaller = doubtfulness == 1 ? 0.5 : 0.8;
    return overlaps(other)
           && ((ratio < clearlySmaller && 10 * points > 9 * other.points)
               || (ratio < 1.5 * clearlySmaller && 3 * points > 4 * other.points));
}

// Each reading has errors of its own which last for many frames, as where a neighbour or a pattern lies beside the
// body. No fit can see those, but they show in how the readings' results differ. Of those that are about as good as the
// best, each has as its doubt the distance within which two thirds of them lie. The one that is then most certain
// is taken.
std::optional<FilmAnalysis::Outcome> FilmAnalysis::consensusOf(std::vector<Outcome> outcomes)
{
    std::optional<Outcome> best;
    for (const Outcome& outcome : outcomes) {
        if (outcome.isSure && (!best || outcome.isClearlyBetterThan(*best)))
            best = outcome;
    }
    if (!best)
        return std::nullopt;
    std::erase_if(outcomes, [&](const Outcome& other) {
        return !other.overlaps(*best) || other.doubtfulness != best->doubtfulness || 3 * other.points < 2 * best->points
               || other.restitution.uncertainty > 2 * best->restitution.uncertainty;
    });
    constexpr double withinOneDeviation = 0.68;
    const auto weightOf = [](const Outcome& one) { return std::pow(1e-6 + one.restitution.uncertainty, -2); };
    for (Outcome& outcome : outcomes) {
        const auto distanceOf = [&](const Outcome& other) {
            return std::abs(other.restitution.value - outcome.restitution.value);
        };
        std::vector<Outcome> others = outcomes;
        std::ranges::stable_sort(others, {}, distanceOf);
        double left = 0;
        for (const Outcome& other : others)
            left += withinOneDeviation * weightOf(other);
        for (auto other = others.begin(); left > 0; left -= weightOf(*other++))
            outcome.doubt = distanceOf(*other);
    }
    // One that has lost a part of the path may seem the more certain for it.
    return std::ranges::min(outcomes, {}, [&](const Outcome& one) {
        return std::pair(!one.isSure || 10 * one.points < 9 * best->points,
                         std::hypot(one.doubt, one.restitution.uncertainty));
    });
}

void FilmAnalysis::choose()
{
    std::vector<Outcome> choices;
    for (const auto& [group, outcomes] : m_outcomes) {
        // Where most readings were refused, one that only just fits has passed by chance.
        constexpr double poor = 0.03;
        const bool isRare = 4 * std::ssize(outcomes) < std::ranges::count(m_attempts, group, &Attempt::group);
        if (const std::optional<Outcome> consensus = consensusOf(outcomes);
            consensus && !(isRare && consensus->restitution.uncertainty > poor))
            choices.push_back(*consensus);
    }
    if (choices.empty())
        return;
    const Outcome first = std::ranges::min(choices, {}, &Outcome::doubtfulness);
    m_isAmbiguous = std::ranges::any_of(choices, [&](const Outcome& other) {
        return other.doubtfulness == first.doubtfulness
               && std::abs(other.restitution.value - first.restitution.value)
                      > 0.02 + 2 * std::hypot(other.restitution.uncertainty, first.restitution.uncertainty);
    });
    if (m_isAmbiguous)
        return;
    FilmRecord record = recordOf(m_attempts[first.attempt]);
    record.trackingDoubt = roundToDecimals(first.doubt, 4);
    beginFitting(std::move(record));
}

void FilmAnalysis::explainRefusal()
{
    if (m_result.fit)
        return;
    m_result.needsClicks = m_findsBodies;
    if (m_findsBodies)
        m_result.refusal = m_isAmbiguous ? tr("Several things bounce or collide in this film.")
                                         : tr("Carom has found no bounce and no collision by itself.");
    if (m_result.record.isCutOff)
        m_result.refusal += u' ' + FilmRecord{.isCutOff = true}.notes().join(u' ');
}

} // namespace carom
