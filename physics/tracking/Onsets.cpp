#include "physics/tracking/Onsets.h"

#include "physics/tracking/Picture.h"

#include <functional>
#include <numbers>
#include <numeric>

namespace carom::tracking {
namespace {

/// Faster bounces run together, and a real ball's e changes so much by then that they would tell nothing more.
constexpr Seconds shortestFlight = 0.03;
constexpr Seconds longestFlight = 2.5;

struct ImpactSeries {
    std::vector<std::size_t> members;
    double evidence = 0; ///< The logarithm of the odds that it is a ball and not chance.
};

class SeriesSearch {
public:
    explicit SeriesSearch(std::span<const Onset> onsets)
        : m_onsets(onsets)
    {
        // The chance that an onset lies at a given time is judged from how many around it are about as loud or louder.
        constexpr Seconds around = 4;
        for (const Onset& onset : onsets) {
            const auto first = std::ranges::lower_bound(onsets, onset.time - around, {}, &Onset::time);
            const auto end = std::ranges::lower_bound(onsets, onset.time + around, {}, &Onset::time);
            m_ranks.push_back(static_cast<double>(
                std::count_if(first, end, [&](const Onset& other) { return other.power >= onset.power / 1.5; })));
            m_densities.push_back(m_ranks.back() / std::max(around / 2, end[-1].time - first->time));
        }
    }

    ImpactSeries best() const
    {
        // A series begins with three of the louder onsets.
        constexpr double lowestRank = 40;
        std::vector<std::size_t> loud;
        for (std::size_t index = 0; index < m_onsets.size(); ++index) {
            if (m_ranks[index] <= lowestRank)
                loud.push_back(index);
        }
        ImpactSeries best;
        for (auto first = loud.begin(); first != loud.end(); ++first) {
            for (auto second = first + 1; second != loud.end() && between(*first, *second) < longestFlight; ++second) {
                const Seconds flight = between(*first, *second);
                for (auto third = second + 1; third != loud.end() && between(*second, *third) < flight; ++third) {
                    constexpr double leastRatio = 0.3;
                    if (between(*second, *third) < std::max(shortestFlight, leastRatio * flight))
                        continue;
                    if (ImpactSeries series = grow({*first, *second, *third}); series.evidence > best.evidence)
                        best = std::move(series);
                }
            }
        }
        return best;
    }

private:
    Seconds between(std::size_t from, std::size_t to) const { return m_onsets[to].time - m_onsets[from].time; }

    /// One impact is about as loud as the one before, or a little softer.
    double loudnessCost(std::size_t from, std::size_t to) const
    {
        const double change = std::log(m_onsets[to].power / m_onsets[from].power) + 0.3;
        return std::log1p(std::pow(change / 1.5, 2));
    }

    ImpactSeries grow(std::vector<std::size_t> members) const
    {
        const Seconds firstFlight = between(members[0], members[1]);
        Seconds flight = between(members[1], members[2]);
        double ratio = flight / firstFlight;
        // Any three times would do, so they count for no more than the odds of picking them.
        double evidence = -std::log(m_ranks[members[0]]) - std::log(m_densities[members[1]] * 3 * firstFlight)
                          - std::log(m_densities[members[2]] * 0.7 * firstFlight) - loudnessCost(members[0], members[1])
                          - loudnessCost(members[1], members[2]);
        ImpactSeries best;
        std::size_t bestCount = 0;
        double scatter = 0.015; // Of the flights, as a share. It is learnt as the series grows.
        while (flight * ratio > shortestFlight) {
            const std::size_t last = members.back();
            std::size_t next = last;
            double gain = -2;
            bool skips = false;
            // One impact may have been drowned, so the one after it is looked for too.
            for (const bool skipping : {false, true}) {
                const Seconds expected = flight * ratio * (skipping ? 1 + ratio : 1);
                const Seconds width = (skipping ? 1.5 : 1) * (scatter * expected + 0.0007);
                auto onset =
                    std::ranges::lower_bound(m_onsets, m_onsets[last].time + expected - 5 * width, {}, &Onset::time);
                for (; onset != m_onsets.end() && onset->time < m_onsets[last].time + expected + 5 * width; ++onset) {
                    const std::size_t index = static_cast<std::size_t>(onset - m_onsets.begin());
                    // Student's distribution with three degrees of freedom.
                    const double likelihood =
                        0.37 / width / std::pow(1 + std::pow((between(last, index) - expected) / width, 2) / 3, 2);
                    const double own =
                        std::log(likelihood / m_densities[index]) - loudnessCost(last, index) - (skipping ? 3 : 0);
                    if (index > last && own > gain) {
                        gain = own;
                        next = index;
                        skips = skipping;
                    }
                }
            }
            if (next == last)
                break;
            const Seconds measured = skips ? between(last, next) * ratio / (1 + ratio) : between(last, next);
            const double own = skips ? std::sqrt(measured / flight) : measured / flight;
            scatter = std::clamp(std::lerp(scatter, std::abs(own / ratio - 1), 0.25), 0.005, 0.04);
            ratio = std::lerp(ratio, own, std::max(0.25, 1 / static_cast<double>(members.size() - 1)));
            flight = measured;
            members.push_back(next);
            evidence += gain;
            // A clock's ticks and a walker's steps do not get faster.
            constexpr double clearlyShorter = 0.85;
            if (evidence > best.evidence && flight < clearlyShorter * firstFlight) {
                best.evidence = evidence;
                bestCount = members.size();
            }
        }
        members.resize(bestCount);
        best.members = std::move(members);
        return best;
    }

