#include "physics/model/measurements/CellFormat.h"
#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/measurements/XmlWalker.h"
#include "physics/model/measurements/ZipArchive.h"

#include <QDir>
#include <QRegularExpression>

namespace carom {

namespace {

struct OfficePart {
    QString type; ///< The last word of the relationship's type, which the strict and the transitional form share.
    QString path;
};

/// The parts that the part at `path` refers to, by their identifiers. An empty path stands for the whole file.
QHash<QString, OfficePart> relatedParts(const ZipArchive& archive, const QString& path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    QHash<QString, OfficePart> parts;
    XmlWalker xml(archive.open(folder + QStringLiteral("_rels/") + path.mid(folder.size()) + QStringLiteral(".rels")));
    while (xml.nextInside()) {
        const QString target = xml.text("Target");
        parts.insert(xml.text("Id"), {xml.text("Type").section(u'/', -1),
                                      QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    }
    return parts;
}

struct CellReference {
    qint64 row = 0;
    qint64 column = 0;

    /// From a text such as B12.
    static CellReference parse(QByteArrayView text)
    {
        constexpr qsizetype maxLetters = 3;
        constexpr int lowerCaseBit = 0x20;
        qint64 column = 0;
        qsizetype letters = 0;
        for (; letters < std::min(text.size(), maxLetters) && text[letters] >= 'A'; ++letters)
            column = 26 * column + ((text[letters] | lowerCaseBit) - 'a' + 1);
        return {static_cast<qint64>(text.sliced(letters).toInt()) - 1, column - 1};
    }
};

/// A character that XML cannot hold is written as in _x000D_.
QByteArray unescaped(const QByteArray& text)
{
    static const QRegularExpression control(QStringLiteral("_x00[01][0-9A-Fa-f]_"));
    return text.contains("_x00") ? QString::fromUtf8(text).replace(control, QStringLiteral(" ")).toUtf8() : text;
}

/// Joins the runs of a rich text, without the phonetic guides of East Asian text.
QByteArray readRichText(XmlWalker& xml)
{
    QByteArray text;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.isAt("rPh"))
            xml.skip();
        else if (xml.isAt("t"))
            text += xml.readText();
    }
    return unescaped(text);
}

/// What the sheets of a workbook share.
struct XlsxShared {
    QList<QByteArray> strings;
    CellStyles styles;
    bool asksForCalculation = false;

    void takeString(XmlWalker& xml)
    {
        if (xml.isAt("si"))
            strings.append(readRichText(xml));
    }

    void takeStyle(XmlWalker& xml)
    {
        if (xml.isAt("cellStyleXfs") || xml.isAt("dxfs"))
            xml.skip();
        else if (xml.isAt("numFmt"))
            styles.addCode(xml.integer("numFmtId", -1), xml.text("formatCode"));
        else if (xml.isAt("xf"))
            styles.addStyle(xml.integer("numFmtId", 0));
    }
};

class XlsxSheet {
public:
    XlsxSheet(std::shared_ptr<const XlsxShared> shared, Workbook& workbook)
        : m_shared(std::move(shared))
        , m_sheet(workbook)
    {
    }

    void takeElement(XmlWalker& xml)
    {
        if (xml.isAt("c")) {
            const QByteArrayView reference = xml.attribute("r");
            m_place =
                reference.isEmpty() ? CellReference{m_place.row, m_place.column + 1} : CellReference::parse(reference);
            const Cell cell = readCell(xml);
            m_sheet.set(m_place.row, m_place.column, cell.text);
            m_hasCalculatedCell |= cell.formula && !cell.isZero && cell.text != *cell.formula;
            if (cell.formula && cell.isZero && !isCalculated())
                m_zeroFormulas.emplace_back(m_place, *cell.formula);
        } else if (xml.isAt("row")) {
            const qint64 number = xml.integer("r", 0);
            m_place = {number > 0 ? number - 1 : m_place.row + 1, -1};
        } else if (xml.isAt("mergeCell")) {
            if (const QByteArrayList corners = xml.attribute("ref").toByteArray().split(':'); corners.size() == 2) {
                const CellReference first = CellReference::parse(corners.front());
                m_sheet.mergeDown(first.row, first.column, CellReference::parse(corners.back()).row);
            }
        } else if (xml.depth() == 2 && !xml.isAt("sheetData") && !xml.isAt("mergeCells")) {
            xml.skip();
        }
    }

