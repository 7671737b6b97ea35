#pragma once

#include "ui/render/cards/Substitution.h"

namespace carom {

struct FilledLine {
    enum class Kind : std::uint8_t {
        Formula, ///< One cell of TeX.
        Note, ///< One cell of plain text.
        Heading, ///< One cell of plain text, over the rows of a table.
        TableRow, ///< Three cells of TeX: what, before and after.
        TotalRow,
    };

    Kind kind = Kind::Formula;
    QStringList cells;

    bool isText() const { return kind == Kind::Note || kind == Kind::Heading; }
    friend bool operator==(const FilledLine&, const FilledLine&) = default;
};

/// A card with its numbers filled in and its words translated.
struct FilledCard {
    QString id; ///< The id of the card shown. For a `one_of` card, that of the card chosen.
    int step = 0; ///< Its number among the cards that explain an event, from 1; otherwise 0.
    QString title;
    QString caption; ///< The time of the event.
    QString badge;
    QString sentence;
    std::vector<FilledLine> lines;
    bool isWaiting = false;

    /// Everything but the title, for a screen reader.
    QString plainText() const;
    /// The formulas, for a LaTeX document with amsmath.
    QString tex() const;

    friend bool operator==(const FilledCard&, const FilledCard&) = default;
};

/// A card's place in the panel.
struct CardSlot {
    QString id;
    int step = 0;

    friend bool operator==(const CardSlot&, const CardSlot&) = default;
};

/// What to show of `ids`, in order: the explanation of an event at which the run has stopped comes first, and cards
/// for impacts that cannot happen come last. Unknown ids and the cards of forces that are off are left out.
std::vector<CardSlot> arrangeCards(const QStringList& ids, const FormulaInputs& inputs);
/// The id must be one of `allCardIds`.
FilledCard fillCard(const CardSlot& slot, const FormulaInputs& inputs, const CardStyle& look = {});

} // namespace carom
