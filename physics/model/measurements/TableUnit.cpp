#include "physics/model/measurements/TableUnit.h"

#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/NamedUnit.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace carom {

TableUnit TableUnit::named(const QString& text)
{
    const NamedUnit* unit = NamedUnit::find(text);
    return unit ? TableUnit{unit->symbol, unit->base, unit->factor} : TableUnit{text.trimmed(), text.trimmed()};
}

double TableUnit::toBase(double value) const
{
    // Dividing by 1000 keeps 1234 mm as the double nearest to 1.234, which multiplying by 0.001 does not.
    const double divisor = std::round(1 / factor);
    const double converted = divisor > 1 && 1 / divisor == factor ? value / divisor : value * factor;
    return std::clamp(converted, -maxMeasuredValue, maxMeasuredValue);
}

bool TableUnit::isKnown(const QString& text)
{
    return NamedUnit::find(text) != nullptr;
}

ColumnTitle ColumnTitle::parse(const QString& header)
{
    static const std::array<QRegularExpression, 5> forms = {
        QRegularExpression(QStringLiteral(R"([(\[（［]([^()\[\]（）［］]+)[)\]）］])")),
        // These two come before the slash, which would find seconds in "v in m/s".
        QRegularExpression(QStringLiteral(R"((?: in | en |, )(\S+)$)")),
        QRegularExpression(QStringLiteral(R"((?:^|[_ ])(?<!/ )((?:[cm]?m/s|km/h)\S*)$)")),
        QRegularExpression(QStringLiteral(R"(/(.+)$)")),
        // A capital after an underscore or a space names an object, as in "x_M" and "cart N".
        QRegularExpression(QStringLiteral(R"([_ ](s|sec|ms|us|m|cm|mm|px)$)")),
    };
    for (const QRegularExpression& form : forms) {
        for (const QRegularExpressionMatch& match : form.globalMatch(header)) {
            if (TableUnit::isKnown(match.captured(1))) {
                const QString name = QString(header).replace(match.capturedStart(), match.capturedLength(), u' ');
                return {name.simplified(), TableUnit::named(match.captured(1))};
            }
        }
    }
    return {header, {}};
}

} // namespace carom
