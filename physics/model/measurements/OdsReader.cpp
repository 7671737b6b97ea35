#include "physics/model/measurements/CellFormat.h"
#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableText.h"
#include "physics/model/measurements/XmlWalker.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace carom {

namespace {

/// From a duration of ISO 8601, such as PT00H01M02.5S.
std::optional<double> daysOfDuration(QStringView text)
{
    static const QRegularExpression form(QStringLiteral(R"(^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)"));
    const QRegularExpressionMatch match = form.match(text.toString());
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int index) { return match.capturedView(index).toDouble(); };
    return (match.capturedLength(1) > 0 ? -1 : 1) * (part(2) + (part(3) + (part(4) + part(5) / 60) / 60) / 24);
}

/// A cell has a stored value in its attributes, and the rounded text that it shows in its paragraphs.
QByteArray readOdsCell(XmlWalker& xml)
{
    bool isNumber = false;
    const double number = xml.attribute(u"value").toLatin1().toDouble(&isNumber);
    const bool isPercentage = xml.attribute(u"value-type") == u"percentage";
    const QStringView duration = xml.attribute(u"time-value");
    const std::optional<double> days = duration.isEmpty() ? std::nullopt : daysOfDuration(duration);
    const QByteArray date = xml.attribute(u"date-value").toUtf8().replace('T', ' ');
    const QByteArray truth = xml.attribute(u"boolean-value").toUtf8().toUpper();
    const QByteArray string = xml.attribute(u"string-value").toUtf8();
    const QByteArray formula =
        xml.attribute(u"value-type").isEmpty() ? xml.attribute(u"formula").toUtf8() : QByteArray();

    QByteArrayList paragraphs;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.isAt(u"p"))
            paragraphs.append(xml.readText().toUtf8());
        else
            xml.skip(); // A comment or a drawing has paragraphs of its own.
    }
    const std::string shown = paragraphs.join(' ').toStdString();
    if (isNumber) {
        // A formula that fails may be stored as 0, and only its text shows the error.
        const TableCell cell = TableCell::parse(shown);
        if (number == 0 && cell.kind == TableCell::Kind::Gap && shown.find_first_of("#:") != std::string::npos)
            return QByteArray::fromStdString(shown);
        return CellFormat{isPercentage ? CellFormat::Kind::Percent : CellFormat::Kind::Plain,
                          QByteArray::fromStdString(std::string(cell.unit))}
            .textOf(number);
    }
    if (days)
        return CellFormat{CellFormat::Kind::Time}.textOf(*days);
    for (const QByteArray& text : {date, truth, QByteArray::fromStdString(shown), string}) {
        if (!text.isEmpty())
            return text;
    }
    return paragraphs.isEmpty() ? formula.mid(formula.indexOf('=')) : QByteArray();
}

QByteArray readOdsTable(XmlWalker& xml, Workbook& workbook)
{
    SheetWriter sheet(workbook);
    std::vector<std::array<qint64, 3>> merges;
    qint64 row = 0;
    qint64 rows = 0;
    qint64 column = 0;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.isAt(u"table-row")) {
            row += rows;
            rows = std::max(1, xml.integer(u"number-rows-repeated", 1));
            column = 0;
        } else if (xml.isAt(u"table-cell") || xml.isAt(u"covered-table-cell")) {
            const qint64 columns = std::max(1, xml.integer(u"number-columns-repeated", 1));
            if (const int spanned = xml.integer(u"number-rows-spanned", 1); spanned > 1)
                merges.push_back({row, column, row + spanned - 1});
            const bool isCovered = xml.isAt(u"covered-table-cell");
            const QByteArray text = readOdsCell(xml);
            // The empty rest of a sheet is one cell that is repeated a billion times.
            for (qint64 down = 0; down < rows && !isCovered && !text.isEmpty(); ++down) {
                for (qint64 across = 0; across < std::min<qint64>(columns, TableText::maxColumns + 1); ++across)
                    sheet.set(row + down, column + across, text);
            }
            column += columns;
        } else if (xml.isAt(u"shapes")) {
            xml.skip();
        }
    }
    for (const auto& [firstRow, mergedColumn, lastRow] : merges)
        sheet.mergeDown(firstRow, mergedColumn, lastRow);
    return sheet.text();
}

} // namespace

void readOds(const QByteArray& xml, Workbook& workbook)
{
    QSet<QString> hiddenStyles;
    QString style;
    for (XmlWalker walker(xml); walker.nextInside();) {
        if (walker.isAt(u"style")) {
            style = walker.attribute(u"name").toString();
        } else if (walker.isAt(u"table-properties") && walker.attribute(u"display") == u"false") {
            hiddenStyles.insert(style);
        } else if (walker.isAt(u"dde-links")) {
            walker.skip();
        } else if (walker.isAt(u"table")) {
            const QString name = walker.attribute(u"name").toString();
            const bool isHidden = hiddenStyles.contains(walker.attribute(u"style-name").toString());
            workbook.add({name, readOdsTable(walker, workbook)}, isHidden);
        }
    }
}

} // namespace carom
