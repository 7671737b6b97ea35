#include "physics/model/measurements/CollisionSearch.h"

#include "physics/model/measurements/PolynomialFit.h"
#include "physics/model/measurements/StoppingFit.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace carom {

namespace {

Seconds usualStepOf(Samples samples)
{
    std::vector<double> steps;
    for (std::size_t index = 1; index < samples.size(); ++index)
        steps.push_back(samples[index].x - samples[index - 1].x);
    // Times that are rounded coarsely repeat, and then the mean step is the true one.
    const Seconds median = medianOf(std::move(steps));
    return median > 0 ? median : (samples.back().x - samples.front().x) / static_cast<double>(samples.size());
}

} // namespace

double noiseLike(double lastingError, std::size_t count)
{
    // However many points a path has, such errors leave it only a few independent parts.
    constexpr double independentParts = 8;
    return lastingError * std::sqrt(static_cast<double>(count) / independentParts);
}

std::vector<Vec2> withoutGlitches(Samples samples)
{
    constexpr std::size_t reach = 3;
    if (samples.size() <= 2 * reach)
        return {samples.begin(), samples.end()};
    const double noise = noiseOf(samples);
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Samples near =
            samples.subspan(std::min(std::max(index, reach) - reach, samples.size() - 2 * reach - 1), 2 * reach + 1);
        std::array<double, 2 * reach + 1> values{};
        std::ranges::transform(near, values.begin(), &Vec2::y);
        std::ranges::sort(values);
        const double spread = values[reach + 1] - values[reach - 1];
        if (std::abs(samples[index].y - values[reach]) <= 4 * spread + 8 * noise)
            kept.push_back(samples[index]);
    }
    return kept;
}

CollisionSearch::CollisionSearch(Samples first, Samples second, const FitRequest& request, double lastingError)
    : m_carts{withoutGlitches(first), withoutGlitches(second)}
    , m_noise{noiseOf(first), noiseOf(second)}
    , m_lastingError(lastingError)
    , m_isEndChosen{request.from.has_value(), request.to.has_value()}
    , m_record{std::max(first.front().x, second.front().x), std::min(first.back().x, second.back().x)}
    , m_step(std::max(usualStepOf(first), usualStepOf(second)))
{
}

std::vector<Seconds> CollisionSearch::scales() const
{
    constexpr Seconds shortest = 0.12;
    constexpr double fewestSteps = 5.5;
    const Seconds duration = m_record.high - m_record.low;
    std::vector<Seconds> lengths;
    Seconds length = std::max(std::min(shortest, duration / 4), fewestSteps * m_step);
    while (m_step > 0 && length < duration) {
        lengths.push_back(length);
        length *= 2;
    }
    return lengths;
}

std::array<Range, 2> CollisionSearch::around(Seconds contact, Seconds gap, Seconds length) const
{
    return {Range{std::max(m_record.low, contact - gap - length), contact - gap},
            Range{contact + gap, std::min(m_record.high, contact + gap + length)}};
}

/// The product of the two changes of velocity as far as they stand clear of their errors, if their senses differ.
double CollisionSearch::strengthAt(Seconds time, Seconds scale) const
{
    constexpr double significant = 4;
    const std::array<Range, 2> stretches = around(time, scale / 8, scale);
    std::array<double, 2> changes = {};
    double strength = 1;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        double error = 0;
        for (std::size_t side = 0; side < 2; ++side) {
            const Line line = Line::through(samplesIn(m_carts[cart], stretches[side]));
            if (line.count < 3 || line.sumOfSquaredTimes <= 0)
                return 0;
            changes[cart] += side == 0 ? -line.slope : line.slope;
            error = std::hypot(error, line.slopeError(std::max(line.deviation, m_noise[cart])));
        }
        strength *= std::max(0.0, std::abs(changes[cart]) - significant * error);
    }
    return changes[0] * changes[1] < 0 ? strength : 0;
}

std::vector<Seconds> CollisionSearch::kinks(Seconds scale) const
{
    // Each trial time is that of a point, so that a long pause in the record costs nothing.
    const double points = static_cast<double>(m_carts[0].size());
    std::vector<Vec2> trials =
        thinned(m_carts[0], static_cast<std::size_t>(std::min(points, 8 * points * m_step / scale)));
    for (Vec2& trial : trials)
        trial.y = strengthAt(trial.x, scale);
    std::ranges::stable_sort(trials, std::greater(), &Vec2::y);
    // The release of both carts and their catch may each be stronger than the collision.
    constexpr std::size_t maxKinks = 6;
    std::vector<Seconds> times;
    for (const Vec2 trial : trials) {
        if (!(trial.y > 0) || times.size() == maxKinks)
            break;
        if (std::ranges::none_of(times, [&](Seconds time) { return std::abs(time - trial.x) < 1.5 * scale; }))
            times.push_back(trial.x);
    }
    return times;
}

