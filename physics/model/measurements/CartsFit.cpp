#include "physics/model/measurements/Fit.h"
#include "physics/model/measurements/LeastSquares.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace carom {
namespace {

/// The velocities of the two carts before the collision, and then after it.
struct CartVelocities {
    std::array<Estimate, 4> all;

    double change(std::size_t cart) const { return all[2 + cart].value - all[cart].value; }
    double changeError(std::size_t cart) const { return std::hypot(all[2 + cart].uncertainty, all[cart].uncertainty); }

    /// A function of the four velocities, with their errors propagated.
    Estimate derive(const std::function<double(const std::array<double, 4>&)>& formula) const
    {
        std::array<double, 4> values{};
        std::ranges::transform(all, values.begin(), &Estimate::value);
        Estimate result = {formula(values)};
        for (std::size_t index = 0; index < all.size(); ++index) {
            std::array<double, 4> moved = values;
            moved[index] += all[index].uncertainty;
            result.uncertainty = std::hypot(result.uncertainty, formula(moved) - result.value);
        }
        return result;
    }
};

double restitutionOfVelocities(const std::array<double, 4>& v)
{
    return (v[3] - v[2]) / (v[0] - v[1]);
}

/// The stretches of time, before and after the contact, in which both carts move freely.
using FreeStretches = std::array<Range, 2>;

class CartsFitter {
public:
    CartsFitter(Samples first, Samples second)
        : m_carts{withoutGlitches(first), withoutGlitches(second)}
        , m_noise{noiseOf(first), noiseOf(second)}
        , m_record{std::max(first.front().x, second.front().x), std::min(first.back().x, second.back().x)}
        , m_step(std::max(usualStep(first), usualStep(second)))
    {
    }

    Fit fit(const FitRequest& request)
    {
        // Two sensors that face each other count positions in opposite directions.
        double secondDirection = 1;
        if (!findCollision()) {
            secondDirection = -1;
            for (Vec2& point : m_carts[1])
                point.y = -point.y;
            if (!findCollision())
                refuse();
        }
        const FreeStretches stretches = findStretches(request);
        const std::optional<CartVelocities> whole = velocitiesIn(stretches);
        if (!whole || !isCollision(*whole))
            refuse();

        // The effect of the window: take only the half that is nearer to the collision, or let the carts slow down.
        const FreeStretches nearer = {Range{(stretches[0].low + stretches[0].high) / 2, stretches[0].high},
                                      Range{stretches[1].low, (stretches[1].low + stretches[1].high) / 2}};
        const std::optional<CartVelocities> atContact = velocitiesAtContact(stretches);
        const std::array<std::optional<CartVelocities>, 2> others = {velocitiesIn(nearer), atContact};
        const auto measure = [&](const std::function<double(const std::array<double, 4>&)>& formula) {
            const Estimate formal = whole->derive(formula);
            double windowEffect = 0;
            for (const std::optional<CartVelocities>& other : others) {
                if (other)
                    windowEffect = std::max(windowEffect, excessDifference(other->derive(formula), formal));
            }
            // Friction too weak to show in the points still bends the result, by as much as the parabolas leave open.
            const double noise = std::max(formal.uncertainty, atContact ? atContact->derive(formula).uncertainty : 0);
            return Estimate{formal.value, std::hypot(noise, largestChangeToUncertainty * windowEffect)};
        };

        Fit result = {.request = {},
                      .window = {stretches[0].low, stretches[1].high},
                      .restitution = measure(restitutionOfVelocities),
                      .motion = {}};
        FittedCollision collision = {.time = m_contact, .secondDirection = secondDirection};
        std::vector<double> residuals;
        for (std::size_t cart = 0; cart < 2; ++cart) {
            collision.before[cart] = measure([cart](const std::array<double, 4>& v) { return v[cart]; });
            collision.after[cart] = measure([cart](const std::array<double, 4>& v) { return v[2 + cart]; });
            collision.positions[cart] = lineOf(cart, stretches[0]).at(m_contact) * (cart == 0 ? 1 : secondDirection);
            for (const Range stretch : stretches) {
                const std::vector<double> own = residualsOf(cart, stretch);
                residuals.insert(residuals.end(), own.begin(), own.end());
            }
        }
        result.points = residuals.size();
        result.rms = rootMeanSquare(residuals);
        if (secondDirection < 0)
            result.notes.append(Fit::tr(
                "The two positions seem to be counted in opposite directions, so the second was turned round."));

        if (const std::vector<Kilograms>& m = request.masses; !m.empty()) {
            collision.energyKept = measure([&](const std::array<double, 4>& v) {
                return (m[0] * v[2] * v[2] + m[1] * v[3] * v[3]) / (m[0] * v[0] * v[0] + m[1] * v[1] * v[1]);
            });
            const Estimate momentum =
                measure([&](const std::array<double, 4>& v) { return m[0] * v[0] + m[1] * v[1]; });
            constexpr double clearOfZero = 3;
            if (std::abs(momentum.value) > clearOfZero * momentum.uncertainty)
                collision.momentumKept = measure([&](const std::array<double, 4>& v) {
                    return (m[0] * v[2] + m[1] * v[3]) / (m[0] * v[0] + m[1] * v[1]);
                });
            else
                result.notes.append(Fit::tr("The total momentum is nearly zero, so no share of it can be given."));
        }
        result.motion = collision;
        return result;
    }

private:
    [[noreturn]] static void refuse()
    {
        throw InputError(Fit::tr("No collision was found. The carts must approach each other at steady speeds and both "
                                 "change their velocity at one instant, with at least three points before and after."));
    }