    std::span<const Onset> m_onsets;
    std::vector<double> m_ranks;
    std::vector<double> m_densities; ///< In onsets a second.
};

} // namespace

void Envelope::add(std::span<const float> samples)
{
    // Two high-pass filters of the first order.
    constexpr double cutOff = 1200; // In Hz.
    constexpr double rate = 2 * std::numbers::pi * cutOff / (sampleRate + 2 * std::numbers::pi * cutOff);
    constexpr int samplesInStep = sampleRate / 1000;
    constexpr double aboveDenormals = 1e-12;
    for (const float stored : samples) {
        const float sample = std::isfinite(stored) ? std::clamp(stored, -4.0F, 4.0F) : 0;
        m_low += rate * (sample - m_low) + aboveDenormals;
        m_lower += rate * (sample - m_low - m_lower);
        m_power += std::pow(sample - m_low - m_lower, 2);
        m_peak = std::max(m_peak, std::abs(sample));
        if (++m_count == samplesInStep) {
            m_peaks.push_back(m_peak);
            m_powers.push_back(static_cast<float>(m_power / samplesInStep));
            m_count = 0;
            m_power = m_peak = 0;
        }
    }
}

std::vector<Onset> onsetsIn(const Envelope& envelope)
{
    // An onset is louder than any of the 12 ms before it, which span a period of the deepest voice.
    constexpr std::ptrdiff_t memory = 12;
    constexpr std::ptrdiff_t attack = 3;
    constexpr double leastRise = 2.5;
    constexpr double silence = 1e-9;
    const std::vector<float>& powers = envelope.powers();
    const auto meanFrom = [](auto step) { return std::accumulate(step, step + attack, 0.0) / attack; };
    std::vector<Onset> onsets;
    for (std::ptrdiff_t index = attack + 1; index + 3 * attack < std::ssize(powers); ++index) {
        const auto step = powers.begin() + index;
        if (meanFrom(step) < leastRise * meanFrom(step - attack - 1))
            continue;
        double before = silence;
        for (std::ptrdiff_t back = attack + 1; back <= std::min(index, memory + attack); ++back)
            before = std::max(before, meanFrom(step - back));
        if (meanFrom(step) < leastRise * before)
            continue;
        // Its time is where it has risen by a quarter, which does not depend on how loud it is.
        const double peak = *std::max_element(step, step + 3 * attack);
        const double level = before + (peak - before) / 4;
        const auto risen = std::find_if(step, step + 3 * attack, [level](float power) { return power >= level; });
        const double part = std::clamp((level - risen[-1]) / std::max<double>(silence, *risen - risen[-1]), 0.0, 1.0);
        const Onset onset = {Envelope::step * (static_cast<double>(risen - powers.begin()) + part - 0.5),
                             peak - before};
        // Compression spreads a faint copy of a click over the few milliseconds before it.
        if (onsets.empty() || onset.time - onsets.back().time > shortestFlight / 2)
            onsets.push_back(onset);
        else if (onset.power > 2 * onsets.back().power)
            onsets.back() = onset;
    }
    return onsets;
}

std::vector<Seconds> bouncesAmong(std::span<const Onset> onsets)
{
    const ImpactSeries series = SeriesSearch(onsets).best();
    // A long recording has more chances to hold such a series by accident.
    const double convincing = 1 + std::log1p(static_cast<double>(onsets.size()));
    std::vector<Seconds> times;
    if (series.evidence > convincing) {
        for (const std::size_t member : series.members)
            times.push_back(onsets[member].time);
    }
    return times;
}

} // namespace carom::tracking
