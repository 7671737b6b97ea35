#pragma once

#include <QColor>
#include <QString>

#include <vector>

namespace carom::math {

/// What an atom is to its neighbours, which decides the space between them and where a line may break.
enum class Role : std::uint8_t { Ordinary, Operator, Binary, Relation, Open, Close, Punctuation, Space };

struct Atom;
using AtomList = std::vector<Atom>;

/// One item of a parsed formula, with its scripts.
struct Atom {
    enum class Kind : std::uint8_t {
        Character,
        Text, ///< `text`, in the text font.
        Space, ///< Empty space, `width` ems wide.
        Group, ///< One part.
        Fraction, ///< Two parts.
        SmallFraction,
        Root, ///< One part.
        Accent, ///< `character` over one part.
        Brackets, ///< One part between `character` and `closing`, which grow with it; 0 is no bracket.
        Column, ///< A vector: a part for each component.
    };

    Kind kind = Kind::Character;
    Role role = Role::Ordinary;
    char32_t character = 0;
    char32_t closing = 0;
    double width = 0;
    QString text = {};
    std::vector<AtomList> parts = {};
    AtomList subscript = {};
    AtomList superscript = {};
    QColor colour = {}; ///< Invalid for the formula's own colour.
    QColor backdrop = {};
};

/// One line of a formula. Rows are aligned where `left` ends, which is at the `&`.
struct Row {
    AtomList left;
    AtomList right;
};

} // namespace carom::math
