#include "ui/render/math/Box.h"

#include <algorithm>

namespace carom::math {

void Box::place(const Box& other, double x, double y)
{
    for (const GlyphItem& mark : other.marks) {
        marks.push_back(mark);
        marks.back().place.translate(x, y);
    }
    width = std::max(width, x + other.width);
    ascent = std::max(ascent, other.ascent - y);
    descent = std::max(descent, other.descent + y);
}

void Box::scale(double factor)
{
    for (GlyphItem& mark : marks)
        mark.place = {factor * mark.place.topLeft(), factor * mark.place.size()};
    width *= factor;
    ascent *= factor;
    descent *= factor;
}

} // namespace carom::math
