#include "physics/model/measurements/TableText.h"

#include "physics/model/measurements/TableCell.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <set>

namespace carom {

namespace {

/// The separator of a table with one column. The reader refuses a text that holds control characters.
constexpr char noSeparator = '\x02';

/// Also true beyond either end of the text.
bool isOneOf(std::string_view text, std::size_t at, std::string_view characters)
{
    return at >= text.size() || characters.find(text[at]) != std::string_view::npos;
}

/// The quote that closes the field which opens at `open`, as in RFC 4180. Nothing if no quoted field opens there.
std::optional<std::size_t> closingQuote(std::string_view text, std::size_t open)
{
    if (text[open] != '"' || !isOneOf(text, open - 1, ",;\t| "))
        return std::nullopt;
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\""))
        close = text.find('"', close + 2);
    if (close == std::string_view::npos)
        return std::nullopt;
    if (text.substr(open, close - open).find('\n') == std::string_view::npos)
        return close;
    // A field may hold line breaks, but two lone quotes that someone typed must not merge the rows between them.
    const bool isInchMark = open >= 2 && text[open - 1] == ' ' && isOneOf(text, open - 2, "0123456789");
    const bool standsAlone = isOneOf(text, open + 1, ",;\t| \n");
    return isInchMark || standsAlone || !isOneOf(text, close + 1, ",;\t| \n") ? std::nullopt : std::optional(close);
}

/// Whether the quote at `open` is a field by itself. Two of those in a row do not quote what lies between them.
bool isDittoMark(std::string_view text, std::size_t open, std::size_t close, std::string_view separators)
{
    const bool spacesPart = separators.starts_with(' ');
    const auto isSeparator = [&](std::size_t at) { return isOneOf(text, at, separators); };
    return isSeparator(spacesPart ? open + 1 : text.find_first_not_of(' ', open + 1))
           && (spacesPart || isSeparator(text.find_last_not_of(' ', close - 1)) || !isSeparator(close + 1));
}

bool beginsLikeNumber(std::string_view text)
{
    const std::size_t start = text.find_first_not_of(" \t;|\"'+-.,");
    return start != std::string_view::npos
           && (isOneOf(text, start, "0123456789") || text.substr(start).starts_with("−"));
}

} // namespace

TableText::TableText(QByteArray utf8)
    : m_text(std::move(utf8))
{
    findRows();
    m_separator = findSeparator();
}

void TableText::refuseRowCount()
{
    throw InputError(tr("The table has more than %1 rows, which is the limit.").arg(maxMeasuredPoints));
}

QByteArray TableText::quoted(QByteArray cell)
{
    std::ranges::replace_if(
        cell, [](char character) { return character >= '\0' && character < ' '; }, ' ');
    return cell.contains('"') ? '"' + cell.replace("\"", "\"\"") + '"' : cell;
}

