#pragma once

#include <vector>

namespace carom::disks {

/// The heap memory that copies of these vectors would take.
template <typename... Items>
std::size_t bytesOf(const std::vector<Items>&... vectors)
{
    return ((vectors.size() * sizeof(Items)) + ...);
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
