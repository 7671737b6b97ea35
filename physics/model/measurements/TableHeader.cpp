#include "physics/model/measurements/TableHeader.h"

#include "physics/model/measurements/TableCell.h"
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

bool holdsNumber(const QString& cell)
{
    return TableCell::parse(cell.toStdString()).isNumber();
}

/// Whether two rows are one header, in which an upper name stands above several lower ones or above none.
bool spansNames(const QStringList& upper, const QStringList& lower, const QStringList& firstRow)
{
    const auto isSetting = [](const QString& cell) {
        return holdsNumber(cell) || cell.endsWith(u':') || cell.contains(u'=');
    };
    if (std::ranges::any_of(upper, isSetting))
        return false;
    for (qsizetype index = 0; index < upper.size(); ++index) {
        if (upper[index].isEmpty() || !holdsNumber(firstRow.value(index)))
            continue;
        const bool givesUnit = !TableHeader::unitOfLabel(upper[index]).symbol.isEmpty()
                               && TableHeader::titleOf(lower.value(index)).unit.symbol.isEmpty();
        const bool isAboveRepeats = TableHeader::countOfRepeats(lower, index) > 1
                                    && (upper.value(index + 1).isEmpty() || upper[index + 1] == upper[index]);
        // A lone text in the first column is more likely a title.
        if (upper.size() == 1 ? givesUnit && isAboveRepeats
                              : givesUnit || isAboveRepeats || lower.value(index).isEmpty())
            return true;
    }
    return false;
}

/// Each column is named after its object or run, and then by its own name.
std::vector<TableColumn> groupedColumns(const QStringList& groups, const QStringList& names)
{
    std::vector<TableColumn> columns;
    QString group;
    for (qsizetype index = 0; index < names.size(); ++index) {
        group = groups.value(index).isEmpty() ? group : groups[index];
        const ColumnTitle title = TableHeader::titleOf(names[index]);
        const QString prefix = group.isEmpty() || names[index].isEmpty() ? group : group + QStringLiteral(": ");
        columns.push_back({.header = prefix + names[index],
                           .name = prefix + title.name,
                           .aliases = {names[index], title.name},
                           .unit = title.unit});
    }
    return columns;
}

