#include "physics/model/measurements/ImpactVelocities.h"

#include "physics/model/measurements/PolynomialFit.h"
#include "physics/model/measurements/StoppingFit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// Each cart's path on each side of the collision is a parabola, whose slope at the contact is the velocity. Four free
// curvatures would make that four times as noisy as the slope of a line. But friction slows all the paths much alike,
// so their decelerations are drawn towards their common mean as far as the noise hides their differences. This is the
// best linear unbiased predictor of a random-effects model.

namespace carom {

namespace {

/// A velocity or a curvature counts as seen when it is this many standard errors from zero.
constexpr double plainlySeen = 3;

/// One cart on one side of the collision.
struct CartPath {
    enum class Motion { Moves, Rests, Stops };

    Samples samples;
    PolynomialFit fit;
    Motion motion = Motion::Moves;
    std::vector<double> residuals = {};
    double scatter = 0; ///< Of one point.
    double noise = 0; ///< The same, widened for few points and for residuals that come in runs.

    Estimate meanVelocity() const { return termAs(1); }
    double direction() const { return std::copysign(1.0, fit.amplitude(1)); }
    Estimate deceleration() const { return {-direction() * termAs(2).value, termAs(2).uncertainty}; }
    /// The derivative that a term is the first to have.
    Estimate termAs(std::size_t term) const
    {
        return {fit.amplitude(term) * fit.termDerivative(term, term), noise * fit.termDerivative(term, term)};
    }
    /// The change of the velocity at the contact for a unit change of that derivative.
    double leverOf(std::size_t term) const { return fit.termDerivative(term, 1) / fit.termDerivative(term, term); }
};

/// The deceleration that the moving paths share.
struct SharedFriction {
    Estimate mean;
    double scatter = 0; ///< The standard deviation of the paths' true decelerations about the mean.
    ImpactVelocities::Values weights = {}; ///< Of each path in the mean.
};

double sumOfSquaresOf(const std::vector<double>& values)
{
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

/// A path of a few points says little about its noise, so it borrows from the same cart's other path.
void judgeNoise(std::vector<CartPath>& paths, double lastingError)
{
    constexpr double borrowedPoints = 8;
    const auto freedomOf = [](const CartPath& path) { return static_cast<double>(path.residuals.size()) - 3; };
    for (std::size_t index = 0; index < paths.size(); ++index) {
        CartPath& path = paths[index];
        const CartPath& other = paths[index ^ 2U];
        const double squares = sumOfSquaresOf(path.residuals);
        const double pooled = (squares + sumOfSquaresOf(other.residuals)) / (freedomOf(path) + freedomOf(other));
        std::vector<double> both = path.residuals;
        if (freedomOf(path) < borrowedPoints)
            both.insert(both.end(), other.residuals.begin(), other.residuals.end());
        // Made-up points without noise still have the rounding of a double.
        const double rounding = 1e-12 * (std::abs(path.samples.front().y) + std::abs(other.samples.front().y)) + 1e-30;
        path.scatter =
            std::max(rounding, std::sqrt((squares + borrowedPoints * pooled) / (freedomOf(path) + borrowedPoints)));
        path.noise = std::max(path.scatter * errorInflation(both, 3), noiseLike(lastingError, path.samples.size()));
    }
}

/// Whether the cart's velocity may have reached zero by the end of the path, and it then stayed where it was.
std::optional<StoppingFit> stoppingOf(const CartPath& path, Seconds contact)
{
    const Estimate last = PolynomialFit(path.samples, path.samples.back().x).parabolaDerivative(1, path.noise);
    if (path.direction() * last.value > plainlySeen * last.uncertainty)
        return std::nullopt;
    // On a sloping track it turns back instead, and the parabola fits better.
    const StoppingFit stopping(path.samples, contact);
    if (stopping.squares() - path.fit.parabolaSquares() > std::pow(plainlySeen * path.noise, 2))
        return std::nullopt;
    return stopping;
}

/// Where a cart was at the impact, by its path before it and by the time of the other cart's corner. That is worth a
/// point of the path after it, unless it is less certain than they are.
std::optional<double> placeAtImpact(const std::vector<CartPath>& paths, std::size_t cart, Seconds contact)
{
    const auto derivativeOf = [&](std::size_t path, std::size_t order) {
        return paths[path].fit.parabolaDerivative(order, paths[path].noise);
    };
    const std::size_t other = 1 - cart;
    const double change = derivativeOf(2 + other, 1).value - derivativeOf(other, 1).value;
    const Seconds delay = (derivativeOf(other, 0).value - derivativeOf(2 + other, 0).value) / change;
    const Seconds timing =
        std::hypot(derivativeOf(other, 0).uncertainty, derivativeOf(2 + other, 0).uncertainty) / change;
    const double error = std::hypot(derivativeOf(cart, 0).uncertainty, derivativeOf(cart, 1).value * timing);
    return paths[2 + other].motion == CartPath::Motion::Moves && error < 1.5 * paths[2 + cart].noise
               ? std::optional(paths[cart].fit.parabolaAt(contact + delay))
               : std::nullopt;
}

SharedFriction sharedFrictionOf(const std::vector<CartPath>& paths)
{
    std::vector<Estimate> decelerations;
    double precisions = 0;
    double excessSquares = 0;
    for (const CartPath& path : paths) {
        if (path.motion != CartPath::Motion::Moves)
            continue;
        const Estimate own = decelerations.emplace_back(path.deceleration());
        precisions += std::pow(own.uncertainty, -2);
        excessSquares += std::pow(own.value / own.uncertainty, 2) - 1;
    }
    if (decelerations.empty())
        return {};
    // Carts differ, drag grows with the speed and a track may slope, so decelerations differ by about half their size.
    constexpr double usualScatter = 0.5;
    SharedFriction shared;
    shared.scatter =
        std::max(excessScatter(decelerations), usualScatter * std::sqrt(std::max(0.0, excessSquares) / precisions));
    for (std::size_t index = 0; index < paths.size(); ++index) {
        if (paths[index].motion == CartPath::Motion::Moves)
            shared.weights[index] = std::pow(std::hypot(paths[index].deceleration().uncertainty, shared.scatter), -2);
    }
    const double total = std::accumulate(shared.weights.begin(), shared.weights.end(), 0.0);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        shared.weights[index] /= total;
        shared.mean.value += shared.weights[index] * paths[index].deceleration().value;
    }
    shared.mean.uncertainty = 1 / std::sqrt(total);
    return shared;
}

void addOwnError(ImpactVelocities& velocities, std::size_t path, double error)
{
    velocities.errors.emplace_back()[path] = error;
}

/// Takes the moving paths from their mean velocities to those at the contact.
void allowForFriction(ImpactVelocities& velocities, const std::vector<CartPath>& paths, const SharedFriction& shared)
{
    for (std::size_t source = 0; source < paths.size(); ++source) {
        if (paths[source].motion != CartPath::Motion::Moves)
            continue;
        const Estimate measured = paths[source].deceleration();
        ImpactVelocities::Values fromNoise = {};
        ImpactVelocities::Values fromScatter = {};
        for (std::size_t index = 0; index < paths.size(); ++index) {
            const CartPath& path = paths[index];
            if (path.motion != CartPath::Motion::Moves)
                continue;
            const double trust =
                std::pow(shared.scatter / std::hypot(shared.scatter, path.deceleration().uncertainty), 2);
            const double isOwn = index == source ? 1 : 0;
            const double weight = trust * isOwn + (1 - trust) * shared.weights[source];
            const double lever = -path.direction() * path.leverOf(2);
            velocities.values[index] += lever * weight * measured.value;
            fromNoise[index] = lever * weight * measured.uncertainty;
            fromScatter[index] = lever * (weight - isOwn) * shared.scatter;
        }
        velocities.errors.push_back(fromNoise);
        velocities.errors.push_back(fromScatter);
    }
}

/// A deceleration that is proportional to vⁿ fades as the cart slows, with the jerk n a² / v. The exponent is 0 for dry
/// friction, 1 for a film of air and 2 for drag. The cubic terms of the paths narrow it down where they can.
void allowForDrag(ImpactVelocities& velocities, const std::vector<CartPath>& paths)
{
    constexpr Estimate anyExponent = {0.8, 0.8};
    double fastest = 0;
    for (const CartPath& path : paths)
        fastest = std::max(fastest, std::abs(path.meanVelocity().value));
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const CartPath& path = paths[index];
        if (path.motion != CartPath::Motion::Moves || !(path.fit.termDerivative(3, 3) > 0))
            continue;
        // What slows a cart that is far slower than the others is dry friction or a slope, which do not fade.
        const double speed = std::abs(path.meanVelocity().value);
        const Estimate slowing = path.deceleration();
        const double clearSquare =
            std::max(0.0, slowing.value * std::abs(slowing.value) - std::pow(slowing.uncertainty, 2));
        const double jerkPerExponent =
            path.direction() * clearSquare * speed / std::pow(std::max(speed, fastest / 3), 2);
        const Estimate expected = {anyExponent.value * jerkPerExponent,
                                   anyExponent.uncertainty * std::abs(jerkPerExponent)};
        const Estimate measured = path.termAs(3);
        const double trust = std::pow(expected.uncertainty / std::hypot(expected.uncertainty, measured.uncertainty), 2);
        const double jerk = expected.value + trust * (measured.value - expected.value);
        velocities.values[index] += path.leverOf(3) * jerk;
        // A bend that neither drag nor noise explains has an unknown cause, so it counts as an error.
        const double ofNoise = plainlySeen * path.scatter * path.fit.termDerivative(3, 3);
        const double unexplained = std::max(0.0, std::abs(measured.value - jerk) - ofNoise);
        addOwnError(velocities, index,
                    path.leverOf(3) * std::hypot(std::sqrt(trust) * measured.uncertainty, unexplained));
    }
}

} // namespace

