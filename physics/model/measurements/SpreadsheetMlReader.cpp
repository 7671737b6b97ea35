#include "physics/model/measurements/CellFormat.h"
#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/measurements/XmlWalker.h"

namespace carom {

namespace {

QByteArray readSpreadsheetMlData(XmlWalker& xml)
{
    const QString type = xml.text("Type");
    QByteArray text = xml.readText();
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber && type == u"Number")
        return CellFormat().textOf(number);
    if (type == u"Boolean")
        return text == "0" ? "FALSE" : "TRUE";
    // A time without a date lies on the day before Excel's first.
    return type == u"DateTime" ? text.replace("1899-12-31T", "").replace('T', ' ') : text;
}

} // namespace

void readSpreadsheetMl(const QByteArray& xml, Workbook& workbook)
{
    for (XmlWalker walker(streamOf(xml)); walker.nextInside();) {
        if (!walker.isAt("Worksheet"))
            continue;
        const QString name = walker.text("Name");
        SheetWriter sheet(workbook);
        bool isHidden = false;
        qint64 row = 0;
        qint64 nextRow = 0;
        qint64 column = 0;
        qint64 nextColumn = 0;
        const auto indexOr = [&walker](qint64 next) {
            const qint64 index = walker.integer("Index", 0);
            return index > 0 ? index - 1 : next;
        };
        for (const int depth = walker.depth(); walker.nextInside(depth);) {
            if (walker.isAt("Row")) {
                row = indexOr(nextRow);
                nextRow = row + 1 + walker.integer("Span", 0);
                nextColumn = 0;
            } else if (walker.isAt("Cell")) {
                column = indexOr(nextColumn);
                nextColumn = column + 1 + walker.integer("MergeAcross", 0);
                if (const int below = walker.integer("MergeDown", 0); below > 0)
                    sheet.mergeDown(row, column, row + below);
            } else if (walker.isAt("Data")) {
                sheet.set(row, column, readSpreadsheetMlData(walker));
            } else if (walker.isAt("Comment")) {
                walker.skip();
            } else if (walker.isAt("Visible")) {
                isHidden = walker.readText().endsWith("Hidden");
            }
        }
        workbook.add({name, sheet.finish()}, isHidden);
    }
}

} // namespace carom
