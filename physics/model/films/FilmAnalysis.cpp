#include "physics/model/films/FilmAnalysis.h"

#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

bool movesFar(const FilmBody& body)
{
    return std::ranges::any_of(body.points, [&](const FilmPoint& point) {
        return length(point.steady - body.points.front().steady) > 2 * body.radius;
    });
}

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

/// A trail that has lost the ball early, or holds only a later collision, may have a small uncertainty too.
bool isClearlyBetter(const FilmFit& found, const FilmFit& known)
{
    const Fit& own = found.fit;
    const Fit& other = known.fit;
    const double ratio = own.restitution.uncertainty / other.restitution.uncertainty;
    // Two bodies give many pairs of readings, of which one is likely to seem more certain by chance.
    const double clearlySmaller = found.record().bodies.size() == 1 ? 0.8 : 0.5;
    return own.window.low < other.window.high && own.window.high > other.window.low
           && ((ratio < clearlySmaller && 10 * own.points > 9 * other.points)
               || (ratio < 1.5 * clearlySmaller && 3 * own.points > 4 * other.points));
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
    if (m_isTracking)
        m_tracker = std::make_unique<FilmTracker>(m_request.record, m_request.survey);
    else
        m_attempts.emplace_back();
}

bool FilmAnalysis::step()
{
    if (m_isTracking) {
        m_isTracking = m_tracker->step();
        if (!m_isTracking)
            planAttempts();
    } else if (m_attemptCount < m_attempts.size()) {
        attempt(m_attempts[m_attemptCount++]);
    } else {
        conclude();
        return false;
    }
    return true;
}

void FilmAnalysis::planAttempts()
{
    std::vector<std::size_t> bodies;
    for (std::size_t body = 0; body < m_tracker->bodyCount(); ++body) {
        if (!m_findsBodies || movesFar(m_tracker->recordOf({{body}}).bodies.front()))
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

void FilmAnalysis::attempt(const Attempt& planned)
{
    const auto known = m_fits.find(planned.group);
    constexpr double goodEnough = 0.002;
    if (known != m_fits.end() && known->second.fit.restitution.uncertainty < goodEnough)
        return;
    FilmRecord record = m_tracker ? m_tracker->recordOf(planned.readings, planned.suspectsLostFrames) : m_result.record;
    if (m_findsBodies && !std::ranges::all_of(record.bodies, movesFar))
        return;
    if (std::vector<FilmBody>& pair = record.bodies; m_findsBodies && pair.size() == 2) {
        // A is the one that starts further left, so that the user knows whose mass comes first.
        const Seconds start = std::max(pair[0].points.front().seen.time, pair[1].points.front().seen.time);
        if (pair[1].nearest(start).steady.x < pair[0].nearest(start).steady.x)
            std::swap(pair[0], pair[1]);
    }
    try {
        FilmFit found = FilmFit::ofBodies(std::move(record), m_request.experiment, m_request.masses);
        if ((!m_findsBodies || isBeyondDoubt(found))
            && (known == m_fits.end() || isClearlyBetter(found, known->second)))
            m_fits.insert_or_assign(planned.group, std::move(found));
    } catch (const InputError& error) {
        m_result.refusal = m_result.refusal.isEmpty() ? error.message() : m_result.refusal;
    }
}

void FilmAnalysis::conclude()
{
    std::vector<FilmFit> fits;
    for (auto& [group, fit] : m_fits)
        fits.push_back(std::move(fit));
    // A ball and its mirror image in the floor collide too, and one of two carts may seem to bounce once.
    const auto rankOf = [](const FilmFit& found) {
        const FittedDrop* drop = std::get_if<FittedDrop>(&found.fit.motion);
        return !drop ? 1 : drop->bounces.size() > 1 ? 0 : 2;
    };
    std::ranges::stable_sort(fits, {}, rankOf);
    const auto contradictsFirst = [&](const FilmFit& other) {
        const Estimate own = other.fit.restitution;
        const Estimate first = fits.front().fit.restitution;
        return rankOf(other) == rankOf(fits.front())
               && std::abs(own.value - first.value) > 0.02 + 2 * std::hypot(own.uncertainty, first.uncertainty);
    };
    if (!fits.empty() && std::ranges::none_of(fits, contradictsFirst)) {
        m_result.record = fits.front().record();
        m_result.fit = std::move(fits.front());
        m_result.refusal.clear();
        return;
    }
    m_result.needsClicks = m_findsBodies;
    if (m_findsBodies)
        m_result.refusal = fits.empty() ? tr("Carom has found no bounce and no collision by itself.")
                                        : tr("Several things bounce or collide in this film.");
    if (m_result.record.isCutOff)
        m_result.refusal += u' ' + FilmRecord{.isCutOff = true}.notes().join(u' ');
}

} // namespace carom
