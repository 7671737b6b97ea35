#pragma once

#include "physics/core/Text.h"

#include <array>
#include <cstdint>

namespace carom {

/// Which panels the window shows. A lesson's step names one by key.
enum class WindowLayout : std::uint8_t { Everything, SceneAndChart, Scene, Chart, SceneAndFormulas };

struct WindowLayoutRow {
    WindowLayout layout;
    const char* key;
    Text label;
};

/// In the order of the enum, which is also that of the keys 1 to 5.
inline constexpr std::array windowLayoutRows = std::to_array<WindowLayoutRow>({
    {WindowLayout::Everything, "everything", CAROM_TEXT("Everything")},
    {WindowLayout::SceneAndChart, "scene_and_chart", CAROM_TEXT("Scene and chart")},
    {WindowLayout::Scene, "scene", CAROM_TEXT("Scene")},
    {WindowLayout::Chart, "chart", CAROM_TEXT("Chart")},
    {WindowLayout::SceneAndFormulas, "scene_and_formulas", CAROM_TEXT("Scene and formulas")},
});

} // namespace carom
