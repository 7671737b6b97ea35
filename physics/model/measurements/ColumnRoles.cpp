#include "physics/model/measurements/ColumnRoles.h"

#include "physics/model/measurements/Samples.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace carom {

namespace {

bool isNamedAsFrame(const TableColumn& column)
{
    static const QRegularExpression words = anyWord("frames?|bild|image|fotograma|cuadro");
    return !column.unit.isTime() && ownName(column).contains(words);
}

/// From each number to the next.
std::vector<double> stepsOf(const TableColumn& column)
{
    std::vector<double> steps = numbersOf(column);
    std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
    steps.erase(steps.begin());
    return steps;
}

/// Without a name to go by, a time is the first column, and grows in even steps that are fractions of a second.
bool looksLikeTime(const TableColumn& column)
{
    std::vector<double> steps = column.unit.symbol.isEmpty() ? stepsOf(column) : std::vector<double>();
    if (steps.size() < 2)
        return false;
    std::ranges::sort(steps);
    // One slip makes one step too short and one too long.
    constexpr std::size_t enoughForASlip = 10;
    if (steps.size() >= enoughForASlip)
        steps = std::vector(steps.begin() + 1, steps.end() - 1);
    // Times that are rounded to two places step by 0.03 and 0.04 at 30 frames a second.
    constexpr double unevenness = 1.5;
    return steps.front() > 0 && steps.back() < 1
           && steps[steps.size() * 9 / 10] < unevenness * steps[steps.size() / 10];
}

std::optional<std::size_t> nearestInRun(const DataTable& table, std::size_t column,
                                        const std::function<bool(const TableColumn&)>& matches)
{
    const auto isFound = [&](std::size_t index) {
        return index != column && table.columns[index].firstRow == table.columns[column].firstRow
               && matches(table.columns[index]);
    };
    for (std::size_t index = column; index-- > 0;) {
        if (isFound(index))
            return index;
    }
    for (std::size_t index = column; index < table.columns.size(); ++index) {
        if (isFound(index))
            return index;
    }
    return std::nullopt;
}

double spreadOf(const TableColumn& column)
{
    // The middle nine tenths, so that one wild value does not decide.
    std::vector<double> numbers = numbersOf(column);
    const auto low = numbers.begin() + std::ssize(numbers) / 20;
    const auto high = numbers.end() - 1 - std::ssize(numbers) / 20;
    std::ranges::nth_element(numbers, low);
    const double lowest = *low;
    std::ranges::nth_element(numbers, high);
    return (*high - lowest) * column.unit.factor;
}

/// The columns that may be lengths. Those named by one of the words come first, and then those that move most.
std::vector<std::size_t> lengthColumns(const DataTable& table, const QRegularExpression& words)
{
    static const QRegularExpression derived = anyWord("v[xyz]?|a[xy]|p[xy]|velocity|speed|acceleration|pixel[xy]");
    std::vector<std::size_t> columns = valueColumns(table);
    std::erase_if(columns, [&](std::size_t index) { return !table.columns[index].unit.mayBeLength(); });
    std::vector<std::pair<int, double>> ranks(table.columns.size());
    for (const std::size_t index : columns) {
        const QString name = ownName(table.columns[index]);
        ranks[index] = {name.contains(derived) ? -1 : name.contains(words) ? 1 : 0, spreadOf(table.columns[index])};
    }
    // A coordinate that hardly moves, such as the height of a glider, holds only vibrations. It is not offered, unless
    // it is one of only two, of which the other may be anything.
    constexpr double minShare = 0.02;
    const std::vector<std::size_t> all = columns;
    std::erase_if(columns, [&](std::size_t index) {
        return all.size() > 2 && std::ranges::any_of(all, [&](std::size_t other) {
                   return ranks[other].first >= 0 && table.columns[other].unit.base == table.columns[index].unit.base
                          && ranks[index].second < minShare * ranks[other].second;
               });
    });
    std::ranges::stable_sort(columns, std::greater(), [&](std::size_t index) { return ranks[index]; });
    return columns;
}

} // namespace

std::vector<double> numbersOf(const TableColumn& column)
{
    std::vector<double> numbers = column.values;
    std::erase_if(numbers, [](double value) { return std::isnan(value); });
    return numbers;
}

