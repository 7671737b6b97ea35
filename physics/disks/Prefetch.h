#pragma once

namespace carom::disks {

/// A hint that the item will soon be read. In a large scene, most of the time goes on waiting for memory.
inline void prefetch([[maybe_unused]] const void* item)
{
#ifdef __GNUC__
    __builtin_prefetch(item);
    // GCC drops the calls to a function that only prefetches, as having no effect.
    __asm__ volatile("");
#endif
}

} // namespace carom::disks
