#include "physics/model/measurements/CellFormat.h"
#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/measurements/XmlWalker.h"

#include <array>

namespace carom {

namespace {

QByteArray readSpreadsheetMlData(XmlWalker& xml)
{
    const QString type = xml.attribute(u"Type").toString();
    const QString text = xml.readText();
    bool isNumber = false;
    if (const double number = text.toLatin1().toDouble(&isNumber); isNumber && type == u"Number")
        return CellFormat().textOf(number);
    if (type == u"Boolean")
        return text == u"0" ? "FALSE" : "TRUE";
    // A time without a date lies on the day before Excel's first.
    return type == u"DateTime" ? text.toUtf8().replace("1899-12-31T", "").replace('T', ' ') : text.toUtf8();
}

} // namespace

void readSpreadsheetMl(const QByteArray& xml, Workbook& workbook)
{
    for (XmlWalker walker(xml); walker.nextInside();) {
        if (!walker.isAt(u"Worksheet"))
            continue;
        const QString name = walker.attribute(u"Name").toString();
        SheetWriter sheet(workbook);
        std::vector<std::array<qint64, 3>> merges;
        bool isHidden = false;
        qint64 row = 0;
        qint64 nextRow = 0;
        qint64 column = 0;
        qint64 nextColumn = 0;
        const auto indexOr = [&walker](qint64 next) {
            const qint64 index = walker.integer(u"Index", 0);
            return index > 0 ? index - 1 : next;
        };
        for (const int depth = walker.depth(); walker.nextInside(depth);) {
            if (walker.isAt(u"Row")) {
                row = indexOr(nextRow);
                nextRow = row + 1 + walker.integer(u"Span", 0);
                nextColumn = 0;
            } else if (walker.isAt(u"Cell")) {
                column = indexOr(nextColumn);
                nextColumn = column + 1 + walker.integer(u"MergeAcross", 0);
                if (const int below = walker.integer(u"MergeDown", 0); below > 0)
                    merges.push_back({row, column, row + below});
            } else if (walker.isAt(u"Data")) {
                sheet.set(row, column, readSpreadsheetMlData(walker));
            } else if (walker.isAt(u"Comment")) {
                walker.skip();
            } else if (walker.isAt(u"Visible")) {
                isHidden = walker.readText().endsWith(u"Hidden");
            }
        }
        for (const auto& [firstRow, mergedColumn, lastRow] : merges)
            sheet.mergeDown(firstRow, mergedColumn, lastRow);
        workbook.add({name, sheet.text()}, isHidden);
    }
}

} // namespace carom
