#include "physics/model/measurements/GateTrial.h"

#include <algorithm>

namespace carom {
namespace {

/// No body leaves a wall faster than it came.
bool gainsSpeed(const GateTrial& trial, std::size_t body)
{
    constexpr double beyondError = 1.15;
    return std::abs(trial.v[AfterA + body]) > beyondError * std::abs(trial.v[BeforeA + body]);
}

bool suggestsTwoCarts(const GateTrial& pair)
{
    constexpr double mostImbalance = 0.15;
    return gainsSpeed(pair, 0) != gainsSpeed(pair, 1)
           || (pair.isPossible() && std::abs(pair.imbalance()) < mostImbalance);
}

/// Carts that collide push each other apart. Without signs, one that hits a cart at rest may have rebounded.
bool mayBeTwoCarts(const GateTrial& pair)
{
    const auto pushApart = [](const GateTrial& one) {
        return one.isPossible() && one.sense() * (one.v[AfterA] - one.v[BeforeA]) < 0
               && one.sense() * (one.v[AfterB] - one.v[BeforeB]) > 0;
    };
    GateTrial rebounding = pair;
    rebounding.v[AfterA] *= -1;
    return pushApart(pair) || (!pair.hasSign() && pair.v[BeforeB] == 0 && pushApart(rebounding));
}

} // namespace

bool GateTrial::hasSign() const
{
    return std::ranges::min(v) < 0;
}

GateTrial bestSigned(const GateTrial& written, double imbalance)
{
    constexpr double mostImbalance = 0.2;
    imbalance = std::min(imbalance, mostImbalance);
    GateTrial best = written;
    for (unsigned signs = 1; signs < 8; ++signs) {
        GateTrial other = written;
        for (unsigned place = 1; place < 4; ++place)
            other.v[place] *= (signs >> (place - 1) & 1U) != 0 ? -1 : 1;
        if (other.isPossible() && std::abs(other.imbalance()) < imbalance) {
            imbalance = std::abs(other.imbalance());
            best = other;
        }
    }
    return best;
}

bool areRowsOfPairs(std::span<const GateTrial> rows)
{
    std::vector<GateTrial> pairs = pairedRows(rows);
    std::erase_if(pairs, [](const GateTrial& pair) { return !pair.isComplete; });
    // A slip can make one pair of a wall's rows look like two carts, so the other rows must bear that out.
    const std::ptrdiff_t votes = std::ranges::count_if(pairs, suggestsTwoCarts);
    if (votes > 1 && 2 * votes > std::ssize(pairs))
        return true;
    const bool hasOddRow = rows.size() % 2 == 1 && rows.back().isComplete;
    return votes > 0 && !hasOddRow && std::ranges::all_of(pairs, mayBeTwoCarts);
}

std::vector<GateTrial> pairedRows(std::span<const GateTrial> rows)
{
    std::vector<GateTrial> pairs;
    for (std::size_t index = 0; index < rows.size(); index += 2) {
        const GateTrial& a = rows[index];
        const GateTrial b = index + 1 < rows.size() ? rows[index + 1] : GateTrial{.isComplete = false};
        pairs.push_back({a.number,
                         {a.v[BeforeA], b.v[BeforeA], a.v[AfterA], b.v[AfterA]},
                         {a.m[0], b.m[0]},
                         a.isComplete && b.isComplete});
    }
    return pairs;
}

} // namespace carom
