#include "physics/bench/MethodChoice.h"

namespace carom::bench {

namespace {

/// A small bench plays several times as fast as real time with steps of this length.
constexpr Seconds briskStep = 1e-4;
/// An impact takes about a hundred steps, and a blow through a row of bodies some hundreds.
constexpr double crawlingArrears = 2000;

} // namespace

void MethodChoice::prepare(Seconds longestExplicit, Seconds longestImplicit, std::size_t particleCount)
{
    m_longestExplicit = longestExplicit;
    m_longestImplicit = longestImplicit;
    // The slopes take four evaluations for each particle, and the matrices grow with the cube of their number.
    const double count = static_cast<double>(particleCount);
    m_cost = 3 + 0.6 * count + 0.002 * count * count * count;
    const Seconds worthwhile = 2 * m_cost * m_shareOfLongest * longestExplicit;
    if (isImplicit() || !isCrawling() || ++m_waited < (2 + m_patience) * m_cost || longestImplicit < worthwhile)
        return;
    m_waited = m_saved = 0;
    m_credit = 1.5 * m_cost;
    m_implicitLength = worthwhile;
}

bool MethodChoice::isCrawling() const
{
    return m_arrears > crawlingArrears;
}

void MethodChoice::noteExplicit(Seconds length)
{
    constexpr double memory = 8; ///< In steps.
    m_arrears = std::clamp(m_arrears + 1 - length / briskStep, 0.0, 2 * crawlingArrears);
    constexpr double leastShare = 1e-3; ///< Steps that something has cut short say nothing of the method.
    m_shareOfLongest += (std::clamp(length / m_longestExplicit, leastShare, 1.0) - m_shareOfLongest) / memory;
    m_credit = 0;
}

void MethodChoice::noteImplicit(Seconds length, Seconds nextLength)
{
    // Both are in implicit steps.
    constexpr double mostCredit = 6;
    constexpr double mostPatience = 40;
    const double saved = length / (m_shareOfLongest * m_longestExplicit) - m_cost;
    m_saved += saved;
    m_credit = std::min(m_credit + saved, mostCredit * m_cost);
    m_implicitLength = nextLength;
    if (!isImplicit())
        m_patience = m_saved > 0 ? 0 : std::min(2 * m_patience + 2, mostPatience);
}

} // namespace carom::bench
