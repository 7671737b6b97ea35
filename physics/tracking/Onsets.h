#pragma once

#include "physics/core/Units.h"

#include <span>
#include <vector>

namespace carom::tracking {

/// What is kept of a sound: two numbers for each millisecond.
class Envelope {
public:
    static constexpr int sampleRate = 32'000; ///< In Hz, of the samples that it takes.
    static constexpr Seconds step = 0.001;

    void add(std::span<const float> samples);

    /// The largest size of a sample in each step, for a picture of the waveform.
    const std::vector<float>& peaks() const { return m_peaks; }
    /// The power in each step, with the low notes of voices and hum taken out.
    const std::vector<float>& powers() const { return m_powers; }
    Seconds duration() const { return step * static_cast<double>(m_peaks.size()); }

private:
    std::vector<float> m_peaks;
    std::vector<float> m_powers;
    int m_count = 0;
    float m_peak = 0;
    double m_power = 0;
    double m_low = 0;
    double m_lower = 0;
};

/// A sudden rise of a sound.
struct Onset {
    Seconds time = 0;
    double power = 0; ///< By which it rises.
};

/// Every one, whatever made it, in order of time.
std::vector<Onset> onsetsIn(const Envelope& envelope);

/// The times of those onsets that are a bouncing ball, whose intervals shrink by a steady factor. Echoes, words and
/// knocks do not continue that series, so no threshold is needed. It is empty if chance could explain the best series.
std::vector<Seconds> bouncesAmong(std::span<const Onset> onsets);

} // namespace carom::tracking
