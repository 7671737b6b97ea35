#include "physics/model/measurements/TableCell.h"

#include "physics/model/measurements/TableUnit.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace carom {

namespace {

/// No number is longer, and the limit keeps the slower forms from being tried on prose.
constexpr std::size_t maxNumberLength = 48;

/// In UTF-8, the full-width digits and signs of East Asian keyboards begin with these bytes.
constexpr std::string_view fullWidthPrefix = "\xEF\xBC";

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

/// The usual case, which must be quick: digits, at most one decimal mark, and an exponent.
std::optional<TableCell> plainNumber(std::string_view field)
{
    std::array<char, maxNumberLength> digits{};
    std::size_t size = 0;
    std::size_t mark = 0;
    TableCell cell = {TableCell::Kind::Number};
    constexpr std::string_view unicodeMinus = "−";
    for (std::size_t at = 0; at < field.size(); ++at) {
        char character = field[at];
        if (character == '.' || character == ',') {
            cell.decimalMark = character;
            character = '.';
            mark = size;
        } else if (!isDigit(character) && field.substr(at).starts_with(unicodeMinus)) {
            character = '-';
            at += unicodeMinus.size() - 1;
        }
        digits[size++] = character;
    }
    bool isNumber = false;
    cell.value = QByteArrayView(digits.data(), static_cast<qsizetype>(size)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(cell.value))
        return std::nullopt;
    cell.mayBeGrouped = cell.decimalMark != 0 && size == mark + 4 && isDigit(digits[mark + 2])
                        && std::abs(cell.value) >= 1 && std::abs(cell.value) < 1000;
    return cell;
}

/// The forms that people type and that spreadsheets show.
std::optional<TableCell> formattedNumber(std::string_view field)
{
    static const QRegularExpression grouped(
        QStringLiteral(R"(^[-+]?\d{1,3}([ ,.'’\x{a0}\x{202f}\x{2009}])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?$)"));
    static const QRegularExpression clock(QStringLiteral(R"(^(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)$)"));
    static const QRegularExpression withUnit(QStringLiteral(R"(^(.*\d)\h*([^\d\h]\H*)$)"));
    static const QRegularExpression powerOfTen(QStringLiteral(R"(\h*[×x*·⋅]\h*10(\^|(?=[⁻⁺⁰¹²³⁴-⁹])))"));

    // The compatibility form has plain digits in place of the raised ones of an exponent, and of full-width ones.
    QString text = toQString(field);
    if (text.contains(powerOfTen) || field.find(fullWidthPrefix) != std::string_view::npos)
        text = text.replace(powerOfTen, QStringLiteral("e")).normalized(QString::NormalizationForm_KC);
    text.replace(u'−', u'-').replace(u'–', u'-');
    if (const std::optional<double> value = parseNumber(text))
        return TableCell{TableCell::Kind::Number, *value};
    if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch()) {
        const double value = parseNumber(QString(text).remove(match.captured(1))).value_or(0);
        return TableCell{TableCell::Kind::Number, value, match.captured(2).toLatin1().constData()[0]};
    }
    if (const QRegularExpressionMatch match = clock.match(text); match.hasMatch()) {
        const double minutes = 60 * match.captured(1).toDouble() + match.captured(2).toDouble();
        return TableCell{TableCell::Kind::Number, 60 * minutes + parseNumber(match.captured(3)).value_or(0)};
    }
    if (const QRegularExpressionMatch match = withUnit.match(text); match.hasMatch()) {
        const std::optional<double> value = parseNumber(match.captured(1));
        const std::size_t unitSize = static_cast<std::size_t>(match.captured(2).toUtf8().size());
        if (value && TableUnit::isKnown(match.captured(2)) && toQString(field).endsWith(match.captured(2)))
            return TableCell{
                .kind = TableCell::Kind::Number, .value = *value, .unit = field.substr(field.size() - unitSize)};
    }
    return std::nullopt;
}

/// What programs and people write for a missing value, a spreadsheet's errors such as #DIV/0! included.
bool meansGap(std::string_view field)
{
    static const QStringList words = {"nan", "-nan", "na",  "n/a", "n.a.", "null", "none", "inf",    "-inf", "infinity",
                                      "-",   "--",   "---", "−",   "–",    "—",    "?",    "\uFFFD", "#nv"};
    // The codes are translated, but in every language they are capitals, or end in a question or exclamation mark.
    static const QRegularExpression error(
        QStringLiteral(R"(^(#.*[!?]|#[\p{Lu}\p{Lo}#/_.]{2,}|\pL+ ?:[57]\d\d|[-+]?∞)$)"));
    const QString text = toQString(field);
    return words.contains(text, Qt::CaseInsensitive) || text.contains(error);
}

