#include "physics/model/series/Recorder.h"

#include <algorithm>

namespace carom {

void Recorder::add(const Sample& sample)
{
    if (sample.serial < m_nextSerial)
        return;
    m_nextSerial = sample.serial + 1;
    m_samples.push_back(sample);
    if (m_samples.size() > m_capacity)
        thin();
    if (m_blocks.empty() || m_samples.size() % Series::blockSize == 0) {
        for (const Quantity quantity : allQuantities())
            series(quantity).completeIndex(m_blocks[quantity]);
    }
}

void Recorder::truncate(std::uint64_t serial)
{
    while (!m_samples.empty() && m_samples.back().serial >= serial)
        m_samples.pop_back();
    m_nextSerial = std::min(m_nextSerial, serial);
    for (auto& [quantity, blocks] : m_blocks)
        blocks.resize(m_samples.size() / Series::blockSize);
}

Series Recorder::series(Quantity quantity) const
{
    const auto pointAt = [this, read = quantity->ofWhole](std::size_t index) {
        const Sample& sample = m_samples[index];
        return Vec2{sample.time, read(sample.ledger)};
    };
    const auto blocks = m_blocks.find(quantity);
    return {m_samples.size(), pointAt, dimensionOf(quantity) == Dimension::Count,
            blocks == m_blocks.end() ? nullptr : &blocks->second};
}

void Recorder::thin()
{
    // The samples at impacts are dropped first, because those on the grid are the rows of the data export.
    const std::size_t older = m_samples.size() * 3 / 4;
    const auto olderEnd = m_samples.begin() + static_cast<std::ptrdiff_t>(older);
    const bool hasManyImpacts =
        static_cast<std::size_t>(std::count_if(m_samples.begin(), olderEnd, std::mem_fn(&Sample::onGrid)))
        < older * 3 / 4;

    const Series kinetic = series(Quantity::Kinetic);
    constexpr std::size_t group = 4;
    std::size_t kept = 1;
    std::size_t index = 1;
    for (; index + group <= older; index += group) {
        const auto [lowest, highest] = kinetic.extremes(index, index + group);
        for (std::size_t member = index; member < index + group; ++member) {
            if (hasManyImpacts ? m_samples[member].onGrid : member == lowest || member == highest)
                m_samples[kept++] = m_samples[member];
        }
    }
    m_samples.erase(m_samples.begin() + static_cast<std::ptrdiff_t>(kept),
                    m_samples.begin() + static_cast<std::ptrdiff_t>(index));
    m_blocks.clear();
}

} // namespace carom
