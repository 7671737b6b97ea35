#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace carom {

// The contents of resources/cards/, which docs/formula-cards.md describes.

/// Flags that must all be set; one that starts with "!" must not be.
using Conditions = QStringList;

/// Where a card's numbers come from.
enum class CardSource : std::uint8_t { Impact, BallImpact, WallImpact, Ball, Ledger };

struct CardQuantity {
    QString tex; ///< With `@` for a ball's name.
    QString unit; ///< In TeX.
    QString fact; ///< The name of its value.
    QStringList parameters; ///< Those that it shows or gives away, so that it lights up and hides with them.
    int figures = 3;
};

struct CardLine {
    enum class Kind : std::uint8_t { Formula, Law, Values, Table, Note };

    Kind kind = Kind::Formula;
    QString content;
    QString term; ///< Of a formula that sums over the balls.
    QString label; ///< Of a table.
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
    Conditions when; ///< For its numbers to apply.
    QString waiting; ///< Said while it has none.
    QString badge; ///< Shown while `when` holds.
    std::optional<ForceSwitch> force;
    QStringList oneOf; ///< It stands for the first of these cards whose `when` holds.
    std::vector<CardLine> lines;
};

/// The cards that work through an event at which the run has stopped.
struct Walkthrough {
    Conditions when;
    QStringList cards;
};

struct CardLibrary {
    QStringList ids;
    QHash<QString, Card> cards;
    QHash<QString, CardQuantity> quantities;
    QHash<QString, QStringList> scenes;
    std::vector<Walkthrough> walkthroughs;

    static const CardLibrary& instance();
    /// Null for an unknown id.
    const Card* find(const QString& id) const;
};

} // namespace carom
