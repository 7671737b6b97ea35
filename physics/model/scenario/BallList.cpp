#include "physics/model/scenario/BallList.h"

#include <algorithm>

namespace carom {
namespace {

/// For 50,000 balls, a chunk then takes 59 kB and the list of chunks 3 kB.
constexpr std::size_t maxBallsPerChunk = 256;

} // namespace

BallList::Iterator& BallList::Iterator::operator++()
{
    if (++m_index == (*m_chunk)->size())
        *this = Iterator(m_chunk + 1);
    return *this;
}

BallList::Iterator BallList::Iterator::operator++(int)
{
    const Iterator before = *this;
    ++*this;
    return before;
}

BallList::BallList(std::span<const BallSpec> balls, const BallList& earlier)
{
    std::span<const Chunk> unmatched = earlier.m_chunks;
    for (; !unmatched.empty(); unmatched = unmatched.subspan(1)) {
        const std::vector<BallSpec>& chunk = *unmatched.front();
        if (chunk.size() > balls.size() || !std::ranges::equal(chunk, balls.first(chunk.size())))
            break;
        m_chunks.push_back(unmatched.front());
        balls = balls.subspan(chunk.size());
    }
    std::size_t changedChunks = unmatched.size();
    for (; changedChunks > 0; --changedChunks) {
        const std::vector<BallSpec>& chunk = *unmatched[changedChunks - 1];
        if (chunk.size() > balls.size() || !std::ranges::equal(chunk, balls.last(chunk.size())))
            break;
        balls = balls.first(balls.size() - chunk.size());
    }
    append(balls);
    std::ranges::copy(unmatched.subspan(changedChunks), std::back_inserter(m_chunks));
}

void BallList::append(std::span<const BallSpec> balls)
{
    while (!balls.empty()) {
        const std::span<const BallSpec> chunk = balls.first(std::min(balls.size(), maxBallsPerChunk));
        m_chunks.push_back(std::make_shared<const std::vector<BallSpec>>(chunk.begin(), chunk.end()));
        balls = balls.subspan(chunk.size());
    }
}

void BallList::push_back(const BallSpec& ball)
{
    append({&ball, 1});
}

std::size_t BallList::size() const
{
    std::size_t count = 0;
    for (const Chunk& chunk : m_chunks)
        count += chunk->size();
    return count;
}

const BallSpec& BallList::operator[](std::size_t index) const
{
    const Chunk* chunk = m_chunks.data();
    for (; index >= (*chunk)->size(); ++chunk)
        index -= (*chunk)->size();
    return (**chunk)[index];
}

bool operator==(const BallList& a, const BallList& b)
{
    return a.m_chunks == b.m_chunks || std::ranges::equal(a, b);
}

} // namespace carom