QRegularExpression anyWord(const char* words)
{
    return QRegularExpression(QStringLiteral(R"((?<!\pL)(%1)(?!\pL))").arg(QString::fromUtf8(words)),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

QString ownName(const TableColumn& column)
{
    return column.name.section(u':', -1);
}

bool isCounter(const TableColumn& column)
{
    const auto isWhole = [](double value) { return std::isnan(value) || value == std::floor(value); };
    if (!column.unit.symbol.isEmpty() || !std::ranges::all_of(column.values, isWhole))
        return false;
    // A skipped number spoils one step and a slip two, which a longer column can bear.
    const std::vector<double> steps = stepsOf(column);
    const std::ptrdiff_t spoilt = std::ssize(steps) - std::ranges::count(steps, 1.0);
    return !steps.empty() && spoilt <= 2 && (spoilt == 0 || std::ssize(steps) >= 3 + spoilt);
}

QString stemOf(const TableColumn& column)
{
    static const QRegularExpression numbering(QStringLiteral(R"([\d\s#_₀-₉]+)"));
    return ownName(column).remove(numbering).toCaseFolded();
}

bool isNamedAsMean(const TableColumn& column)
{
    static const QRegularExpression words = anyWord(
        R"(\pL?(mean|avg|moy)|average\pL*|ave?|median\pL*|mittel\pL*|mittler\pL*|durchschnitt\pL*|mw|moyen\pL*|medi[ao]|promedio|prom|ø|⌀)");
    return column.name.contains(words);
}

bool isNamedAsWorkedOut(const TableColumn& column)
{
    static const QRegularExpression words = anyWord(
        R"(e|cor|ratio|\pL*verhältnis|quotient|rapport|razón|cociente|co[eé]f\pL*|restitu\pL+|sto(ß|ss)zahl|sqrt|root|ln|)"
        R"(log|std\pL*|sd|sem|σ|sigma|\pL*(deviation|abweichung|fehler|unsicherheit)|err|error\pL*|erreur|écart|unc\pL*|)"
        R"(incert\pL+|desv\pL+|range|spread|diff\pL*|differenz|change|loss|lost|verlust|perte|pérdida|delta|[Δ∆]\pL+|)"
        R"(predict\pL+|theor\pL+|théor\pL+|teór\pL+|expected|[eé]nerg\pL+|[gkp]?pe|ke|e[ckp]|ekin|epot|momentum|impuls\pL*|)"
        R"(percent\pL*|efficiency|max|min)");
    static const QRegularExpression signs(QStringLiteral("[√±%²^]|\\w ?/ ?\\w"));
    return isNamedAsMean(column) || column.name.contains(words) || column.name.contains(signs);
}

bool isRecordOfMotion(const DataTable& table)
{
    constexpr std::size_t fewestRows = 12;
    return std::ranges::any_of(table.columns, [](const TableColumn& column) {
        const bool mayBeTime = isNamedAsTime(column) || isNamedAsFrame(column) || looksLikeTime(column);
        const std::vector<double> steps = mayBeTime ? stepsOf(column) : std::vector<double>();
        if (steps.size() + 1 < fewestRows || std::ranges::count_if(steps, [](double step) { return step < 0; }) > 1)
            return false;
        // The times of a ball's peaks follow each other ever more quickly.
        constexpr std::ptrdiff_t few = 3;
        return steps.size() >= 5 * fewestRows
               || medianOf({steps.end() - few, steps.end()}) >= medianOf({steps.begin(), steps.begin() + few}) / 2;
    });
}

bool isNamedAsInterval(const TableColumn& column)
{
    static const QRegularExpression words =
        anyWord(R"(interval\pL*|[Δ∆d] ?t|delta ?t|duration|dauer|durée|duración|flight|flugzeit)");
    return (column.unit.isTime() || column.unit.symbol.isEmpty()) && ownName(column).contains(words);
}

bool isNamedAsTime(const TableColumn& column)
{
    static const QRegularExpression words =
        anyWord("times?|timestamp|seconds|zeit|temps|tiempo|tempo|tijd|tid|czas|aika|время|时间");
    // A lone t only, because x(t) is a position.
    static const QRegularExpression letter(QStringLiteral(R"(^\s*[tT](?!\pL))"));
    const bool hasTheName = ownName(column).contains(words) || ownName(column).contains(letter);
    return !isNamedAsInterval(column) && (column.unit.isTime() || (column.unit.symbol.isEmpty() && hasTheName));
}

bool isNamedAsOtherThanTime(const TableColumn& column)
{
    static const QRegularExpression words = anyWord(
        R"([hyzv](max|n|i)?|\pL*(heights?|h(ö|oe|o)hen?)|hauteurs?|alturas?|altitude?|peaks?|apex|maxim\pL+|máxim\pL+|)"
        R"(rebounds?|rücksprung|gipfel|sommets?|posi[tc]i[oó]n\pL*|distan\pL+|abstand|strecke|length|länge|longueur|)"
        R"(longitud|speeds?|veloci\pL+|\pL*geschwindigkeit|vitesses?|rapidez|[eé]nerg\pL+|[cm]m)");
    // German joins its words, as in Gipfelzeit, and a time may be named after the peak that it belongs to.
    static const QRegularExpression timeWords = anyWord(R"(\pL*(zeit|dauer)\pL*|instante?s?|tiempos|durées)");
    return column.unit.symbol.isEmpty() && ownName(column).contains(words) && !ownName(column).contains(timeWords)
           && !isNamedAsTime(column) && !isNamedAsInterval(column);
}

bool holdsIntervals(const TableColumn& column)
{
    if (!isNamedAsInterval(column))
        return false;
    // Times that are only named like intervals grow throughout, but for a slip.
    const std::vector<double> steps = stepsOf(column);
    return std::ranges::count_if(steps, [](double step) { return step <= 0; }) > (steps.size() > 4 ? 1 : 0);
}

bool holdsFlightTimes(const TableColumn& column)
{
    const std::vector<double> numbers = numbersOf(column);
    std::size_t falls = 0;
    for (std::size_t index = 1; index < numbers.size(); ++index)
        falls += numbers[index] <= numbers[index - 1] ? 1 : 0;
    return isNamedAsInterval(column) || 2 * falls >= numbers.size();
}

std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column)
{
    const std::initializer_list<std::function<bool(const TableColumn&)>> ways = {
        [](const TableColumn& other) { return isNamedAsTime(other) && other.unit.isTime(); },
        isNamedAsTime,
        isNamedAsInterval,
        [&](const TableColumn& other) {
            // The first column may number the rows.
            const bool isFirst =
                &other == &table.columns.front() || (&other == &table.columns[1] && isCounter(table.columns.front()));
            return isFirst && looksLikeTime(other);
        },
    };
    for (const std::function<bool(const TableColumn&)>& way : ways) {
        if (const std::optional<std::size_t> found = nearestInRun(table, column, way))
            return found;
    }
    return std::nullopt;
}

std::optional<std::size_t> frameColumnFor(const DataTable& table, std::size_t column)
{
    return nearestInRun(table, column, isNamedAsFrame);
}

std::vector<std::size_t> valueColumns(const DataTable& table)
{
    const std::optional<std::size_t> time = timeColumnFor(table, table.columns.size() - 1);
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const TableColumn& column = table.columns[index];
        if (index != time && !isNamedAsTime(column) && !isNamedAsInterval(column) && !isNamedAsFrame(column)
            && !isCounter(column))
            columns.push_back(index);
    }
    return columns;
}

std::vector<std::size_t> heightColumns(const DataTable& table)
{
    static const QRegularExpression words =
        anyWord("y|z|h|height|höhe|hoehe|hauteur|altura|position|posición|distance|abstand");
    return lengthColumns(table, words);
}

std::vector<std::size_t> positionColumns(const DataTable& table)
{
    static const QRegularExpression words = anyWord("[xyz][ab]?|s|position|posición|distance|abstand|ort|weg");
    return lengthColumns(table, words);
}

std::vector<std::size_t> impactColumns(const DataTable& table)
{
    std::vector<std::size_t> columns;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const TableColumn& column = table.columns[index];
        if ((column.unit.isTime() || column.unit.symbol.isEmpty()) && !isCounter(column))
            columns.push_back(index);
    }
    std::stable_partition(columns.begin(), columns.end(),
                          [&](std::size_t index) { return !isNamedAsOtherThanTime(table.columns[index]); });
    std::stable_partition(columns.begin(), columns.end(), [&](std::size_t index) {
        return isNamedAsTime(table.columns[index]) || isNamedAsInterval(table.columns[index]);
    });
    return columns;
}

} // namespace carom
