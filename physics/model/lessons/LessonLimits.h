#pragma once

#include "physics/core/Parameters.h"

#include <QtGlobal>

/// The lesson's panel shares the window with the experiment, so what one step may hold is limited. The file's reader
/// and the form keep to the same limits.
namespace carom::lesson_limits {

constexpr qsizetype textLength = 500;
constexpr qsizetype labelLength = 80;
constexpr qsizetype minChoices = 2;
constexpr qsizetype choices = 6;
constexpr qsizetype reveals = 5;
constexpr qsizetype steps = 40;
constexpr Range speeds = {0.01, 10};
constexpr Range minutes = {1, 600};
constexpr Range collisions = {1, 1e9};

constexpr qsizetype numbers = 30;
constexpr qsizetype nameLength = 20;
constexpr Range numberValues = {-1e12, 1e12};
constexpr double valuesInRange = 1e6;
constexpr Range versions = {1, 9999};
constexpr Range printedVersions = {1, 100};
constexpr Range tolerances = {0.01, 50}; ///< In per cent.

} // namespace carom::lesson_limits