    static Seconds usualStep(Samples samples)
    {
        std::vector<double> steps;
        for (std::size_t index = 1; index < samples.size(); ++index)
            steps.push_back(samples[index].x - samples[index - 1].x);
        // Times that are rounded coarsely repeat, and then the mean step is the true one.
        const Seconds median = medianOf(std::move(steps));
        return median > 0 ? median : (samples.back().x - samples.front().x) / static_cast<double>(samples.size());
    }

    /// Leaves out points that jump far from their neighbours, as where a sensor hears a false echo or loses its marker.
    static std::vector<Vec2> withoutGlitches(Samples samples)
    {
        constexpr std::size_t reach = 3;
        const double noise = noiseOf(samples);
        std::vector<Vec2> kept;
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const Samples near = samples.subspan(
                std::min(std::max(index, reach) - reach, samples.size() - 2 * reach - 1), 2 * reach + 1);
            std::array<double, 2 * reach + 1> values{};
            std::ranges::transform(near, values.begin(), &Vec2::y);
            std::ranges::sort(values);
            const double spread = values[reach + 1] - values[reach - 1];
            if (std::abs(samples[index].y - values[reach]) <= 4 * spread + 8 * noise)
                kept.push_back(samples[index]);
        }
        return kept;
    }

    Line lineOf(std::size_t cart, Range time) const { return Line::through(samplesIn(m_carts[cart], time)); }

    std::vector<double> residualsOf(std::size_t cart, Range time) const
    {
        const Line line = lineOf(cart, time);
        std::vector<double> residuals;
        for (const Vec2 point : samplesIn(m_carts[cart], time))
            residuals.push_back(point.y - line.at(point.x));
        return residuals;
    }

    std::optional<CartVelocities> velocitiesIn(const FreeStretches& stretches) const
    {
        CartVelocities velocities;
        for (std::size_t index = 0; index < velocities.all.size(); ++index) {
            const std::size_t cart = index % 2;
            const Line line = lineOf(cart, stretches[index / 2]);
            if (line.count < 3 || line.sumOfSquaredTimes <= 0)
                return std::nullopt;
            const double noise = line.deviation * errorInflation(residualsOf(cart, stretches[index / 2]), 2);
            velocities.all[index] = {line.slope, line.slopeError(std::max(noise, m_noise[cart]))};
        }
        return velocities;
    }

