#pragma once

#include <vector>

namespace carom::disks {

/// What copies of these vectors take on the heap.
template <typename... Items>
std::size_t bytesOf(const std::vector<Items>&... vectors)
{
    return ((vectors.size() * sizeof(Items)) + ...);
}

} // namespace carom::disks
