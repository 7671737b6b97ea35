#include "ui/render/style/Theme.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr double textContrast = 7;

double luminance(const QColor& colour)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

Theme Theme::light()
{
    return {.window = 0xEEF1F5,
            .paper = 0xFFFFFF,
            .text = 0x14202B,
            .quietText = 0x414D5A,
            .line = 0x66727F,
            .rule = 0xD9DFE6,
            .accent = 0x00548A,
            .highlight = 0xFFF0B3,
            .series = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0x6F4BB2, 0x9C7A00}};
}

Theme Theme::dark()
{
    return {.window = 0x0E1318,
            .paper = 0x19212A,
            .text = 0xF1F4F7,
            .quietText = 0xB8C3CE,
            .line = 0x8794A2,
            .rule = 0x313C48,
            .accent = 0x7CC6F5,
            .highlight = 0x3A3210,
            .series = {0x56B4E9, 0xF28A3C, 0x2CC79B, 0xE195C0, 0xAE94E8, 0xE3C84A}};
}

QColor Theme::textShade(const QColor& colour) const
{
    const QColor extreme = isDark() ? Qt::white : Qt::black;
    QColor shade = colour;
    for (int step = 1; std::min(contrast(shade, paper), contrast(shade, window)) < textContrast && step <= 25; ++step)
        shade = blend(colour, extreme, step / 25.0);
    return shade;
}

double contrast(const QColor& a, const QColor& b)
{
    const double first = luminance(a) + 0.05;
    const double second = luminance(b) + 0.05;
    return std::max(first, second) / std::min(first, second);
}

QColor blend(const QColor& a, const QColor& b, double share)
{
    const auto mix = [share](int from, int to) { return static_cast<int>(std::lround(from + (to - from) * share)); };
    return {mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue())};
}

} // namespace carom
