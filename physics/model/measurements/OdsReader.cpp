#include "physics/model/measurements/CellFormat.h"
#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableText.h"
#include "physics/model/measurements/XmlWalker.h"

#include <QRegularExpression>
#include <QSet>

namespace carom {

namespace {

/// From a duration of ISO 8601, such as PT00H01M02.5S.
std::optional<double> daysOfDuration(const QString& text)
{
    static const QRegularExpression form(QStringLiteral(R"(^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](int index) { return match.capturedView(index).toDouble(); };
    return (match.capturedLength(1) > 0 ? -1 : 1) * (part(2) + (part(3) + (part(4) + part(5) / 60) / 60) / 24);
}

QByteArrayList readParagraphs(XmlWalker& xml)
{
    QByteArrayList paragraphs;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.isAt("p"))
            paragraphs.append(xml.readText());
        else
            xml.skip(); // A comment or a drawing has paragraphs of its own.
    }
    return paragraphs;
}

QByteArray readOdsNumber(XmlWalker& xml, double number)
{
    const CellFormat::Kind kind =
        xml.attribute("value-type") == "percentage" ? CellFormat::Kind::Percent : CellFormat::Kind::Plain;
    const std::string shown = readParagraphs(xml).join(' ').toStdString();
    // Most cells show nothing but a number, and so neither a unit nor an error.
    if (shown.find_first_not_of("0123456789.,-") == std::string::npos)
        return CellFormat{kind}.textOf(number);
    // A formula that fails may be stored as 0, and only its text shows the error.
    const TableCell cell = TableCell::parse(shown);
    if (number == 0 && cell.kind == TableCell::Kind::Gap && shown.find_first_of("#:") != std::string::npos)
        return QByteArray::fromStdString(shown);
    return CellFormat{kind, QByteArray::fromStdString(std::string(cell.unit))}.textOf(number);
}

/// A cell has a stored value in its attributes, and the rounded text that it shows in its paragraphs.
QByteArray readOdsCell(XmlWalker& xml)
{
    bool isNumber = false;
    if (const double number = xml.attribute("value").toDouble(&isNumber); isNumber)
        return readOdsNumber(xml, number);
    const QString duration = xml.text("time-value");
    const std::optional<double> days = duration.isEmpty() ? std::nullopt : daysOfDuration(duration);
    const QByteArray date = xml.attribute("date-value").toByteArray().replace('T', ' ');
    const QByteArray truth = xml.attribute("boolean-value").toByteArray().toUpper();
    const QByteArray string = xml.attribute("string-value").toByteArray();
    const QByteArray formula =
        xml.attribute("value-type").isEmpty() ? xml.attribute("formula").toByteArray() : QByteArray();
    const QByteArrayList paragraphs = readParagraphs(xml);
    if (days)
        return CellFormat{CellFormat::Kind::Time}.textOf(*days);
    for (const QByteArray& text : {date, truth, paragraphs.join(' '), string}) {
        if (!text.isEmpty())
            return text;
    }
    return paragraphs.isEmpty() ? formula.mid(formula.indexOf('=')) : QByteArray();
}

class OdsReader {
public:
    explicit OdsReader(Workbook& workbook)
        : m_workbook(workbook)
    {
    }

    void takeElement(XmlWalker& xml)
    {
        if (m_sheet && (xml.isAt("table-cell") || xml.isAt("covered-table-cell"))) {
            takeCell(xml);
        } else if (xml.isAt("table-row")) {
            m_row += std::exchange(m_rows, std::max(1, xml.integer("number-rows-repeated", 1)));
            m_column = 0;
        } else if (xml.isAt("style")) {
            m_style = xml.text("name");
        } else if (xml.isAt("table-properties") && xml.attribute("display") == "false") {
            m_hiddenStyles.insert(m_style);
        } else if (xml.isAt("dde-links") || xml.isAt("shapes") || xml.isAt("tracked-changes")) {
            xml.skip();
        } else if (xml.isAt("table")) {
            finishSheet();
            m_sheet.emplace(m_workbook);
            m_name = xml.text("name");
            m_isHidden = m_hiddenStyles.contains(xml.text("style-name"));
            m_row = m_rows = m_column = 0;
        }
    }

    void finishSheet()
    {
        if (m_sheet)
            m_workbook.add({m_name, m_sheet->finish()}, m_isHidden);
    }

private:
    void takeCell(XmlWalker& xml)
    {
        const qint64 columns = std::max(1, xml.integer("number-columns-repeated", 1));
        if (const int spanned = xml.integer("number-rows-spanned", 1); spanned > 1)
            m_sheet->mergeDown(m_row, m_column, m_row + spanned - 1);
        const bool isCovered = xml.isAt("covered-table-cell");
        const QByteArray text = readOdsCell(xml);
        // The empty rest of a sheet is one cell that is repeated a billion times.
        for (qint64 down = 0; down < m_rows && !isCovered && !text.isEmpty(); ++down) {
            for (qint64 across = 0; across < std::min<qint64>(columns, TableText::maxColumns + 1); ++across)
                m_sheet->set(m_row + down, m_column + across, text);
        }
        m_column += columns;
    }

    Workbook& m_workbook;
    QSet<QString> m_hiddenStyles;
    QString m_style;
    std::optional<SheetWriter> m_sheet;
    QString m_name;
    bool m_isHidden = false;
    qint64 m_row = 0;
    qint64 m_rows = 0; ///< How often the present row is repeated.
    qint64 m_column = 0;
};

} // namespace

void readOds(const ByteStream& xml, Workbook& workbook)
{
    const std::shared_ptr<OdsReader> reader = std::make_shared<OdsReader>(workbook);
    workbook.walkLater([xml] { return xml; }, std::bind_front(&OdsReader::takeElement, reader),
                       std::bind_front(&OdsReader::finishSheet, reader));
}

} // namespace carom
