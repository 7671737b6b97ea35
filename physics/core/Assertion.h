#pragma once

#include <cstdio>
#include <cstdlib>

namespace carom {

#ifdef CAROM_ASSERTIONS
inline constexpr bool checksAssertions = true;
#else
inline constexpr bool checksAssertions = false;
#endif

[[noreturn]] inline void failAssertion(const char* condition, const char* file, int line)
{
    std::fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
    std::abort();
}

} // namespace carom

/// States an invariant or a precondition, which only a fault in the code can break. Bad input gets a `Refusal` instead.
/// Without CAROM_ASSERTIONS the condition is still compiled, so that it cannot go stale, but it is never evaluated.
#define CAROM_ASSERT(...)                                                                                              \
    (!::carom::checksAssertions || (__VA_ARGS__) ? void() : ::carom::failAssertion(#__VA_ARGS__, __FILE__, __LINE__))
