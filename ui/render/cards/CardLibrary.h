#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace carom {

// The contents of resources/cards/, which docs/developers/formula-cards.md describes.

/// Flags that must all be set; one that starts with "!" must not be.
using Conditions = QStringList;

/// Where a card's numbers come from.
enum class CardSource : std::uint8_t { Impact, BallImpact, WallImpact, Ball, Ledger };

struct CardQuantity {
    QString tex; ///< With `@` for a ball's name.
    QString unit; ///< In TeX.
    QString fact; ///< The name of its value.
    QStringList parameters; ///< The parameters whose values it reveals; it is highlighted and hidden with them.
    int figures = 3;
    bool isTranslated = false; ///< Each language has its own symbol.
};

struct CardLine {
    enum class Kind : std::uint8_t { Formula, Law, Worked, Values, Table, Note };

    Kind kind = Kind::Formula;
    QString content;
    QString term; ///< For a formula that sums over the balls: the pattern of one term.
    QString label; ///< The heading of a table, or the word before a worked line.
    Conditions when;
};

/// A parameter, and the value at which its force is off.
struct ForceSwitch {
    QString parameter;
    double off = 0;
};

struct Card {
    QString id;
    QString title;
    QString sentence;
    CardSource source = CardSource::Ledger;
    Conditions when; ///< The card shows numbers only while these hold.
    QString waiting; ///< The note shown while the card has no numbers.
    QString badge; ///< Shown while `when` holds.
    std::optional<ForceSwitch> force;
    Conditions needs; ///< The card is left out unless these hold for the ball that the cards follow.
    QStringList oneOf; ///< It stands for the first of these cards whose `when` holds.
    std::vector<CardLine> lines;
};

/// The cards that work through an event at which the run has stopped.
struct Walkthrough {
    Conditions when;
    QStringList cards;
};

/// What the cards take a scene's next impact to be while none has happened.
struct ExpectedImpact {
    std::string kind; ///< Empty for a scene that has no choice of contact models.
    std::string modelParameter; ///< The key of the parameter that chooses the model.
};

struct ExpectedImpacts {
    ExpectedImpact ball;
    ExpectedImpact wall;
};

struct CardLibrary {
    QStringList ids;
    QHash<QString, Card> cards;
    QHash<QString, CardQuantity> quantities;
    QHash<QString, QStringList> scenes;
    QHash<QString, ExpectedImpacts> expectedImpacts; ///< By the scene's key.
    /// The cards that stand in for a card in school notation, which may be none. Other cards stay as they are.
    QHash<QString, QStringList> schoolCards;
    QStringList schoolOrder; ///< These come first among a scene's own cards in school notation.
    std::vector<Walkthrough> walkthroughs;

    static const CardLibrary& instance();
    /// Null for an unknown id.
    const Card* find(const QString& id) const;
};

} // namespace carom
