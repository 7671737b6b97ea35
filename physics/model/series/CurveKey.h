#pragma once

#include "physics/model/series/Quantity.h"

#include <QList>

namespace carom {

/// Names a curve: `QUANTITY` for the whole, `QUANTITY:ID` for one ball, or `QUANTITY:*` for each of the first twelve.
struct CurveKey {
    static constexpr const char* eachBall = "*";
    static constexpr BallKey maxEachBall = 12;

    Quantity quantity;
    std::string ball; ///< Empty for the whole.

    // NOLINTNEXTLINE(google-explicit-constructor): a quantity alone names the curve of the whole.
    CurveKey(Quantity ofQuantity = Quantity::Kinetic, std::string ofBall = {})
        : quantity(ofQuantity)
        , ball(std::move(ofBall))
    {
    }
    /// Reads what `text` writes, and nothing else. What a user typed goes through `ViewReader`.
    static std::optional<CurveKey> parse(const QString& text);
    QString text() const;

    bool isOfBall() const { return !ball.empty(); }
    bool isOfEachBall() const { return ball == eachBall; }
    /// Whether the ledger's own history gives it in this frame, so that nothing more has to be recorded.
    bool isInLedger(ReferenceFrame frame) const;
    /// `state` is that of the curve's ball, or null if it is absent. NaN for a ball that is absent or out of play.
    double valueAt(const Instant& at, const BallState* state) const;

    friend bool operator==(const CurveKey&, const CurveKey&) = default;
};

/// The keys with each `QUANTITY:*` replaced by a key for each of the first twelve of these ids.
QList<CurveKey> expandedCurves(const QList<CurveKey>& curves, std::span<const std::string> ids);

} // namespace carom
