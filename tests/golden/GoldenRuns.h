#pragma once

#include <ostream>

/// Runs of every scene and method whose results must not move. They use no Qt, so any compiler that builds the engines
/// can check them.
namespace carom::test {

/// Plays every run and writes one line for each, with what it found. True if all have their expected results.
bool checkGoldenRuns(std::ostream& report);

} // namespace carom::test
