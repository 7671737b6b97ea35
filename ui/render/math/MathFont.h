#pragma once

#include <QMutex>
#include <QPainterPath>

#include <hb-ot.h>

#include <memory>
#include <unordered_map>

namespace carom::math {

/// A length in units of the formula's font size. As on screen, y points down.
using Em = double;

struct Glyph {
    QPainterPath outline; ///< In ems, from the origin on the baseline.
    Em advance = 0;
    Em ascent = 0;
    Em descent = 0;
    Em italicCorrection = 0;
    Em accentPosition = 0;
};

/// Latin Modern Math and its OpenType MATH table. Any thread may use it, and its glyphs live as long as the program.
class MathFont {
public:
    static const MathFont& instance();

    Em constant(hb_ot_math_constant_t which) const;
    /// Null if the font lacks the character. For scripts the font has separate, heavier glyphs.
    const Glyph* glyph(char32_t character, bool inScript) const;
    /// The first form of a bracket or a root sign that is as tall as `height`, or else the tallest.
    const Glyph& tallGlyph(char32_t character, Em height) const;

private:
    MathFont();
    const Glyph& load(hb_codepoint_t id) const;

    std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> m_font;
    Em m_unit = 0;
    mutable QMutex m_mutex;
    mutable std::unordered_map<hb_codepoint_t, Glyph> m_glyphs;
    mutable std::unordered_map<char32_t, const Glyph*> m_byCharacter[2];
};

} // namespace carom::math