    /// From parabolas, which allow for friction and a tilted track.
    std::optional<CartVelocities> velocitiesAtContact(const FreeStretches& stretches) const
    {
        constexpr std::size_t maxPoints = 5000;
        CartVelocities velocities;
        for (std::size_t index = 0; index < velocities.all.size(); ++index) {
            const std::vector<Vec2> samples = thinned(samplesIn(m_carts[index % 2], stretches[index / 2]), maxPoints);
            const Line line = Line::through(samples);
            const double scale = std::abs(line.slope) + line.deviation + 1e-9;
            const LeastSquares parabola = LeastSquares::solve(
                {{0, scale}, {line.slope, scale}, {0, scale}}, samples.size(),
                [&](std::span<const double> p, std::span<double> residuals) {
                    for (std::size_t point = 0; point < samples.size(); ++point) {
                        const Seconds time = samples[point].x - m_contact;
                        residuals[point] = samples[point].y - line.at(m_contact) - (p[0] + time * (p[1] + time * p[2]));
                    }
                });
            if (!parabola.isDetermined)
                return std::nullopt;
            velocities.all[index] = {parabola.parameters[1],
                                     std::max(parabola.errorOf(1), parabola.unitErrors[1] * m_noise[index % 2])};
        }
        return velocities;
    }

    /// In a collision the two velocities change in opposite directions, and the carts part no faster than they met.
    /// A push by hand, or a bounce off the end of the track, fails one of these.
    static bool isCollision(const CartVelocities& velocities)
    {
        const Estimate restitution = velocities.derive(restitutionOfVelocities);
        constexpr double slack = 0.2;
        return velocities.change(0) * velocities.change(1) < 0 && restitution.value > -slack
               && restitution.value < 1 + slack && restitution.uncertainty < slack && strengthOf(velocities) > 0;
    }

    /// The product of the two changes of velocity, as far as they stand clear of their errors.
    static double strengthOf(const CartVelocities& velocities)
    {
        constexpr double significant = 4;
        const auto clearChange = [&](std::size_t cart) {
            return std::max(0.0, std::abs(velocities.change(cart)) - significant * velocities.changeError(cart));
        };
        return clearChange(0) * clearChange(1);
    }

    FreeStretches around(Seconds contact, Seconds gap, Seconds length) const
    {
        return {Range{std::max(m_record.low, contact - gap - length), contact - gap},
                Range{contact + gap, std::min(m_record.high, contact + gap + length)}};
    }

    /// Slides a pair of short stretches along the record, and longer ones if the noise hides the collision from those.
    bool findCollision()
    {
        constexpr Seconds shortest = 0.12;
        const Seconds duration = m_record.high - m_record.low;
        if (duration <= 0 || m_step <= 0)
            return false;
        const double points = static_cast<double>(m_carts[0].size());
        for (m_length = std::max(std::min(shortest, duration / 4), 4.5 * m_step); m_length < duration; m_length *= 2) {
            double strongest = 0;
            // Each trial time is that of a point, so that a long pause in the record costs nothing.
            const std::size_t trials = static_cast<std::size_t>(std::min(points, 8 * points * m_step / m_length));
            for (const Vec2 point : thinned(m_carts[0], trials)) {
                const std::optional<CartVelocities> velocities = velocitiesIn(around(point.x, m_length / 8, m_length));
                if (velocities && isCollision(*velocities) && strengthOf(*velocities) > strongest) {
                    strongest = strengthOf(*velocities);
                    m_contact = point.x;
                }
            }
            if (strongest > 0)
                return true;
        }
        return false;
    }