bool meansDitto(std::string_view field)
{
    static const QStringList marks = {"\"",  "'",    "''",    "〃",   "»",    "«",   "„",    "“",
                                      "”",   "″",    "’’",    "‘’",   "-\"-", "-„-", "-||-", "idem",
                                      "id.", "ídem", "ditto", "dito", "dto.", "do."};
    return marks.contains(toQString(field).remove(u' '), Qt::CaseInsensitive);
}

/// As in "45 ± 1", "45 cm ± 0.5", "45 ± 1 cm" and "(45 ± 1) cm".
std::optional<TableCell> numberWithTolerance(std::string_view field)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^(\(?)([^±(]+?)\h*\(?(?:±|\+/?[-−])\h*\d*[.,]?\d+\h*([^\h)]*)\)?\h*(\H*)$)"));
    const QRegularExpressionMatch match = form.match(toQString(field));
    if (!match.hasMatch() || !field.starts_with(match.captured(1).toStdString() + match.captured(2).toStdString()))
        return std::nullopt;
    TableCell cell = TableCell::parse(
        field.substr(static_cast<std::size_t>(match.capturedLength(1)), match.captured(2).toStdString().size()));
    const QString unit = match.captured(4).isEmpty() ? match.captured(3) : match.captured(4);
    if (!cell.isNumber() || (!unit.isEmpty() && !TableUnit::isKnown(unit)))
        return std::nullopt;
    // A tolerance in per cent is a share of the number, and not its unit.
    const std::string bytes = unit.toStdString();
    if (const std::size_t start = field.rfind(bytes); cell.unit.empty() && !unit.isEmpty()
                                                      && start != std::string_view::npos
                                                      && (unit != u"%" || match.capturedLength(4) > 0))
        cell.unit = field.substr(start, bytes.size());
    return cell;
}

QRegularExpression leadingWord(const char* words)
{
    return QRegularExpression(QStringLiteral(R"(^[←→<=>\h-]*(%1)(?![\pL\d]))").arg(QString::fromUtf8(words)),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

std::string_view trimmedField(std::string_view field)
{
    if (field.empty() || (isDigit(field.front()) && isDigit(field.back())))
        return field;
    constexpr std::array<std::string_view, 3> spaces = {" ", "\t", "\xC2\xA0"};
    for (std::size_t before = field.size() + 1; field.size() < before;) {
        before = field.size();
        for (const std::string_view space : spaces) {
            if (field.starts_with(space))
                field.remove_prefix(space.size());
            if (field.ends_with(space))
                field.remove_suffix(space.size());
        }
    }
    return field;
}

TableCell TableCell::parse(std::string_view field)
{
    field = trimmedField(field);
    if (field.empty())
        return {};
    if (field.size() <= maxNumberLength
        && (std::ranges::any_of(field, isDigit) || field.starts_with(fullWidthPrefix))) {
        // A spreadsheet marks a number that is kept as text with an apostrophe.
        if (field.starts_with('\''))
            field.remove_prefix(1);
        std::optional<TableCell> cell = plainNumber(field);
        if (!cell)
            cell = formattedNumber(field);
        if (!cell)
            cell = numberWithTolerance(field);
        if (cell && std::abs(cell->value) <= maxMeasuredValue)
            return *cell;
    }
    if (field.size() > maxNumberLength)
        return {Kind::Text};
    return {meansGap(field) ? Kind::Gap : meansDitto(field) ? Kind::Ditto : Kind::Text};
}

bool TableCell::namesMean(std::string_view label)
{
    static const QRegularExpression words = leadingWord(
        R"(means?|averages?|avg|mittel(wert\pL*)?|mw|durchschnitt\pL*|[ø⌀]|moyennes?|moy|m[eé]dia|promedio|gemiddelde)");
    return toQString(label.substr(0, maxNumberLength)).contains(words);
}

bool TableCell::namesSummary(std::string_view label)
{
    static const QRegularExpression words = leadingWord(
        R"(m[eé]dian[ae]?|m[aá]x|m[ií]n|m[aá]xim\pL+|m[ií]nim\pL+|sum|total|std|stdev|stabw|sd|s\.d|σ|standard\pL*|)"
        R"(range|spread|uncertainty|error|slope|gradient|intercept|summe|\pL*abweichung|spannweite|\pL*unsicherheit|)"
        R"(fehler|steigung|somme|écart|étendue|incertitude|pente|suma|desviación|rango|incertidumbre|pendiente)");
    return namesMean(label) || toQString(label.substr(0, maxNumberLength)).contains(words);
}

bool TableCell::isFormula(std::string_view field)
{
    // A rule that is drawn with equals signs is none, and neither is an arrow.
    return field.size() > 1 && field[0] == '=' && field[1] != '=' && field[1] != '>' && field[1] != ' ';
}

} // namespace carom