/// Each column gets the words of both rows, and the upper unit unless it has its own.
std::vector<TableColumn> spannedColumns(const QStringList& upper, const QStringList& lower)
{
    std::vector<TableColumn> columns;
    QString group;
    qsizetype endOfRepeats = 0;
    for (qsizetype index = 0; index < std::max(upper.size(), lower.size()); ++index) {
        const QString own = lower.value(index);
        if (!upper.value(index).isEmpty() && upper[index] != upper.value(index - 1)) {
            group = upper[index];
            const qsizetype repeats = TableHeader::countOfRepeats(lower, index);
            endOfRepeats = repeats > 1 ? index + repeats : lower.size();
        }
        // After the repeats and their mean comes something else, such as a ratio.
        if (upper.value(index).isEmpty()
            && (own.isEmpty() || (index >= endOfRepeats && !TableCell::namesSummary(own.toStdString()))))
            group.clear();
        const ColumnTitle title = TableHeader::titleOf(own);
        const TableUnit unit = TableHeader::unitOfLabel(group);
        const QString groupName = unit.symbol.isEmpty() ? group : TableHeader::titleOf(group).name;
        const QString name = (groupName + u' ' + title.name).trimmed();
        columns.push_back({.header = (group + u' ' + own).trimmed(),
                           .name = name,
                           .aliases = {own, title.name, name},
                           .unit = title.unit.symbol.isEmpty() ? unit : title.unit});
    }
    return columns;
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
    const auto isAboveNames = [&] {
        const QStringList below = row + 1 < text.rowCount() ? textsOf(text.fields(row + 1)) : QStringList();
        return below.size() > 1 && !isRowOfUnits(below) && std::ranges::none_of(below, holdsNumber);
    };
    if (text.separator() != ' ' && (own.size() > 1 || width == 1 || isAboveNames()))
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

ColumnTitle TableHeader::titleOf(const QString& header)
{
    static const QRegularExpression tolerance(QStringLiteral(R"([,/]?\s*(±|\+/?[-−])\s*\d*[.,]?\d+\s*%?)"));
    static const QRegularExpression emptyBrackets(QStringLiteral(R"([(\[]\s*[)\]])"));
    static const QRegularExpression openBracket(QStringLiteral(R"(\s*[(\[]?\s*$)"));
    if (!header.contains(tolerance))
        return ColumnTitle::parse(header);
    const ColumnTitle title =
        ColumnTitle::parse(QString(header).replace(tolerance, QStringLiteral(" ")).remove(emptyBrackets).simplified());
    // The tolerance may have had a unit of its own, as in "h / cm (± 5 mm)".
    const ColumnTitle before = ColumnTitle::parse(header.left(header.indexOf(tolerance)).remove(openBracket));
    return before.unit.symbol.isEmpty() ? title : before;
}

TableUnit TableHeader::unitOfLabel(const QString& cell)
{
    static const QRegularExpression quantity(QStringLiteral(R"(\d\s*\pL+$)"));
    return cell.contains(quantity) && !cell.contains(u'±') ? TableUnit() : titleOf(cell).unit;
}

qsizetype TableHeader::countOfRepeats(const QStringList& names, qsizetype first)
{
    // The ending of an ordinal, as in 1st and 2nd, is part of the number.
    static const QRegularExpression number(QStringLiteral(R"((\d+)(st|nd|rd|th|ère|ème|er|re|e\b)?)"));
    const auto stemOf = [&](qsizetype index) { return titleOf(names[index]).name.remove(number); };
    const auto numberOf = [&](qsizetype index) { return number.match(names[index]).captured(1).toLongLong(); };
    if (first >= names.size() || !names[first].contains(number))
        return 0;
    qsizetype end = first + 1;
    while (end < names.size() && stemOf(end) == stemOf(first) && numberOf(end) - 1 == numberOf(end - 1))
        ++end;
    return end - first;
}

TableHeader TableHeader::read(const TableText& text, std::size_t first, std::size_t end, std::size_t width)
{
    TableHeader header;
    static const QRegularExpression otherThanARule(QStringLiteral("[^-=_:+ ]"));
    constexpr std::size_t maxRows = 200;
    std::vector<QStringList> rows;
    for (std::size_t row = std::max(first + maxRows, end) - maxRows; row < end; ++row) {
        QStringList cells = namesInRow(text, row, static_cast<qsizetype>(width));
        for (QString& cell : cells)
            cell.truncate(maxHeaderLength);
        const std::optional<double> rate = rateIn(text.textOf(row));
        header.rate = rate ? rate : header.rate;
        if (!rate && cells.join(QString()).contains(otherThanARule))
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
    const QStringList firstRow = end < text.rowCount() ? textsOf(text.fields(end)) : QStringList();
    const auto hasUnit = [](const QString& cell) { return !TableHeader::unitOfLabel(cell).symbol.isEmpty(); };
    const bool isGrouped = repeats && !rows.empty() && rows.back().size() > 1;
    const bool isSpanned =
        !rows.empty() && spansNames(rows.back(), names, firstRow)
        && (!isGrouped || std::ranges::any_of(rows.back(), hasUnit) || std::ranges::any_of(names, holdsNumber));
    const QStringList groups = isGrouped || isSpanned ? takeLast() : QStringList();
    if (!rows.empty() && rows.back().size() == 1 && !rows.back().front().startsWith(u"sep="))
        header.title = rows.back().front();

    QString preamble;
    for (const QStringList& cells : rows)
        preamble += cells.join(text.separator() == ',' ? u',' : u' ').left(2 * maxHeaderLength) + u'\n';

    header.columns = isSpanned ? spannedColumns(groups, names) : groupedColumns(groups, names);
    for (qsizetype index = 0; index < std::ssize(header.columns); ++index) {
        TableColumn& column = header.columns[static_cast<std::size_t>(index)];
        column.preamble = preamble;
        column.aliases.append(shortNames.value(index));
        if (const QString unit = withoutBrackets(units.value(index)); !unit.isEmpty())
            column.unit = TableUnit::named(unit);
    }
    return header;
}

} // namespace carom
