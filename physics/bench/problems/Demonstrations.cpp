#include "physics/bench/problems/Fitting.h"
#include "physics/bench/problems/Problems.h"

#include <algorithm>

// Starts with many collisions. Their files give the apparatus, and only the bumper follows the masses and the speeds.

namespace carom::bench {
namespace {

/// Fits the bumper to A, as if it had fallen through the whole box and then met this mass.
void fitBumperToFall(ProblemSetup& start, NewtonsPerMetre usual, Kilograms mass, Metres squash)
{
    const Vec2 velocity = bodyOf(start, 0).velocity;
    const double fallen = 2 * std::abs(start.setup.parameters.value("gravity")) * start.setup.box.y;
    fitStiffness(start, usual, stiffnessFor(mass, std::sqrt(dot(velocity, velocity) + fallen), squash));
}

void fitLoneBall(ProblemSetup& start)
{
    const StartBody ball = bodyOf(start, 0);
    fitBumperToFall(start, 20'000, ball.mass, greatestSquashShare * ball.radius);
}

/// The balls collide in pairs only if a bumper is squashed by less than the gap between two of them.
void fitCradle(ProblemSetup& start)
{
    constexpr Metres gap = 0.002;
    fitBumperToFall(start, 1e6, bodyOf(start, 1).mass, gap);
}

/// How far each ball has been drawn aside.
std::vector<Annotation> annotateStrings(const ProblemSetup& start, const Event* /*collision*/)
{
    constexpr Degrees smallestDrawn = 0.5;
    std::vector<Annotation> angles;
    for (BallKey ball = 0; ball < start.setup.balls->size(); ++ball) {
        const std::optional<StringSpec> string = stringOf(start, ball);
        const Vec2 place = bodyOf(start, ball).position;
        const Vec2 span = string && !string->isRope() ? place - string->anchor : Vec2{0, 1};
        if (const Degrees angle = toDegrees(std::atan2(span.x, span.y)); string && std::abs(angle) >= smallestDrawn)
            angles.push_back({Annotation::Kind::Angle, "θ", angle, ball, string->anchor, place, {0, 1}});
    }
    return angles;
}

ProblemSpec demonstration(std::string_view key, std::vector<std::string_view> ballIds, void (*fit)(ProblemSetup&),
                          Forecast (*forecast)(const ProblemSetup&))
{
    return {.key = key,
            .ballIds = std::move(ballIds),
            .fittedParameters = {"stiffness"},
            .isAboutOneCollision = false,
            .suits = [](const ProblemSetup& start) { return !isOnTrack(start); },
            .layOut = fit,
            .forecast = forecast,
            .annotate = annotateStrings};
}

} // namespace

const ProblemSpec& cradleProblem()
{
    static const ProblemSpec spec =
        demonstration("cradle", {"A", "B", "C", "D", "E"}, fitCradle, [](const ProblemSetup&) { return Forecast{4}; });
    return spec;
}

const ProblemSpec& slopeProblem()
{
    static const ProblemSpec spec =
        demonstration("slope", {"A"}, fitLoneBall, [](const ProblemSetup&) { return Forecast{3.2}; });
    return spec;
}

const ProblemSpec& stairsProblem()
{
    static const ProblemSpec spec = demonstration("stairs", {"A"}, fitLoneBall, [](const ProblemSetup& start) {
        constexpr Seconds usual = 2.4;
        // A fast ball only rattles between the walls, so the run ends after a few crossings.
        const Seconds longest = std::min(usual, 4 * start.setup.box.x / length(bodyOf(start, 0).velocity));
        return Forecast{longest < usual ? roundestWithin({0.8 * longest, longest}) : usual};
    });
    return spec;
}

} // namespace carom::bench
