#pragma once

#include "physics/bench/BenchCommands.h"
#include "physics/core/Problem.h"

namespace carom::bench {

// What the problems share in fitting their apparatus.

/// A bumper that is chosen is squashed by at most this share of the smaller radius, far from bottoming out.
constexpr double greatestSquashShare = 0.35;
/// The radius of a cart of a few kilograms. It is long enough to carry its mass and its velocity.
constexpr Metres cartRadius = 0.38;

/// One of a problem's balls, with nothing left out.
struct StartBody {
    Vec2 position;
    Vec2 velocity;
    Metres radius = 0;
    Kilograms mass = 0;
};

StartBody bodyOf(const ProblemSetup& start, std::size_t index);
inline BallSpec& ballOf(ProblemSetup& start, std::size_t index)
{
    return start.setup.balls->at(index);
}
bool isOnTrack(const ProblemSetup& start);
std::vector<Barrier> barriersOf(const ProblemSetup& start);
std::vector<SpringSpec> springsOf(const ProblemSetup& start);
std::optional<StringSpec> stringOf(const ProblemSetup& start, std::size_t index);
bool hasStrings(const ProblemSetup& start);
/// Whether there is no string, no spring and no barrier.
bool areBodiesFree(const ProblemSetup& start);
bool areFreeOnTrack(const ProblemSetup& start);
bool areFreeInPlane(const ProblemSetup& start);
/// μ g for a body on the track or on a table, in m/s². Zero where there is neither.
double slowingOf(const ProblemSetup& start, std::size_t index);
bool hasSurfaceFriction(const ProblemSetup& start);
/// The time that a body takes to cover a distance under this slowing. Nothing if it stops short.
std::optional<Seconds> timeToCover(Metres distance, MetresPerSecond speed, double slowing);
/// The value that acts in a contact: the smallest that a ball has of its own, or else the parameter's.
double contactValue(const ProblemSetup& start, std::string_view property, std::string_view parameter);
Kilograms reducedMassOf(const StartBody& a, const StartBody& b);
/// π √(μ/k), which is the duration of an elastic contact. No other lasts longer.
Seconds longestContact(const ProblemSetup& start, Kilograms reducedMass);

/// How many times larger than a school's carts the bodies are. It changes only at a few masses, and a picture that
/// shows the whole apparatus looks the same on both sides of each.
double sizeFactorOf(const ProblemSetup& start);
/// The factor by which an apparatus is scaled that usually has room for the length `usual`. It is 1 from an eighth of
/// that length to all of it, and beyond those in proportion, so the picture never jumps.
double sizeFor(Metres needed, Metres usual);
/// Gives each ball this radius unless the user has set its own, and returns the largest.
Metres fitRadii(ProblemSetup& start, Metres radius);
Metres fitRadius(ProblemSetup& start, std::size_t index, Metres radius);
/// Unless the user has set the stiffness, chooses the one that lies whole decades from `usual`, as few as it takes to
/// be from `least` to 1,000 times that. So it stays the same while a slider moves a mass or a speed a little.
void fitStiffness(ProblemSetup& start, NewtonsPerMetre usual, NewtonsPerMetre least);
/// k = μ v² / δ², at which a bumper takes up this speed within this squash.
inline NewtonsPerMetre stiffnessFor(Kilograms mass, MetresPerSecond speed, Metres squash)
{
    return mass * speed * speed / (squash * squash);
}

/// The time for which a body that has this position and velocity stays wholly in the box. It may be infinite.
Seconds timeInBox(const StartBody& body, Vec2 box);
/// The number with the fewest figures in this range, whose ends are above zero.
double roundestWithin(Range range);
/// Throws a Refusal that names the variable and the range unless the value is within it.
void requireWithin(const std::string& variable, double value, Range range);

/// A run of a little more than this time.
Forecast lastingOver(Seconds time);
Forecast neverMeeting(Seconds duration);

} // namespace carom::bench