    /// Moves `m_contact` to where the lines of the carts' distance meet. Returns the change of their relative velocity,
    /// and half the duration of the contact.
    std::pair<double, Seconds> locateContact(const FreeStretches& stretches)
    {
        const auto distanceIn = [&](Range stretch, Seconds time) {
            return lineOf(1, stretch).at(time) - lineOf(0, stretch).at(time);
        };
        const auto speedIn = [&](Range stretch) { return lineOf(1, stretch).slope - lineOf(0, stretch).slope; };
        const double change = speedIn(stretches[1]) - speedIn(stretches[0]);
        const Seconds step = (distanceIn(stretches[0], m_contact) - distanceIn(stretches[1], m_contact)) / change;
        if (!(std::abs(step) < m_length))
            return {change, 0};
        m_contact += step;

        // A steady force that acts for a time τ rounds the corner off by Δv τ / 8.
        const Range corner = {m_contact - m_step, m_contact + m_step};
        double rounding = 0;
        for (std::size_t cart = 0; cart < 2; ++cart) {
            const Samples near = samplesIn(m_carts[cart], corner);
            for (const Vec2 point : near) {
                const double offset = point.y - lineOf(cart, stretches[point.x < m_contact ? 0 : 1]).at(point.x);
                rounding += (cart == 0 ? -offset : offset) / static_cast<double>(near.size());
            }
        }
        return {change, std::clamp(4 * rounding / change, 0.0, m_length)};
    }

    /// Leaves out the contact, and then goes outwards for as long as both carts keep to straight lines.
    FreeStretches findStretches(const FitRequest& request)
    {
        Seconds gap = m_length / 8;
        double change = 0;
        for (int pass = 0; pass < 3; ++pass) {
            const FreeStretches near = around(m_contact, gap, m_length);
            if (!velocitiesIn(near))
                break;
            const auto [found, halfContact] = locateContact(near);
            change = std::abs(found);
            // A real force swells and fades, which makes the contact half as long again; then the carts ring a little.
            const Seconds room = std::min(m_contact - m_record.low, m_record.high - m_contact) / 3;
            gap = std::min(room, std::max(2 * halfContact, m_step / 4));
        }

        FreeStretches stretches = around(m_contact, gap, m_length);
        for (std::size_t side = 0; side < 2; ++side) {
            // Friction bends a line by 0.1 % of the way when it changes the speed by about 3 %. An end of the window
            // that the user chose is kept unless something plainly happens before it.
            const double share = (side == 0 ? request.from : request.to) ? 0.01 : 0.001;
            for (Seconds length = m_length; stretches[side].low > m_record.low && stretches[side].high < m_record.high;
                 length *= 1.15) {
                const Range longer = around(m_contact, gap, length)[side];
                const auto isStraight = [&](std::size_t cart) {
                    const double tolerance = 1.5 * m_noise[cart] + share * change * length;
                    // A new event shows first at the far end.
                    const std::vector<double> residuals = residualsOf(cart, longer);
                    const double atEnd = residuals.empty() ? 0 : side == 0 ? residuals.front() : residuals.back();
                    return rootMeanSquare(residuals) <= tolerance && std::abs(atEnd) <= 3 * tolerance;
                };
                if (!isStraight(0) || !isStraight(1))
                    break;
                stretches[side] = longer;
            }
        }
        if (velocitiesIn(stretches))
            locateContact(stretches);
        return stretches;
    }

    std::array<std::vector<Vec2>, 2> m_carts;
    std::array<double, 2> m_noise;
    Range m_record; ///< The time in which both carts were measured.
    Seconds m_step;
    Seconds m_length = 0; ///< Of the stretches that showed the collision.
    Seconds m_contact = 0;
};

} // namespace

Fit fitCarts(Samples first, Samples second, const FitRequest& request)
{
    constexpr std::size_t maxPoints = 100'000;
    return CartsFitter(thinned(first, maxPoints), thinned(second, maxPoints)).fit(request);
}

} // namespace carom
