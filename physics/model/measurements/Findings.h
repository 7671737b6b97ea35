#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Vector.h"
#include "physics/model/measurements/Estimate.h"

#include <QCoreApplication>

#include <array>
#include <optional>
#include <vector>

namespace carom {

/// A total before a collision and after it.
struct Balance {
    Estimate before;
    Estimate after;
    Estimate difference; ///< After less before. Its uncertainty allows for the errors that the two share.

    /// All three to the places that the difference's uncertainty leaves, so that the subtraction holds as printed.
    Balance rounded() const;
    /// Whether the printed difference is within twice its uncertainty.
    bool agrees() const;
    /// Whether the total stands clear enough of zero to divide by.
    bool hasShare() const;
};

/// From four velocities whose `derive` propagates their errors. `total` is given them and the place of A's, which is 0
/// before the collision and 2 after it.
template <typename Velocities, typename Total>
Balance balanceFrom(const Velocities& velocities, const Total& total)
{
    return {velocities.derive([&](const auto& v) { return total(v, 0); }),
            velocities.derive([&](const auto& v) { return total(v, 2); }),
            velocities.derive([&](const auto& v) { return total(v, 2) - total(v, 0); })};
}

/// The class's numbers as a report lists them, with what follows from each row.
struct FindingsTable {
    struct Row {
        QStringList cells;
        std::size_t trial = 0; ///< Its place among the table's rows of numbers, from 1.
        bool isDoubtful = false; ///< It holds a value that the fit has left out.
    };

    QStringList header = {};
    std::vector<Row> rows = {};
    qsizetype workedOutCount = 0; ///< So many columns at its end were worked out from the others.
    QString caption = {};
};

/// Trials as points, with the line through the origin that gives e.
struct TrialPlot {
    QString xTitle;
    QString yTitle;
    std::vector<Vec2> points;
    std::vector<Vec2> leftOut;
    Estimate slope;
    int power = 1; ///< The slope is this power of e.
};

/// The vectors of two bodies, to be added tip to tail. Their y points up.
struct VectorSums {
    std::array<Vec2, 2> before;
    std::array<Vec2, 2> after;
    bool areMomenta = true; ///< Without masses they are velocities.
};

/// What a fit has to show. The card, the chart, the report and the command read this, and so know no experiment.
struct Findings {
    Q_DECLARE_TR_FUNCTIONS(Findings)

public:
    struct Line {
        enum class Kind : std::uint8_t { Formula, Note, Heading, Row };

        Kind kind = Kind::Formula;
        /// TeX for a formula and for the three cells of a row, and otherwise plain text. In the TeX, a name in square
        /// brackets is a quantity of the formula cards, whose symbol depends on the language.
        QStringList cells;
    };

    std::vector<Line> working = {};
    QString sentence = {}; ///< Where the uncertainty comes from.
    FindingsTable table = {};
    std::optional<TrialPlot> plot = {};
    std::optional<VectorSums> vectors = {};
    std::vector<std::pair<QByteArray, QByteArray>> members = {}; ///< Of the JSON that the command prints.

    void addFormula(const QString& tex) { working.push_back({Line::Kind::Formula, {tex}}); }
    void addNote(const QString& text) { working.push_back({Line::Kind::Note, {text}}); }
    void addHeading(const QString& text) { working.push_back({Line::Kind::Heading, {text}}); }
    void addRow(const QString& what, const QString& before, const QString& after);
    /// The head of a table. Each word is followed by its TeX.
    void addBeforeAndAfter(const QString& beforeTex = {}, const QString& afterTex = {});
    void addMember(const QByteArray& key, const QByteArray& value) { members.emplace_back(key, value); }

    /// The totals in SI units, their differences, and whether they agree. The momentum has one component or two,
    /// or none where it was not tested.
    /// Against a wall, the totals are those of one body, whose momentum need not be conserved.
    void addBalances(const std::vector<Balance>& momentum, const Balance& energy, bool isAgainstWall = false);
    /// The shares that are kept. They are worked out on the card only where no totals can be given.
    void addShares(const std::optional<Estimate>& momentum, const Estimate& energy, bool isOnCard);

    static QString withoutMasses();
};

QString fixedTex(double value, int decimals);
/// With only the digits that it needs.
QString plainTex(double value);
QString estimateTex(const Estimate& estimate, const QString& unit = {});
/// "a - b", with a negative b in brackets.
QString differenceTex(const QString& left, const QString& right);
/// "= 0.62", or with the sign for "about" if the rounded numbers of the working give another last digit.
QString resultTex(double fromRounded, const Estimate& result);
/// Any unit but metres and pixels is the user's own text, which must not be read as TeX, and is left out.
QString lengthUnitForTex(const QString& unit);
QString withUnitInBrackets(const QString& name, const QString& unit);
/// The first few, for a note.
QString listOf(const QStringList& numbers);

} // namespace carom
