#include "ui/render/math/Lines.h"

#include <algorithm>
#include <optional>
#include <span>

namespace carom::math {
namespace {

// In ems.
constexpr double lineGap = 0.3;
constexpr double minAscent = 0.8;
constexpr double minDescent = 0.3;
constexpr double hangingIndent = 0.7;
/// When rows do not fit, they are aligned at `&` only if the left side takes at most this share of the width.
constexpr double maxLeftShare = 0.2;

/// Places to break, best first.
enum Break : int { AtQuad, AtRelation, AtSum, AtProduct, InBrackets, Nowhere };

using Pieces = std::span<const Piece>;

double widthOf(Pieces pieces)
{
    double width = 0;
    for (const Piece& piece : pieces)
        width += piece.spaceBefore + piece.box.width;
    return width;
}

bool isQuad(const Piece& piece)
{
    return piece.role == Role::Space && piece.box.width >= 1;
}

Break breakBefore(const Piece& piece, int bracketDepth)
{
    if (isQuad(piece))
        return AtQuad;
    if (piece.role == Role::Relation)
        return AtRelation;
    if (piece.role != Role::Binary)
        return Nowhere;
    if (bracketDepth > 0)
        return InBrackets;
    return piece.character == U'⋅' || piece.character == U'×' ? AtProduct : AtSum;
}

std::vector<Pieces> splitAt(Pieces pieces, int kind)
{
    std::vector<Pieces> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (index > start && breakBefore(pieces[index], depth) == kind) {
            parts.push_back(pieces.subspan(start, index - start));
            start = index;
        }
        depth += (pieces[index].role == Role::Open) - (pieces[index].role == Role::Close);
    }
    parts.push_back(pieces.subspan(start));
    return parts;
}

class LineFiller {
public:
    LineFiller(double width, double indent, bool breakAtEveryRelation)
        : m_width(width)
        , m_indent(indent)
        , m_breakAtEveryRelation(breakAtEveryRelation)
    {
    }

    void addRow(const Box& left, Pieces right)
    {
        m_start = std::max(0.0, m_indent - left.width);
        m_line = left;
        fill(right, AtQuad);
        endLine();
    }

    Lines result() const { return m_lines; }

private:
    bool fits(Pieces pieces) const { return m_start + m_line.width + widthOf(pieces) <= m_width; }

    void fill(Pieces pieces, int kind)
    {
        if (kind == Nowhere || (fits(pieces) && !(m_breakAtEveryRelation && kind <= AtRelation))) {
            for (const Piece& piece : pieces)
                m_line.place(piece.box, m_line.width + piece.spaceBefore, 0);
            return;
        }
        const std::vector<Pieces> parts = splitAt(pieces, kind);
        for (std::size_t index = 0; index < parts.size(); ++index) {
            Pieces part = parts[index];
            const bool isForced =
                m_breakAtEveryRelation && kind == AtRelation && index > 0 && parts[index - 1][0].role == Role::Relation;
            // Break straight after the left side only if the right side would otherwise have to be scaled down.
            const bool followsLeftSide = index == 0 && kind == InBrackets && !part.empty()
                                         && part[0].role == Role::Relation && m_line.width > m_indent;
            if (isForced || ((index > 0 || followsLeftSide) && !fits(part))) {
                endLine();
                m_lines.isBroken = true;
                m_start = m_indent + (kind > AtRelation && index > 0 ? hangingIndent : 0);
                part = part.subspan(!part.empty() && isQuad(part[0]) ? 1 : 0);
            }
            fill(part, kind + 1);
        }
    }

    void endLine()
    {
        if (m_line.width > m_width)
            m_line.scale(m_width / m_line.width);
        Box& all = m_lines.box;
        const double ascent = std::max(m_line.ascent, minAscent);
        const double baseline = m_bottom ? *m_bottom + lineGap + ascent : 0;
        all.place(m_line, std::max(0.0, std::min(m_start, m_width - m_line.width)), baseline);
        m_bottom = baseline + std::max(m_line.descent, minDescent);
        m_line = {};
    }

    double m_width;
    double m_indent;
    bool m_breakAtEveryRelation;
    Lines m_lines;
    Box m_line;
    double m_start = 0;
    std::optional<double> m_bottom;
};

} // namespace

Lines setLines(const std::vector<Row>& rows, const Typesetter& typesetter, double width, bool breakAtEveryRelation)
{
    constexpr double relationSpace = 5.0 / 18;
    std::vector<Box> lefts;
    std::vector<std::vector<Piece>> rights;
    double leftWidth = 0;
    double rightWidth = 0;
    for (const Row& row : rows) {
        lefts.push_back(typesetter.box(row.left));
        rights.push_back(typesetter.pieces(row.right));
        if (!rights.back().empty() && rights.back()[0].role == Role::Relation && rows.size() + row.left.size() > 1)
            rights.back()[0].spaceBefore = relationSpace;
        leftWidth = std::max(leftWidth, lefts.back().width);
        rightWidth = std::max(rightWidth, widthOf(rights.back()));
    }

    const bool canAlign =
        leftWidth <= maxLeftShare * width || (leftWidth + rightWidth <= width && !breakAtEveryRelation);
    LineFiller filler(width, canAlign ? leftWidth : hangingIndent, breakAtEveryRelation);
    for (std::size_t index = 0; index < rows.size(); ++index)
        filler.addRow(lefts[index], rights[index]);
    return filler.result();
}

} // namespace carom::math
