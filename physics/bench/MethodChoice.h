#pragma once

#include "physics/core/Units.h"

#include <algorithm>
#include <cstddef>

namespace carom::bench {

/// Chooses between the explicit and the implicit method, by counting what each gets done for its cost. Costs are in
/// explicit steps.
class MethodChoice {
public:
    /// Call it before each integrated step, with the greatest length that each method may take.
    void prepare(Seconds longestExplicit, Seconds longestImplicit, std::size_t particleCount);

    /// Whether the steps have been short for far longer than any impact lasts.
    bool isCrawling() const;
    /// Whether the next step should be tried with the implicit method.
    bool isImplicit() const { return m_credit > 0; }
    /// The length to try it with.
    Seconds implicitLength() const { return std::min(m_implicitLength, m_longestImplicit); }
    double implicitCost() const { return m_cost; }

    /// Call it after each explicit step, and after each flight.
    void noteExplicit(Seconds length);
    /// Call it after each implicit one, with a length of zero if it has failed.
    void noteImplicit(Seconds length, Seconds nextLength);

private:
    Seconds m_longestExplicit = 1;
    Seconds m_longestImplicit = 1;
    double m_cost = 0;
    double m_arrears = 0; ///< The steps that the run has taken beyond those of a brisk pace.
    double m_shareOfLongest = 1; ///< What the explicit steps have lately made of their limit.
    double m_credit = 0; ///< What the implicit method may still waste.
    double m_saved = 0; ///< By the implicit method, since it was last chosen.
    double m_patience = 0; ///< How long the explicit method is kept each time. It grows while the other one fails.
    double m_waited = 0;
    Seconds m_implicitLength = 0;
};

} // namespace carom::bench
