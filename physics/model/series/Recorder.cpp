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
    if (m_blocks.empty() || m_samples.size() % blockSize == 0)
        summariseBlocks();
}

void Recorder::truncate(std::uint64_t serial)
{
    while (!m_samples.empty() && m_samples.back().serial >= serial)
        m_samples.pop_back();
    m_nextSerial = std::min(m_nextSerial, serial);
    for (auto& [quantity, blocks] : m_blocks)
        blocks.resize(m_samples.size() / blockSize);
}

void Recorder::summariseBlocks()
{
    for (const Quantity quantity : allQuantities()) {
        std::vector<BlockExtremes>& blocks = m_blocks[quantity];
        for (std::size_t begin = blocks.size() * blockSize; begin + blockSize <= m_samples.size(); begin += blockSize) {
            const auto [lowest, highest] = extremes(quantity, begin, begin + blockSize);
            blocks.push_back({static_cast<std::uint8_t>(lowest - begin), static_cast<std::uint8_t>(highest - begin)});
        }
    }
}

void Recorder::thin()
{
    // The samples at impacts are dropped first, because those on the grid are the rows of the data export.
    const std::size_t older = m_samples.size() * 3 / 4;
    const auto olderEnd = m_samples.begin() + static_cast<std::ptrdiff_t>(older);
    const bool hasManyImpacts =
        static_cast<std::size_t>(std::count_if(m_samples.begin(), olderEnd, std::mem_fn(&Sample::onGrid)))
        < older * 3 / 4;

    constexpr std::size_t group = 4;
    std::size_t kept = 1;
    std::size_t index = 1;
    for (; index + group <= older; index += group) {
        const auto [lowest, highest] = extremes(Quantity::Kinetic, index, index + group);
        for (std::size_t member = index; member < index + group; ++member) {
            if (hasManyImpacts ? m_samples[member].onGrid : member == lowest || member == highest)
                m_samples[kept++] = m_samples[member];
        }
    }
    m_samples.erase(m_samples.begin() + static_cast<std::ptrdiff_t>(kept),
                    m_samples.begin() + static_cast<std::ptrdiff_t>(index));
    m_blocks.clear();
}

std::size_t Recorder::firstAfter(Seconds time) const
{
    return static_cast<std::size_t>(std::ranges::upper_bound(m_samples, time, {}, &Sample::time) - m_samples.begin());
}

std::pair<std::size_t, std::size_t> Recorder::extremes(Quantity quantity, std::size_t begin, std::size_t end) const
{
    std::pair<std::size_t, std::size_t> places = {begin, begin};
    double low = valueOf(quantity, m_samples[begin].ledger);
    double high = low;
    const auto consider = [&](std::size_t index) {
        const double value = valueOf(quantity, m_samples[index].ledger);
        if (value < low) {
            low = value;
            places.first = index;
        } else if (value >= high) {
            high = value;
            places.second = index;
        }
    };
    const auto summary = m_blocks.find(quantity);
    const std::size_t blockCount = summary == m_blocks.end() ? 0 : summary->second.size();
    for (std::size_t index = begin; index < end;) {
        if (index % blockSize == 0 && index + blockSize <= end && index / blockSize < blockCount) {
            const BlockExtremes& block = summary->second[index / blockSize];
            consider(index + block.lowest);
            consider(index + block.highest);
            index += blockSize;
        } else {
            consider(index++);
        }
    }
    return places;
}

std::optional<double> Recorder::valueAt(Quantity quantity, Seconds time) const
{
    const std::size_t next = firstAfter(time);
    if (next == 0 || time > end())
        return std::nullopt;
    const Sample& before = m_samples[next - 1];
    const double value = valueOf(quantity, before.ledger);
    if (next == m_samples.size() || dimensionOf(quantity) == Dimension::Count)
        return value;
    const Sample& after = m_samples[next];
    return value + (valueOf(quantity, after.ledger) - value) * (time - before.time) / (after.time - before.time);
}

std::vector<Vec2> Recorder::curve(Quantity quantity, Seconds from, Seconds to, std::size_t buckets) const
{
    std::vector<Vec2> points;
    to = std::min(to, end());
    const std::optional<double> first = valueAt(quantity, from);
    if (!first || to < from)
        return points;

    const auto addSample = [&](std::size_t index) {
        points.push_back({m_samples[index].time, valueOf(quantity, m_samples[index].ledger)});
    };
    points.push_back({from, *first});
    std::size_t begin = firstAfter(from);
    for (std::size_t bucket = 1; bucket <= buckets; ++bucket) {
        const double share = static_cast<double>(bucket) / static_cast<double>(buckets);
        const std::size_t stop = firstAfter(bucket == buckets ? to : from + (to - from) * share);
        if (stop <= begin)
            continue;
        // A small bucket is given whole, so that a vertical step keeps the samples before and after it.
        constexpr std::size_t smallBucket = 4;
        if (stop - begin <= smallBucket) {
            for (std::size_t index = begin; index < stop; ++index)
                addSample(index);
        } else {
            const auto [lowest, highest] = extremes(quantity, begin, stop);
            addSample(std::min(lowest, highest));
            addSample(std::max(lowest, highest));
        }
        begin = stop;
    }
    points.push_back({to, valueAt(quantity, to).value_or(*first)});
    return points;
}

} // namespace carom
