#pragma once

#include <vector>

namespace carom::disks {

/// What copies of these vectors take on the heap.
template <typename... Items>
std::size_t bytesOf(const std::vector<Items>&... vectors)
{
    return ((vectors.size() * sizeof(Items)) + ...);
}

/// A hint that the item will soon be read. In a large scene, most of the time goes on waiting for memory.
inline void prefetch([[maybe_unused]] const void* item)
{
#ifdef __GNUC__
    __builtin_prefetch(item);
    // GCC drops the calls to a function that only prefetches, as having no effect.
    __asm__ volatile("");
#endif
}

/// Buffers that are kept only to spare allocations, so a copy starts empty.
template <typename Buffers>
class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch&) {}
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) noexcept = default;

    Buffers& operator*() { return m_buffers; }

private:
    Buffers m_buffers;
};

} // namespace carom::disks
