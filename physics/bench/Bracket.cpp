#include "physics/bench/Bracket.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <cstdint>
#include <limits>

namespace carom::bench {

double justPastRoot(const std::function<double(double)>& function, double low, double high, double tolerance)
{
    const auto isNarrow = [tolerance](double from, double to) {
        return to - from <= tolerance + 4 * std::numeric_limits<double>::epsilon() * to;
    };
    std::uintmax_t evaluations = 200;
    return boost::math::tools::toms748_solve(std::cref(function), low, high, isNarrow, evaluations).second;
}

} // namespace carom::bench
