#pragma once

#include <cstdint>

namespace carom {

/// SplitMix64 (Steele, Lea and Flood, 2014). The standard library's distributions differ between platforms,
/// and a seed must give the same balls everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// Evenly spread over [low, high).
    constexpr double uniform(double low = 0, double high = 1)
    {
        return low + (high - low) * (static_cast<double>(next() >> 11U) * 0x1p-53);
    }

    /// One of 0 … count − 1.
    constexpr std::uint64_t below(std::uint64_t count) { return next() % count; }

private:
    std::uint64_t m_state;
};

} // namespace carom
