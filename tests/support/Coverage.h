#pragma once

#include "physics/core/Random.h"
#include "physics/model/measurements/Samples.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace carom::test {

inline double gaussian(Random& random)
{
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    return radius * std::cos(random.uniform(0, 2 * std::numbers::pi));
}

/// How often the truth lies within one and two uncertainties, as they are printed.
struct Coverage {
    int refused = 0;
    std::vector<double> misses = {}; ///< In uncertainties.
    std::vector<double> uncertainties = {};

    void add(const std::optional<Estimate>& found, double truth)
    {
        if (!found) {
            ++refused;
            return;
        }
        const Estimate shown = found->rounded();
        // A printed value often lies exactly one printed uncertainty from a round truth such as 1.
        misses.push_back(std::abs(shown.value - truth) / shown.uncertainty - 1e-9);
        uncertainties.push_back(shown.uncertainty);
    }

    double within(double limit) const
    {
        return static_cast<double>(std::ranges::count_if(misses, [limit](double miss) { return miss <= limit; }))
               / static_cast<double>(misses.size());
    }

    /// The uncertainty must be neither too narrow nor too wide.
    void check(const char* name) const
    {
        qInfo(
            "%s: %zu values, %d refused; %.0f %% within one uncertainty, %.1f %% within two, the worst %.1f; median %g",
            name, misses.size(), refused, 100 * within(1), 100 * within(2), std::ranges::max(misses),
            medianOf(uncertainties));
        QVERIFY(within(1) >= 0.55 && within(1) <= 0.85);
        QVERIFY(within(2) >= 0.9);
    }

    void check(double maxMedianUncertainty, double maxRefused = 0.01) const
    {
        check("e");
        QVERIFY(refused <= maxRefused * static_cast<double>(misses.size()));
        QVERIFY(medianOf(uncertainties) <= maxMedianUncertainty);
    }
};

} // namespace carom::test
