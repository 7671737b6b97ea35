#include "physics/model/measurements/Resolution.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace carom {

namespace {

bool areWholeStepsApart(Samples samples, Seconds step, Seconds tolerance)
{
    return std::ranges::adjacent_find(
               samples, [&](Vec2 one, Vec2 next) { return std::abs(std::remainder(next.x - one.x, step)) > tolerance; })
           == samples.end();
}

std::vector<Seconds> stepsBetween(Samples samples)
{
    std::vector<Seconds> steps;
    for (std::size_t index = 1; index < samples.size(); ++index)
        steps.push_back(samples[index].x - samples[index - 1].x);
    return steps;
}

} // namespace

double lastDigitOfValues(std::span<const double> values, double finest)
{
    constexpr int maxDecimals = 6;
    for (int decimals = 0; decimals <= maxDecimals; ++decimals) {
        const double digit = std::pow(10.0, -decimals);
        if (std::ranges::all_of(values,
                                [=](double value) { return std::abs(std::remainder(value, digit)) <= digit * 1e-4; }))
            return digit;
    }
    return finest;
}

Seconds timeResolutionOf(Samples samples)
{
    const Seconds digit = lastDigitOfValues(stepsBetween(samples), 0);
    // The difference of two rounded times is off by less than one digit.
    const Seconds tolerance = std::max(0.99 * digit, 1e-6);
    for (const double rate : {10.0, 20.0, 24.0, 25.0, 30.0, 29.97, 50.0, 60.0, 59.94, 120.0, 240.0}) {
        constexpr double maxChance = 0.05; // That times without this step would all pass.
        const double chance = std::pow(2 * tolerance * rate, static_cast<double>(samples.size() - 1));
        if (chance < maxChance && areWholeStepsApart(samples, 1 / rate, tolerance))
            return 1 / rate;
    }
    return digit;
}

std::vector<Vec2> withEvenTimes(Samples samples)
{
    std::vector<Vec2> even(samples.begin(), samples.end());
    const std::vector<Seconds> steps = stepsBetween(samples);
    const Seconds digit = lastDigitOfValues(steps, 0);
    // The longer steps are those over lost frames.
    std::vector<Seconds> single = steps;
    std::erase_if(single, [longest = medianOf(steps) + 1.01 * digit](Seconds step) { return step > longest; });
    const Seconds step = std::accumulate(single.begin(), single.end(), 0.0) / static_cast<double>(single.size());
    if (digit == 0 || !(step > 0))
        return even;

    // Each time against the number of its tick. A clock that ticks faster than the last digit repeats its times.
    const bool repeatsTimes = std::ranges::min(steps) == 0;
    std::vector<Vec2> ticks = {{0, samples.front().x}};
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const double count = repeatsTimes ? 1 : std::max(1.0, std::round(steps[index - 1] / step));
        ticks.push_back({ticks.back().x + count, samples[index].x});
    }
    const Line clock = Line::through(ticks);
    const auto isOff = [&](Vec2 tick) { return std::abs(tick.y - clock.at(tick.x)) > 0.6 * digit; };
    if (std::ranges::none_of(ticks, isOff) && clock.deviation > digit * 1e-3) {
        for (std::size_t index = 0; index < even.size(); ++index)
            even[index].x = clock.at(ticks[index].x);
    }
    return even;
}

} // namespace carom