double CollisionSearch::locateContact(CollisionSite& site, Seconds scale, bool allowsForFriction) const
{
    // A cart's position on one side of the contact, continued to any time.
    std::array<std::array<std::function<double(Seconds)>, 2>, 2> paths;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Samples samples = samplesIn(m_carts[cart], site.stretches[side]);
            if (samples.size() < 3)
                return 0;
            if (allowsForFriction)
                paths[cart][side] = std::bind_front(&PolynomialFit::parabolaAt, PolynomialFit(samples, site.time));
            else
                paths[cart][side] = std::bind_front(&Line::at, Line::through(samples));
        }
    }
    const auto jumpAt = [&](Seconds time) {
        return paths[1][1](time) - paths[0][1](time) - paths[1][0](time) + paths[0][0](time);
    };
    const double change = (jumpAt(site.time + m_step) - jumpAt(site.time - m_step)) / (2 * m_step);
    const Seconds correction = -jumpAt(site.time) / change;
    if (!(std::abs(correction) < scale))
        return 0;
    site.time += correction;

    // A steady force that acts for a time τ rounds the corner off by Δv (τ/2 − |t|)² / 2τ at the time t from its
    // middle. The points that are nearest to the middle are solved for τ.
    double rounding = 0;
    double roundingError = 0;
    Seconds distance = 0;
    const Seconds reach = std::max(0.6 * m_step, site.contactDuration / 10);
    for (std::size_t cart = 0; cart < 2; ++cart) {
        const Samples near = samplesIn(m_carts[cart], {site.time - reach, site.time + reach});
        for (const Vec2 point : near) {
            const double offset = point.y - paths[cart][point.x < site.time ? 0 : 1](point.x);
            rounding += (cart == 0 ? -offset : offset) / static_cast<double>(near.size());
            roundingError = std::hypot(roundingError, m_noise[cart] / static_cast<double>(near.size()));
            distance += std::abs(point.x - site.time) / static_cast<double>(2 * near.size());
        }
    }
    const Seconds lag = std::max(0.0, rounding / change);
    site.contactDuration =
        lag * std::abs(change) > 2 * roundingError ? 2 * distance + 4 * lag + 4 * std::sqrt(lag * (lag + distance)) : 0;
    return std::abs(change);
}

Seconds CollisionSearch::roomOn(std::size_t side, Seconds contact) const
{
    return side == 0 ? contact - m_record.low : m_record.high - contact;
}

/// A real force swells and fades, which makes the contact half as long again as a steady one would be.
Seconds CollisionSearch::gapFor(const CollisionSite& site) const
{
    const Seconds room = std::min(roomOn(0, site.time), roomOn(1, site.time));
    return std::min(room / 3, std::max(0.8 * site.contactDuration, m_step / 4));
}

std::optional<CollisionSearch::StretchErrors> CollisionSearch::errorsIfFree(Range stretch, Seconds contact,
                                                                            double tolerance) const
{
    constexpr std::size_t maxPoints = 600;
    const bool isAfter = stretch.low > contact;
    StretchErrors errors;
    for (std::size_t cart = 0; cart < 2; ++cart) {
        const std::vector<Vec2> samples = thinned(samplesIn(m_carts[cart], stretch), maxPoints);
        const PolynomialFit fit(samples, contact);
        if (!fit.hasParabola())
            return std::nullopt;
        const double usualNoise = std::max(m_noise[cart], noiseLike(m_lastingError, samples.size()));
        errors.fromNoise = std::hypot(errors.fromNoise, fit.parabolaDerivative(1, usualNoise).uncertainty);
        // Errors of timing make a cart that moves noisier than one that rests.
        const double noise = std::max(usualNoise, noiseOf(samples));
        // Noise alone gives the cubic and the quartic term more than this once in 3,000 times.
        const double ofNoise = 16 * noise * noise;
        const double allowed = ofNoise + static_cast<double>(samples.size()) * tolerance * tolerance;
        const double bend = std::pow(fit.amplitude(3), 2) + std::pow(fit.amplitude(4), 2);
        // A wobble averages out, so it may be far larger than a bend. A new event shows first at the far end.
        const double scatter = 2 * noise + 5 * tolerance;
        const auto liesClose = [&](const std::vector<double>& residuals) {
            return rootMeanSquare(residuals) <= scatter
                   && std::abs(isAfter ? residuals.back() : residuals.front()) <= 2 * scatter;
        };
        double unexplained = liesClose(fit.parabolaResiduals()) ? bend : std::numeric_limits<double>::infinity();
        if (isAfter && unexplained > ofNoise) {
            if (const StoppingFit stopping(samples, contact); liesClose(stopping.residuals()))
                unexplained = std::min(unexplained, stopping.squares() - (fit.parabolaSquares() - bend));
        }
        if (unexplained > allowed)
            return std::nullopt;
        errors.fromBend =
            std::hypot(errors.fromBend, std::sqrt(std::max(0.0, unexplained - ofNoise)) * fit.termDerivative(3, 1));
    }
    return errors;
}

