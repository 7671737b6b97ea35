#include "physics/model/measurements/FindingsJson.h"

#include <QLocale>

#include <algorithm>

namespace carom::json {

QByteArray decimal(double value)
{
    return QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
}

QByteArray window(Range time)
{
    constexpr int timeDecimals = 4;
    return vector(Vec2{roundToDecimals(time.low, timeDecimals), roundToDecimals(time.high, timeDecimals)});
}

QByteArray estimate(const Estimate& found)
{
    const Estimate shown = found.rounded();
    return Object().add("value", decimal(shown.value)).add("uncertainty", decimal(shown.uncertainty)).oneLine();
}

QByteArray values(std::span<const Estimate> estimates)
{
    constexpr int minDecimals = 3;
    QByteArrayList items;
    for (const Estimate& one : estimates)
        items.append(decimal(roundToDecimals(one.value, std::max(minDecimals, one.decimals()))));
    return list(items);
}

QByteArray uncertainties(std::span<const Estimate> estimates)
{
    QByteArrayList items;
    for (const Estimate& one : estimates)
        items.append(decimal(one.rounded().uncertainty));
    return list(items);
}

QByteArray balance(const Balance& totals)
{
    const Balance shown = totals.rounded();
    return Object()
        .add("before", decimal(shown.before.value))
        .add("after", decimal(shown.after.value))
        .add("difference", decimal(shown.difference.value))
        .add("difference_uncertainty", decimal(shown.difference.uncertainty))
        .add("agrees", totals.agrees() ? "true" : "false")
        .oneLine();
}

} // namespace carom::json
