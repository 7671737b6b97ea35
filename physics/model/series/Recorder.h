#pragma once

#include "physics/model/series/Quantity.h"
#include "physics/model/series/Series.h"

#include <deque>
#include <map>
#include <vector>

namespace carom {

/// The ledger is recorded this often, on a grid that starts at 0, and just before and after every impact or action.
constexpr double samplesPerSecond = 60;

struct Sample {
    Seconds time = 0;
    Ledger ledger;
    std::uint64_t serial = 0; ///< Its place among all the samples of its run.
    bool onGrid = false;
};

/// The history of a run's ledger. Its size is bounded: in a run of hours, the oldest part is thinned.
class Recorder {
public:
    static constexpr std::size_t defaultCapacity = 700'000; ///< About 70 MB; three hours of grid samples.

    explicit Recorder(std::size_t capacity = defaultCapacity)
        : m_capacity(capacity)
    {
    }

    /// Ignores a sample whose serial number it has had before, so a replay after a rewind adds nothing.
    void add(const Sample& sample);
    /// Forgets the sample with this serial number and all later ones.
    void truncate(std::uint64_t serial);

    const std::deque<Sample>& samples() const { return m_samples; }
    std::uint64_t nextSerial() const { return m_nextSerial; }
    Seconds end() const { return m_samples.empty() ? 0 : m_samples.back().time; }

    /// Of a quantity that is read from the ledger.
    Series series(Quantity quantity) const;
    /// Between samples, energies are interpolated and counts are not. Nothing outside the recorded time.
    std::optional<double> valueAt(Quantity quantity, Seconds time) const { return series(quantity).valueAt(time); }
    /// See `Series::polyline`.
    std::vector<Vec2> curve(Quantity quantity, Seconds from, Seconds to, std::size_t buckets) const
    {
        return series(quantity).polyline({from, to}, buckets);
    }

private:
    void thin();

    std::size_t m_capacity;
    std::deque<Sample> m_samples;
    std::map<Quantity, Series::BlockIndex> m_blocks;
    std::uint64_t m_nextSerial = 0;
};

} // namespace carom
