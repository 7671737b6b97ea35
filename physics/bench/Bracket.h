#pragma once

#include <functional>

namespace carom::bench {

/// A point at which `function` is no longer above zero, at most `tolerance` or a few roundings past a root.
/// The function must be above zero at `low`, and not at `high`.
double justPastRoot(const std::function<double(double)>& function, double low, double high, double tolerance);

} // namespace carom::bench
