#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <vector>

namespace carom::math {

struct Glyph;

/// One thing to paint. For a glyph or a text, `place` is its origin and how much it is scaled each way.
struct GlyphItem {
    enum class Kind : std::uint8_t { Glyph, Text, Rule, BackgroundKey };

    Kind kind = Kind::Glyph;
    QRectF place;
    QColor colour;
    const Glyph* glyph = nullptr;
    QString text = {};
};

/// A piece of a formula, measured in ems from the left end of its baseline.
struct Box {
    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<GlyphItem> marks = {};

    double height() const { return ascent + descent; }
    /// Puts another box's origin at (x, y), and grows to hold it.
    void place(const Box& other, double x, double y);
    void append(const Box& other) { place(other, width, 0); }
    void scale(double factor);
};

} // namespace carom::math