void TableText::findRows()
{
    constexpr std::size_t roomForHeaders = 1000;
    // A file that was converted to Windows's line ends twice has two carriage returns at each.
    if (m_text.contains('\r'))
        m_text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    std::string_view rest(m_text.constData(), static_cast<std::size_t>(m_text.size()));
    for (int line = 1; !rest.empty(); ++line) {
        std::size_t end = 0;
        for (; end < rest.size() && rest[end] != '\n'; ++end) {
            if (rest[end] != '"')
                continue;
            // Any other lone quote is text, but a number that lacks its closing quote may have been cut off.
            if (const std::optional<std::size_t> close = closingQuote(rest, end))
                end = *close;
            else if (isOneOf(rest, end - 1, ",;\t|") && end + 1 < rest.size() && isOneOf(rest, end + 1, "-0123456789"))
                throw InputError(tr("row %1").arg(line), tr("A quotation mark opens here and is never closed."));
        }
        const std::string_view text = rest.substr(0, end);
        if (text.find_first_not_of(' ') != std::string_view::npos)
            m_rows.push_back({text, line});
        if (m_rows.size() > maxMeasuredPoints + roomForHeaders)
            refuseRowCount();
        line += static_cast<int>(std::ranges::count(text, '\n'));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
}

TableText::Fields TableText::fields(std::size_t row, char separator) const
{
    const std::string_view text = textOf(row);
    const std::string_view separators = separator == ' ' ? " \t" : std::string_view(&separator, 1);
    constexpr std::size_t usualColumns = 8;
    Fields fields;
    fields.reserve(usualColumns);
    std::size_t filled = 0;
    for (std::size_t at = 0; at < text.size() && filled <= maxColumns; ++at) {
        std::string field;
        for (; at < text.size() && text[at] != separators.front() && text[at] != separators.back(); ++at) {
            if (const std::optional<std::size_t> close = text[at] == '"' ? closingQuote(text, at) : std::nullopt;
                close && !isDittoMark(text, at, *close, separators)) {
                for (++at; at < *close; at += text[at] == '"' ? 2 : 1)
                    field += text[at];
            } else {
                field += text[at];
            }
        }
        const std::string_view trimmed = trimmedField(field);
        if (trimmed.empty() && (separator == ' ' || fields.size() > maxColumns))
            continue;
        // The spaces in "45 ± 1" part no fields.
        if (separator == ' ' && !fields.empty() && (trimmed.starts_with("±") || fields.back().ends_with("±")))
            fields.back().append(trimmed);
        else
            fields.emplace_back(trimmed);
        filled = trimmed.empty() ? filled : fields.size();
    }
    fields.resize(filled);
    return fields;
}

std::vector<std::size_t> TableText::sample(std::size_t first) const
{
    constexpr std::size_t size = 200;
    std::vector<std::size_t> rows;
    // An odd step cannot fall on every second row alone.
    for (std::size_t row = first; row < rowCount(); row += ((rowCount() - first) / size) | 1U)
        rows.push_back(row);
    return rows;
}

/// Only the lower rows with numbers tell the separator, because titles and settings follow no rule.
std::vector<std::size_t> TableText::tellingRows() const
{
    std::vector<std::size_t> rows = sample(0);
    const auto lacksDigits = [&](std::size_t row) {
        return textOf(row).find_first_of("0123456789") == std::string_view::npos;
    };
    if (std::ranges::all_of(rows, lacksDigits))
        return rows;
    std::erase_if(rows, lacksDigits);
    const auto isNumeric = [&](std::size_t row) { return beginsLikeNumber(textOf(row)); };
    // A form that is being filled in has only the first cell of its later rows.
    const auto lastParted = std::find_if(rows.rbegin(), rows.rend(), [&](std::size_t row) {
        return textOf(row).find_first_not_of("0123456789.") != std::string_view::npos;
    });
    if (lastParted != rows.rend() && isNumeric(*lastParted))
        rows.erase(lastParted.base(), rows.end());
    rows.erase(rows.begin(), rows.begin() + std::ssize(rows) / 3);
    if (const auto first = std::ranges::find_if(rows, isNumeric); first != rows.end())
        rows.erase(rows.begin(), first);
    return rows;
}

char TableText::findSeparator() const
{
    const std::vector<std::size_t> rows = tellingRows();

    struct Score {
        std::size_t rowsParted = 0;
        double shareOfNumbers = 0;
    };
    const auto scoreOf = [&](char separator) {
        Score score;
        double numbers = 0;
        double texts = 0;
        for (const std::size_t row : rows) {
            const std::string_view text = separator == ' ' ? trimmedField(textOf(row)) : textOf(row);
            score.rowsParted += text.find(separator) != std::string_view::npos ? 1 : 0;
            for (const std::string& field : fields(row, separator)) {
                const TableCell cell = TableCell::parse(field);
                numbers += cell.isNumber() ? 1 : 0;
                texts += cell.isText() ? 1 : 0;
            }
        }
        score.shareOfNumbers = numbers / std::max(1.0, numbers + texts);
        return score;
    };

    // These are never part of a number, so it is enough that most rows have them.
    std::optional<char> best;
    double bestShare = -1;
    for (const char separator : {';', '\t', '|'}) {
        if (const Score score = scoreOf(separator);
            score.rowsParted > 0 && 2 * score.rowsParted >= rows.size() && score.shareOfNumbers > bestShare) {
            best = separator;
            bestShare = score.shareOfNumbers;
        }
    }
    // In a header that has no rows yet, the 1 of "Rebound 1 (cm)" is no number.
    const bool areNumeric = std::ranges::any_of(rows, [&](std::size_t row) { return beginsLikeNumber(textOf(row)); });
    if (best && (bestShare > 0 || !areNumeric))
        return *best;
    const Score commas = scoreOf(',');
    const Score spaces = scoreOf(' ');
    const Score whole = scoreOf(noSeparator);
    constexpr double shareInAName = 0.35;
    if (!areNumeric && commas.shareOfNumbers == 0
        && (spaces.shareOfNumbers < shareInAName || (rows.size() == 1 && commas.rowsParted == 1)))
        return rows.size() == 1 && commas.rowsParted == 1 ? ',' : noSeparator;
    if (2 * spaces.rowsParted > rows.size() && spaces.shareOfNumbers >= whole.shareOfNumbers
        && (commas.rowsParted == 0 || spaces.shareOfNumbers > commas.shareOfNumbers))
        return ' ';
    if (commas.rowsParted == 0 || whole.shareOfNumbers > commas.shareOfNumbers)
        return noSeparator;
    constexpr double nearlyAll = 0.8;
    return whole.shareOfNumbers >= nearlyAll && areCommasDecimal(rows) ? noSeparator : ',';
}

/// Rows such as `1,25` are one number with a decimal comma, or two whole numbers. Throws if nothing tells which.
bool TableText::areCommasDecimal(const std::vector<std::size_t>& rows) const
{
    std::set<std::size_t> lengths;
    bool hasTrailingZero = false;
    bool isAlwaysBelowOne = true;
    std::size_t example = 0;
    for (const std::size_t row : rows) {
        const Fields parts = fields(row, ',');
        if (!TableCell::parse(textOf(row)).isNumber() || parts.size() != 2)
            continue;
        // No whole number begins with a zero or has an exponent, and no fraction has a point.
        if (parts[1].find('.') != std::string::npos)
            return false;
        if ((parts[1].size() > 1 && parts[1].starts_with('0')) || parts[1].find_first_of("Ee") != std::string::npos)
            return true;
        lengths.insert(parts[1].size());
        hasTrailingZero |= parts[1].ends_with('0');
        isAlwaysBelowOne &= parts[0] == "0";
        example = row;
    }
    if (lengths.empty())
        return false;
    for (std::size_t row = example; row-- > 0;) {
        const Fields parts = fields(row, ',');
        if (!parts.empty() && TableCell::parse(parts.front()).isText())
            return parts.size() == 1;
    }
    // Decimals are written either to a fixed length or without zeros at the end, and one in ten begins with a zero.
    constexpr std::size_t rowsThatWouldShowAZero = 50;
    if (!isAlwaysBelowOne && ((lengths.size() > 1 && hasTrailingZero) || rows.size() >= rowsThatWouldShowAZero))
        return false;
    if (isAlwaysBelowOne)
        return true;
    throw InputError(
        tr("row %1").arg(lineOf(example)),
        tr("“%1” may be one number with a decimal comma, or two numbers. Add a header that names each column.")
            .arg(toQString(textOf(example))));
}

} // namespace carom
