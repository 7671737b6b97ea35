#include "physics/model/series/CurveKey.h"

#include "physics/model/text/Translate.h"

#include <limits>

namespace carom {

std::optional<CurveKey> CurveKey::parse(const QString& text)
{
    const std::optional<Quantity> found = Quantity::find(text.section(u':', 0, 0));
    const std::string id = text.section(u':', 1).toStdString();
    if (!found || !(id.empty() ? (*found)->isCurveOfWhole() : (*found)->isCurveOfBall()))
        return std::nullopt;
    return CurveKey(*found, id);
}

QString CurveKey::text() const
{
    return isOfBall() ? keyOf(quantity) + u':' + toQString(ball) : keyOf(quantity);
}

bool CurveKey::isInLedger(ReferenceFrame frame) const
{
    return !isOfBall() && quantity->ofWhole != nullptr && !frame.isCentreOfMass
           && !(frame.isYUp && quantity == Quantity::MomentumY);
}

double CurveKey::valueAt(const Instant& at, const BallState* state) const
{
    if (!isOfBall())
        return quantity->readWhole(at);
    return state && state->isInPlay() ? quantity->ofBall(*state, at) : std::numeric_limits<double>::quiet_NaN();
}

QList<CurveKey> expandedCurves(const QList<CurveKey>& curves, std::span<const std::string> ids)
{
    QList<CurveKey> expanded;
    const auto add = [&expanded](const CurveKey& curve) {
        if (!expanded.contains(curve))
            expanded.append(curve);
    };
    for (const CurveKey& curve : curves) {
        if (!curve.isOfEachBall()) {
            add(curve);
            continue;
        }
        for (const std::string& id : ids.first(std::min<std::size_t>(ids.size(), CurveKey::maxEachBall)))
            add({curve.quantity, id});
    }
    return expanded;
}

} // namespace carom
