#include "physics/model/text/NamedUnit.h"

#include <QHash>
#include <QStringList>

namespace carom {
namespace {

const QHash<QString, NamedUnit>& unitsBySpelling()
{
    struct Row {
        const char* spellings; ///< The first is the symbol.
        const char* base;
        double factor;
    };
    static const QHash<QString, NamedUnit> units = [] {
        const std::initializer_list<Row> rows = {
            {"s|sec|secs|sek|second|seconds|sekunde|sekunden|seconde|secondes|seg|segundo|segundos", "s", 1},
            {"ms|msec|milliseconds|millisekunden|millisecondes|milisegundos", "s", 1e-3},
            {"µs|μs|us|microseconds", "s", 1e-6},
            {"ns", "s", 1e-9},
            {"min|minutes", "s", 60},
            {"m|meter|meters|metre|metres|metern|mètre|mètres|metro|metros", "m", 1},
            {"dm", "m", 0.1},
            {"cm|centimeters|centimetres|zentimeter|zentimetern|centimètres|centímetros", "m", 0.01},
            {"mm|millimeters|millimetres|millimeter|millimetern|millimètres|milímetros", "m", 1e-3},
            {"in|inch|inches|zoll|pouces|pulgadas", "m", 0.0254},
            {"ft|feet", "m", 0.3048},
            {"px|pixel|pixels|pixeln|píxeles", "px", 1},
            {"m/s|ms⁻¹|ms^-1|ms-1|ms−1|m·s⁻¹|m.s-1|m.s⁻¹|m·s-1|m/sec|mps", "m/s", 1},
            {"cm/s|cms⁻¹|cms-1|cm/sec", "m/s", 0.01},
            {"mm/s", "m/s", 1e-3},
            {"km/h", "m/s", 1 / 3.6},
            {"m/s²|m/s^2|m/s2|m/s/s", "m/s²", 1},
            {"kg", "kg", 1},
            {"g|grams|gramm|grammes|gramos", "kg", 1e-3},
            {"N|newtons", "N", 1},
            {"J|joules", "J", 1},
            {"mJ", "J", 1e-3},
            {"kg·m/s|kgm/s|kg*m/s|kg-m/s|kg⋅m/s", "kg·m/s", 1},
            {"N·s|Ns|N*s", "N·s", 1},
            {"°|deg|degrees", "°", 1},
            {"°C", "°C", 1},
            {"%", "", 0.01},
        };
        QHash<QString, NamedUnit> all;
        for (const Row& row : rows) {
            const QStringList spellings = QString::fromUtf8(row.spellings).split(u'|');
            for (const QString& spelling : spellings)
                all.insert(spelling, {spellings.front(), QString::fromUtf8(row.base), row.factor});
        }
        return all;
    }();
    return units;
}

} // namespace

const NamedUnit* NamedUnit::find(const QString& text)
{
    const QString compact = text.simplified().remove(u' ');
    for (const QString& spelling : {compact, compact.toLower()}) {
        if (const auto found = unitsBySpelling().constFind(spelling); found != unitsBySpelling().cend())
            return &*found;
    }
    return nullptr;
}

} // namespace carom