std::optional<CollisionSearch::FreeStretch> CollisionSearch::longestStretch(const CollisionSite& site, std::size_t side,
                                                                            Seconds gap, Seconds scale,
                                                                            double tolerance) const
{
    constexpr double growth = 1.15;
    // Noise makes some lengths look bent, so only several in a row end the search.
    constexpr int maxFailures = 5;
    const Seconds room = roomOn(side, site.time) - gap;
    std::optional<FreeStretch> longest;
    Seconds length = scale;
    for (int failures = 0; failures < maxFailures; length *= growth) {
        const Range stretch = around(site.time, gap, length)[side];
        std::optional<StretchErrors> errors = errorsIfFree(stretch, site.time, tolerance * std::min(length, room));
        // Where errors last, further points add too little to be worth a bend, such as a camera's perspective gives.
        if (m_lastingError > 0 && errors && longest && errors->total() > longest->errors.total())
            errors.reset();
        failures = errors ? 0 : failures + 1;
        if (errors && length >= room)
            return FreeStretch{stretch, *errors, true};
        // Whatever ends the stretch begins before it stands out from the noise, so one step of growth is given back.
        if (errors)
            longest = {around(site.time, gap, std::max(scale, length / growth))[side], *errors};
        if (length >= room)
            break;
    }
    return longest;
}

bool CollisionSearch::reachesContact(const CollisionSite& site, std::size_t side, Range stretch, double change) const
{
    // Ringing shifts a marker by no more than the collision's change of velocity does in this time.
    const Seconds ringing = site.contactDuration / 10 + 0.0005;
    const Range nearest = around(site.time, gapFor(site), m_step)[side];
    for (std::size_t cart = 0; cart < 2; ++cart) {
        const PolynomialFit fit(samplesIn(m_carts[cart], stretch), site.time);
        const double noise = std::hypot(m_noise[cart], fit.parabolaDerivative(0, m_noise[cart]).uncertainty);
        for (const Vec2 point : samplesIn(m_carts[cart], nearest)) {
            if (std::abs(point.y - fit.parabolaAt(point.x)) > 3 * noise + change * ringing)
                return false;
        }
    }
    return true;
}

std::optional<Range> CollisionSearch::bestStretch(const CollisionSite& site, std::size_t side, Seconds scale,
                                                  double change) const
{
    // A bend by this share of the way changes the velocity at the stretch's end by 0.5 %. An end of the window that
    // the user chose is kept unless something plainly happens before it.
    constexpr double strictShare = 1.5e-4;
    constexpr double lenientShare = 10 * strictShare;
    // A glider rocks on its air cushion for about this long after a hit, so wider gaps are tried too.
    constexpr Seconds longestRinging = 0.25;
    const Seconds narrowest = gapFor(site);
    const Seconds widest = std::min(roomOn(side, site.time) / 2, std::max(3 * narrowest, longestRinging));
    // A wider gap may hide all the way that a slow body slides. Where errors last, a small gain does not justify that.
    const double clearlyLess = m_lastingError > 0 ? 0.5 : 1;
    for (const double share : {m_isEndChosen[side] ? lenientShare : strictShare, lenientShare}) {
        std::optional<FreeStretch> best;
        for (Seconds gap = narrowest;;
             gap = std::min(widest, std::max(1.6 * gap, gap + std::max(m_step, widest / 16)))) {
            const std::optional<FreeStretch> found = longestStretch(site, side, gap, scale, share * change);
            if (found && (!best || found->errors.total() < clearlyLess * best->errors.total())
                && (gap == narrowest || reachesContact(site, side, found->time, change)))
                best = found;
            if (gap >= widest || (found && found->endsWithRecord && found->errors.fromBend == 0))
                break;
        }
        if (best)
            return best->time;
    }
    return std::nullopt;
}

std::optional<CollisionSite> CollisionSearch::siteAt(Seconds kink, Seconds scale) const
{
    CollisionSite site = {.time = kink, .stretches = around(kink, scale / 8, scale), .lastingError = m_lastingError};
    double change = 0;
    // Short lines find the contact roughly. Each pass leaves more of it out of them.
    for (int pass = 0; pass < 3; ++pass) {
        change = locateContact(site, scale, false);
        if (!(change > 0) || !(gapFor(site) > 0))
            return std::nullopt;
        site.stretches = around(site.time, gapFor(site), scale);
    }
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t side = 0; side < 2; ++side) {
            const std::optional<Range> stretch = bestStretch(site, side, scale, change);
            if (!stretch)
                return std::nullopt;
            site.stretches[side] = *stretch;
        }
        change = locateContact(site, scale, true);
        if (!(change > 0) || !(gapFor(site) > 0))
            return std::nullopt;
    }
    // The last correction may have moved the contact into a stretch.
    site.stretches[0].high = std::min(site.stretches[0].high, site.time);
    site.stretches[1].low = std::max(site.stretches[1].low, site.time);
    return site;
}

} // namespace carom