    QByteArray finish()
    {
        if (!isCalculated()) {
            for (const auto& [cell, formula] : m_zeroFormulas)
                m_sheet.set(cell.row, cell.column, formula);
        }
        return m_sheet.finish();
    }

private:
    struct Cell {
        QByteArray text;
        std::optional<QByteArray> formula;
        bool isZero = false;
    };

    /// A program that cannot calculate stores 0 for every formula, and asks the spreadsheet to calculate them.
    bool isCalculated() const { return m_hasCalculatedCell || !m_shared->asksForCalculation; }

    Cell readCell(XmlWalker& xml) const
    {
        const QByteArray type = xml.attribute("t").toByteArray();
        const int style = xml.integer("s", 0);
        Cell cell;
        QByteArray value;
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (xml.isAt("v"))
                value = xml.readText();
            else if (xml.isAt("is"))
                cell.text = readRichText(xml);
            else if (xml.isAt("f"))
                cell.formula = '=' + xml.readText();
        }
        // A cell that shares the formula of another has no text for it.
        if (cell.formula && cell.formula->size() == 1)
            cell.formula = "=…";
        cell.isZero = value == "0";
        // A formula may well give an empty text. If it has no value at all, it stands for itself.
        if (!value.isEmpty())
            cell.text = textOf(value, type, style);
        else if (cell.formula && cell.text.isEmpty() && type != "str")
            cell.text = *cell.formula;
        return cell;
    }

    QByteArray textOf(const QByteArray& value, const QByteArray& type, int style) const
    {
        const CellStyles& styles = m_shared->styles;
        bool isNumber = false;
        if (type == "s") {
            const int index = value.toInt(&isNumber);
            if (!isNumber || index < 0 || index >= m_shared->strings.size())
                Workbook::refuseDamaged();
            return m_shared->strings[index];
        }
        if (type == "b")
            return value == "0" || value == "false" ? "FALSE" : "TRUE";
        if (type == "d" && styles.formatOf(style).kind == CellFormat::Kind::Time)
            return value.mid(value.lastIndexOf('T') + 1).replace("Z", "");
        const double number = value.toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == "n") ? styles.textOf(number, style) : unescaped(value);
    }

    std::shared_ptr<const XlsxShared> m_shared;
    SheetWriter m_sheet;
    CellReference m_place = {-1, -1};
    std::vector<std::pair<CellReference, QByteArray>> m_zeroFormulas;
    bool m_hasCalculatedCell = false;
};

} // namespace

QString mainOfficePart(const ZipArchive& archive)
{
    if (!archive.contains(QStringLiteral("_rels/.rels")))
        return {};
    for (const OfficePart& part : relatedParts(archive, {})) {
        if (part.type == u"officeDocument")
            return part.path;
    }
    return {};
}

void readXlsx(const ZipArchive& archive, const QString& path, Workbook& workbook)
{
    const QHash<QString, OfficePart> parts = relatedParts(archive, path);
    const std::shared_ptr<XlsxShared> shared = std::make_shared<XlsxShared>();
    const auto opener = [&archive](const OfficePart& part) {
        return std::bind_front(&ZipArchive::open, archive, part.path);
    };
    for (const OfficePart& part : parts) {
        if (part.type == u"sharedStrings" && archive.contains(part.path))
            workbook.walkLater(opener(part), std::bind_front(&XlsxShared::takeString, shared));
        else if (part.type == u"styles" && archive.contains(part.path))
            workbook.walkLater(opener(part), std::bind_front(&XlsxShared::takeStyle, shared));
    }
    for (XmlWalker xml(archive.open(path)); xml.nextInside();) {
        if (xml.isAt("workbookPr") && xml.isSet("date1904")) {
            shared->styles.countDatesFrom1904();
        } else if (xml.isAt("calcPr")) {
            shared->asksForCalculation = xml.isSet("fullCalcOnLoad");
        } else if (const OfficePart part = parts.value(xml.text("id"));
                   xml.isAt("sheet") && part.type == u"worksheet") {
            const std::shared_ptr<XlsxSheet> sheet = std::make_shared<XlsxSheet>(shared, workbook);
            const bool isHidden = xml.text("state").endsWith(u"hidden", Qt::CaseInsensitive);
            workbook.walkLater(opener(part), std::bind_front(&XlsxSheet::takeElement, sheet),
                               [&workbook, sheet, isHidden, name = xml.text("name")] {
                                   workbook.add({name, sheet->finish()}, isHidden);
                               });
        }
    }
}

} // namespace carom