std::optional<ImpactVelocities> ImpactVelocities::at(const CollisionSite& site, Samples first, Samples second)
{
    std::vector<CartPath> paths;
    for (const Range stretch : site.stretches) {
        for (const Samples cart : {first, second}) {
            const Samples samples = samplesIn(cart, stretch);
            const PolynomialFit fit(samples, site.time);
            if (!fit.hasParabola())
                return std::nullopt;
            paths.push_back({.samples = samples, .fit = fit, .residuals = fit.parabolaResiduals()});
        }
    }
    judgeNoise(paths, site.lastingError);
    std::array<std::optional<StoppingFit>, 4> stops;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        CartPath& before = paths[cart];
        if (std::hypot(before.fit.amplitude(1), before.fit.amplitude(2)) < (plainlySeen + 1) * before.noise)
            before.motion = CartPath::Motion::Rests;
        CartPath& after = paths[2 + cart];
        if (const std::optional<StoppingFit>& stop = stops[2 + cart] = stoppingOf(after, site.time)) {
            after.motion = CartPath::Motion::Stops;
            after.residuals = stop->residuals();
        }
    }
    judgeNoise(paths, site.lastingError);

    const SharedFriction shared = sharedFrictionOf(paths);
    ImpactVelocities velocities;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const CartPath& path = paths[index];
        Estimate velocity = path.meanVelocity();
        velocities.positions[index] = path.fit.parabolaDerivative(0, path.noise);
        velocities.accelerations[index] = path.termAs(2);
        if (const std::optional<StoppingFit>& stop = stops[index]) {
            const Estimate own = path.deceleration();
            const double doubt = std::max({std::hypot(shared.scatter, shared.mean.uncertainty), own.uncertainty,
                                           own.value - plainlySeen * own.uncertainty});
            // A slow cart stops within a few points, so the length of its way tells more than its shape does.
            std::vector<Vec2> whole(path.samples.begin(), path.samples.end());
            const std::optional<double> start = placeAtImpact(paths, index - 2, site.time);
            whole.insert(whole.begin(), start ? 1 : 0, {site.time, start.value_or(0)});
            const StoppingFit joined(whole, site.time);
            const bool isContinuous = joined.squares() - stop->squares() < std::pow(2 * path.noise, 2);
            velocity =
                (isContinuous ? joined : *stop).startingVelocity(path.noise, {std::max(0.0, shared.mean.value), doubt});
            velocities.positions[index].value = stop->startingPosition();
        }
        velocities.values[index] = velocity.value;
        addOwnError(velocities, index, velocity.uncertainty);
        velocities.residuals.insert(velocities.residuals.end(), path.residuals.begin(), path.residuals.end());
    }
    allowForFriction(velocities, paths, shared);
    allowForDrag(velocities, paths);
    return velocities;
}

Estimate ImpactVelocities::derive(const Formula& formula) const
{
    Estimate result = {formula(values)};
    for (const Values& error : errors) {
        Values moved = {};
        std::ranges::transform(values, error, moved.begin(), std::plus());
        result.uncertainty = std::hypot(result.uncertainty, formula(moved) - result.value);
    }
    return result;
}

} // namespace carom
