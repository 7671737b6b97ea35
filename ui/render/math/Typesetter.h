#pragma once

#include "ui/render/math/Atom.h"
#include "ui/render/math/Box.h"

#include <QFont>

namespace carom::math {

/// An atom that has been set, with the space that goes before it unless it starts a line.
struct Piece {
    Box box;
    double spaceBefore = 0;
    Role role = Role::Ordinary;
    char32_t character = 0;
};

/// Turns atoms into boxes by TeX's rules, with the measures of the font's MATH table.
class Typesetter {
public:
    /// Words are measured at this size in pixels, and scaled.
    static constexpr int textPixels = 64;

    /// The font must be `textPixels` high.
    explicit Typesetter(const QFont& textFont, int scriptLevel = 0);

    std::vector<Piece> pieces(const AtomList& atoms) const;
    Box box(const AtomList& atoms) const;

private:
    /// A typesetter for subscripts and superscripts, one level smaller than this one.
    Typesetter smaller() const { return Typesetter(m_textFont, m_scriptLevel + 1); }
    double measure(int mathConstant) const;
    double spaceBetween(Role left, Role right) const;

    Box withScripts(const Atom& atom) const;
    Box nucleus(const Atom& atom) const;
    Box character(char32_t code, const QColor& colour) const;
    Box text(const QString& words, const QColor& colour) const;
    Box fraction(const Atom& atom) const;
    Box root(const Atom& atom) const;
    Box accent(const Atom& atom) const;
    Box column(const Atom& atom) const;
    Box bracketed(const Box& inside, const Atom& atom) const;
    Box tall(char32_t code, double height, const QColor& colour) const;
    Box centredOnAxis(const Box& box) const;
    const Glyph* loneGlyph(const Atom& atom) const;

    QFont m_textFont;
    int m_scriptLevel;
    double m_size;
};

} // namespace carom::math
