#include "ui/render/math/Typesetter.h"

#include "ui/render/math/MathFont.h"

#include <QFontMetricsF>

#include <algorithm>

namespace carom::math {
namespace {

/// The sizes of scripts are larger than TeX's 0.7 and 0.5, so that they can be read on a projector.
constexpr double scriptSizes[] = {1, 0.72, 0.6};
/// A text font looks larger than Latin Modern at the same size.
constexpr double textSize = 0.88;
constexpr Em fractionMargin = 0.1;
/// As in TeX, a bracket may be this much shorter than its contents.
constexpr double bracketCover = 0.901;
constexpr Em backdropMargin = 0.12;

Box glyphBox(const Glyph& glyph, double size, const QColor& colour, double stretch = 1)
{
    const double tallness = size * stretch;
    return {size * glyph.advance,
            tallness * glyph.ascent,
            tallness * glyph.descent,
            {{GlyphItem::Kind::Glyph, {0, 0, size, tallness}, colour, &glyph}}};
}

Box ruleBox(Em width, Em thickness, const QColor& colour)
{
    return {
        width, thickness / 2, thickness / 2, {{GlyphItem::Kind::Rule, {0, -thickness / 2, width, thickness}, colour}}};
}

/// A plus or a minus with nothing to its left is a sign.
bool makesASign(Role before)
{
    return before != Role::Ordinary && before != Role::Close;
}

} // namespace

Typesetter::Typesetter(const QFont& textFont, int scriptLevel)
    : m_textFont(textFont)
    , m_scriptLevel(scriptLevel)
    , m_size(scriptSizes[std::min(scriptLevel, 2)])
{
}

double Typesetter::measure(int mathConstant) const
{
    return m_size * MathFont::instance().constant(static_cast<hb_ot_math_constant_t>(mathConstant));
}

double Typesetter::spaceBetween(Role left, Role right) const
{
    const auto either = [=](Role role) { return left == role || right == role; };
    const Em mu = m_size / 18;
    if (m_scriptLevel > 0 || left == Role::Open || right == Role::Close || right == Role::Punctuation)
        return 0;
    if (either(Role::Relation))
        return left == right ? 0 : 5 * mu;
    if (either(Role::Binary))
        return 4 * mu;
    return left == Role::Punctuation || (either(Role::Operator) && right != Role::Open) ? 3 * mu : 0;
}

std::vector<Piece> Typesetter::pieces(const AtomList& atoms) const
{
    std::vector<Piece> result;
    result.reserve(atoms.size());
    Role before = Role::Open;
    for (const Atom& atom : atoms) {
        if (atom.role == Role::Space) {
            result.push_back({{m_size * atom.width}, 0, Role::Space});
            continue;
        }
        const Role role = atom.role == Role::Binary && makesASign(before) ? Role::Ordinary : atom.role;
        const bool isArgument = before == Role::Operator && atom.kind == Atom::Kind::Brackets;
        result.push_back({withScripts(atom), isArgument ? 0 : spaceBetween(before, role), role, atom.character});
        before = role;

        if (atom.backdrop.isValid()) {
            Box& box = result.back().box;
            const QRectF area(QPointF(0, -std::max(box.ascent, 0.7 * m_size)),
                              QPointF(box.width, std::max(box.descent, 0.12 * m_size)));
            const Em margin = m_size * backdropMargin;
            box.marks.push_back(
                {GlyphItem::Kind::BackgroundKey, area.adjusted(-margin, -margin, margin, margin), atom.backdrop});
        }
    }
    return result;
}

Box Typesetter::box(const AtomList& atoms) const
{
    Box result;
    for (const Piece& piece : pieces(atoms))
        result.place(piece.box, result.width + piece.spaceBefore, 0);
    return result;
}

const Glyph* Typesetter::loneGlyph(const Atom& atom) const
{
    if (atom.kind == Atom::Kind::Character)
        return atom.role == Role::Operator ? nullptr : MathFont::instance().glyph(atom.character, m_scriptLevel > 0);
    const bool wrapsOne =
        (atom.kind == Atom::Kind::Group || atom.kind == Atom::Kind::Accent) && atom.parts[0].size() == 1;
    if (!wrapsOne || !atom.parts[0][0].subscript.empty() || !atom.parts[0][0].superscript.empty())
        return nullptr;
    return loneGlyph(atom.parts[0][0]);
}

Box Typesetter::withScripts(const Atom& atom) const
{
    Box result = nucleus(atom);
    if (atom.subscript.empty() && atom.superscript.empty())
        return result;

    const Box below = smaller().box(atom.subscript);
    const Box above = smaller().box(atom.superscript);
    Em drop = std::max(measure(HB_OT_MATH_CONSTANT_SUBSCRIPT_SHIFT_DOWN) * 0.8,
                       below.ascent - measure(HB_OT_MATH_CONSTANT_SUBSCRIPT_TOP_MAX));
    Em rise = std::max(measure(HB_OT_MATH_CONSTANT_SUPERSCRIPT_SHIFT_UP),
                       above.descent + measure(HB_OT_MATH_CONSTANT_SUPERSCRIPT_BOTTOM_MIN));
    const Glyph* glyph = loneGlyph(atom);
    if (!glyph) {
        drop = std::max(drop, result.descent + measure(HB_OT_MATH_CONSTANT_SUBSCRIPT_BASELINE_DROP_MIN) / 2);
        rise = std::max(rise, result.ascent - measure(HB_OT_MATH_CONSTANT_SUPERSCRIPT_BASELINE_DROP_MAX));
    }
    if (!atom.subscript.empty() && !atom.superscript.empty()) {
        const Em gap = (rise - above.descent) - (below.ascent - drop);
        const Em lack = std::max(0.0, measure(HB_OT_MATH_CONSTANT_SUB_SUPERSCRIPT_GAP_MIN) - gap);
        drop += lack / 2;
        rise += lack / 2;
    }

    // A subscript tucks in under the slant of an italic letter.
    const Em end = result.width;
    if (!atom.subscript.empty())
        result.place(below, end - (glyph ? m_size * glyph->italicCorrection : 0), drop);
    if (!atom.superscript.empty())
        result.place(above, end, -rise);
    result.width += measure(HB_OT_MATH_CONSTANT_SPACE_AFTER_SCRIPT);
    return result;
}

Box Typesetter::nucleus(const Atom& atom) const
{
    switch (atom.kind) {
    case Atom::Kind::Character:
        if (atom.role == Role::Operator)
            return centredOnAxis(
                tall(atom.character, measure(HB_OT_MATH_CONSTANT_DISPLAY_OPERATOR_MIN_HEIGHT), atom.colour));
        return character(atom.character, atom.colour);
    case Atom::Kind::Text:
        return text(atom.text, atom.colour);
    case Atom::Kind::Group:
        return box(atom.parts[0]);
    case Atom::Kind::Fraction:
    case Atom::Kind::SmallFraction:
        return fraction(atom);
    case Atom::Kind::Root:
        return root(atom);
    case Atom::Kind::Accent:
        return accent(atom);
    case Atom::Kind::Brackets:
        return bracketed(box(atom.parts[0]), atom);
    case Atom::Kind::Column:
        return bracketed(column(atom), atom);
    case Atom::Kind::Space:
        break;
    }
    return {};
}

Box Typesetter::character(char32_t code, const QColor& colour) const
{
    const Glyph* glyph = MathFont::instance().glyph(code, m_scriptLevel > 0);
    if (!glyph)
        return text(QString::fromUcs4(&code, 1), colour);
    Box result = glyphBox(*glyph, m_size, colour);
    result.width += m_size * glyph->italicCorrection;
    return result;
}

Box Typesetter::text(const QString& words, const QColor& colour) const
{
    // Heights come from the font and not from the letters, so that every name sits at the same level.
    const QFontMetricsF metrics(m_textFont);
    const double scale = m_size * textSize / textPixels;
    const bool hasTails = std::any_of(words.begin(), words.end(), [](QChar c) { return !c.isUpper() && !c.isDigit(); });
    return {scale * metrics.horizontalAdvance(words),
            scale * metrics.capHeight(),
            hasTails ? scale * metrics.descent() : 0,
            {{GlyphItem::Kind::Text, {0, 0, scale, scale}, colour, nullptr, words}}};
}

Box Typesetter::fraction(const Atom& atom) const
{
    const bool isSmall = atom.kind == Atom::Kind::SmallFraction || m_scriptLevel > 0;
    const Typesetter inner = isSmall ? smaller() : *this;
    const Box top = inner.box(atom.parts[0]);
    const Box bottom = inner.box(atom.parts[1]);
    const Em axis = measure(HB_OT_MATH_CONSTANT_AXIS_HEIGHT);
    const Em thickness = measure(HB_OT_MATH_CONSTANT_FRACTION_RULE_THICKNESS);
    const Em clearance = thickness / 2
                         + measure(isSmall ? HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_GAP_MIN
                                           : HB_OT_MATH_CONSTANT_FRACTION_NUM_DISPLAY_STYLE_GAP_MIN);
    const Em rise = measure(isSmall ? HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_SHIFT_UP
                                    : HB_OT_MATH_CONSTANT_FRACTION_NUMERATOR_DISPLAY_STYLE_SHIFT_UP);
    const Em drop = measure(isSmall ? HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_SHIFT_DOWN
                                    : HB_OT_MATH_CONSTANT_FRACTION_DENOMINATOR_DISPLAY_STYLE_SHIFT_DOWN);

    const Em margin = m_size * fractionMargin;
    Box result = {std::max(top.width, bottom.width) + 3 * margin};
    result.place(ruleBox(result.width - 2 * margin, thickness, atom.colour), margin, -axis);
    result.place(top, (result.width - top.width) / 2, -std::max(rise, axis + clearance + top.descent));
    result.place(bottom, (result.width - bottom.width) / 2, std::max(drop, clearance + bottom.ascent - axis));
    return result;
}

Box Typesetter::root(const Atom& atom) const
{
    const Box inside = box(atom.parts[0]);
    const Em thickness = measure(HB_OT_MATH_CONSTANT_RADICAL_RULE_THICKNESS);
    const Em needed = inside.height() + measure(HB_OT_MATH_CONSTANT_RADICAL_DISPLAY_STYLE_VERTICAL_GAP) + thickness;
    const Box sign = tall(U'√', needed, atom.colour);
    const Em top = inside.descent - (needed + sign.height()) / 2;

    Box result;
    result.place(sign, 0, top + sign.ascent);
    result.place(ruleBox(inside.width, thickness, atom.colour), sign.width, top + thickness / 2);
    result.place(inside, sign.width, 0);
    return result;
}

Box Typesetter::accent(const Atom& atom) const
{
    Box result = box(atom.parts[0]);
    const Glyph& mark = *MathFont::instance().glyph(atom.character, false);
    const Glyph* letter = loneGlyph(atom);
    const Em middle = letter ? m_size * letter->accentPosition : result.width / 2;
    const Em width = result.width;
    result.place(glyphBox(mark, m_size, atom.colour), middle - m_size * mark.accentPosition,
                 -std::max(0.0, result.ascent - measure(HB_OT_MATH_CONSTANT_ACCENT_BASE_HEIGHT)));
    result.width = width;
    return result;
}

Box Typesetter::column(const Atom& atom) const
{
    std::vector<Box> cells;
    Box result;
    for (const AtomList& part : atom.parts) {
        cells.push_back(box(part));
        result.width = std::max(result.width, cells.back().width);
    }
    // The pitch and the ends ignore small differences of ink, so that a vector keeps its shape as its digits change.
    const Em head = 0.85 * m_size;
    const Em foot = 0.27 * m_size;
    Em baseline = 0;
    for (const Box& cell : cells) {
        baseline += std::max(head, cell.ascent);
        result.place(cell, result.width - cell.width, baseline);
        baseline += std::max(foot, cell.descent);
    }
    result.descent = baseline + m_size * 0.1;
    return centredOnAxis(result);
}

Box Typesetter::bracketed(const Box& inside, const Atom& atom) const
{
    const Em axis = measure(HB_OT_MATH_CONSTANT_AXIS_HEIGHT);
    const Em height = 2 * bracketCover * std::max(inside.ascent - axis, inside.descent + axis);
    Box result;
    if (atom.character)
        result.append(centredOnAxis(tall(atom.character, height, atom.colour)));
    result.append(inside);
    if (atom.closing)
        result.append(centredOnAxis(tall(atom.closing, height, atom.colour)));
    return result;
}

Box Typesetter::tall(char32_t code, double height, const QColor& colour) const
{
    // Past the font's tallest form, three ems, that form is stretched.
    const Glyph& glyph = MathFont::instance().tallGlyph(code, height / m_size);
    return glyphBox(glyph, m_size, colour, std::max(1.0, height / m_size / (glyph.ascent + glyph.descent)));
}

Box Typesetter::centredOnAxis(const Box& box) const
{
    Box result;
    result.place(box, 0, (box.ascent - box.descent) / 2 - measure(HB_OT_MATH_CONSTANT_AXIS_HEIGHT));
    return result;
}

} // namespace carom::math
