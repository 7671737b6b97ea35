#include "physics/model/measurements/TableHeader.h"

#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <QRegularExpression>

#include <algorithm>

namespace carom {

namespace {

/// A longer header would crowd out the chart that it labels.
constexpr qsizetype maxHeaderLength = 120;

QStringList textsOf(const TableText::Fields& fields)
{
    QStringList texts;
    for (const std::string& field : fields)
        texts.append(toQString(field).simplified());
    return texts;
}

/// Words that are parted by spaces, where a unit stays with the name before it: "t (s) y / m" is two.
QStringList spacedNames(const QStringList& words)
{
    QStringList names;
    bool continues = false;
    for (const QString& word : words) {
        const bool opensUnit = word.startsWith(u'(') || word.startsWith(u'[') || word.startsWith(u'/');
        const bool linksUnit = word == u"in";
        if (!names.isEmpty() && (continues || opensUnit || linksUnit))
            names.back() += u' ' + word;
        else
            names.append(word);
        continues = word.endsWith(u'/') || linksUnit;
    }
    return names;
}

QString withoutBrackets(const QString& text)
{
    return text.startsWith(u'(') || text.startsWith(u'[') ? text.mid(1, text.size() - 2) : text;
}

bool isRowOfUnits(const QStringList& cells)
{
    const auto isUnit = [](const QString& cell) { return TableUnit::isKnown(withoutBrackets(cell)); };
    // "t, s" names a time and a distance.
    return !cells.contains(u"t") && 2 * std::ranges::count_if(cells, isUnit) >= cells.size() - cells.count(QString());
}

bool isRowOfShortNames(const QStringList& cells, const QStringList& above)
{
    constexpr qsizetype maxShortNameLength = 4;
    return cells.size() > 1 && cells.size() == above.size() && !above.contains(QString())
           && ColumnTitle::parse(cells.front()).unit.symbol.isEmpty() && cells.front().size() <= maxShortNameLength
           && above.front().startsWith(cells.front(), Qt::CaseInsensitive);
}

std::optional<double> rateIn(std::string_view setting)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^\W*(?:frequency|fps|(?:frame|sample|sampling)[ _]?rate|rate)\b\D{0,12}(\d+(?:[.,]\d+)?))"),
        QRegularExpression::CaseInsensitiveOption);
    const std::optional<double> rate =
        parseNumber(form.match(toQString(setting.substr(0, maxHeaderLength))).captured(1));
    return rate > 0 ? rate : std::nullopt;
}

} // namespace

QStringList TableHeader::namesInRow(const TableText& text, std::size_t row, qsizetype width)
{
    static const QRegularExpression commentSign(QStringLiteral(R"(^(#+|%|//)\s+|^#(?=\pL))"));
    static const QRegularExpression wideSpace(QStringLiteral(R"(\s{2,}|\t)"));
    const auto uncommented = [&](QStringList names) {
        if (names.size() > width && (names.front() == u"#" || names.front() == u"%"))
            names.removeFirst();
        else if (!names.isEmpty())
            names.front().remove(commentSign);
        return names;
    };
    const QStringList own = uncommented(textsOf(text.fields(row)));
    if (text.separator() != ' ' && (own.size() > 1 || width == 1))
        return own;
    const QStringList spaced = spacedNames(textsOf(text.fields(row, ' ')));
    for (const QStringList& way :
         {textsOf(text.fields(row, ';')), textsOf(text.fields(row, ',')),
          toQString(text.textOf(row)).left(width * maxHeaderLength).trimmed().split(wideSpace), spaced}) {
        if (const QStringList names = uncommented(way); names.size() == width)
            return names;
    }
    return text.separator() == ' ' ? QStringList{spaced.join(u' ')} : own;
}

TableHeader TableHeader::read(const TableText& text, std::size_t first, std::size_t end, std::size_t width)
{
    TableHeader header;
    constexpr std::size_t maxRows = 200;
    std::vector<QStringList> rows;
    for (std::size_t row = std::max(first + maxRows, end) - maxRows; row < end; ++row) {
        QStringList cells = namesInRow(text, row, static_cast<qsizetype>(width));
        for (QString& cell : cells)
            cell.truncate(maxHeaderLength);
        const std::optional<double> rate = rateIn(text.textOf(row));
        header.rate = rate ? rate : header.rate;
        if (!rate && !cells.join(QString()).isEmpty())
            rows.push_back(cells);
    }
    const auto takeLast = [&rows] {
        QStringList last = std::move(rows.back());
        rows.pop_back();
        return last;
    };
    // A lone text above several columns is a title or a remark, also where it stands below the names.
    const auto mayName = [width](const QStringList& cells) { return cells.size() > 1 || width == 1; };
    if (std::ranges::none_of(rows, mayName))
        return header;
    while (!mayName(rows.back()))
        rows.pop_back();

    const auto isAnotherAbove = [&] { return rows.size() > 1 && mayName(rows[rows.size() - 2]); };
    const QStringList units = isAnotherAbove() && isRowOfUnits(rows.back()) ? takeLast() : QStringList();
    const QStringList shortNames =
        isAnotherAbove() && isRowOfShortNames(rows.back(), rows[rows.size() - 2]) ? takeLast() : QStringList();
    const QStringList names = takeLast();
    // Tracker and PASCO Capstone repeat the names, and say in the row above which object or run each belongs to.
    const bool repeats = QStringList(names).removeDuplicates() > std::max<qsizetype>(0, names.count(QString()) - 1);
    const QStringList groups = repeats && !rows.empty() && rows.back().size() > 1 ? takeLast() : QStringList();
    if (!rows.empty() && rows.back().size() == 1 && !rows.back().front().startsWith(u"sep="))
        header.title = rows.back().front();

    QString group;
    for (qsizetype index = 0; index < names.size(); ++index) {
        group = groups.value(index).isEmpty() ? group : groups[index];
        const ColumnTitle title = ColumnTitle::parse(names[index]);
        const QString prefix = group.isEmpty() ? QString() : group + QStringLiteral(": ");
        const QString unit = withoutBrackets(units.value(index));
        header.columns.push_back({.header = prefix + names[index],
                                  .name = prefix + title.name,
                                  .aliases = {names[index], title.name, shortNames.value(index)},
                                  .unit = unit.isEmpty() ? title.unit : TableUnit::named(unit)});
    }
    return header;
}

} // namespace carom
