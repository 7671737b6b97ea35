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
    XmlWalker xml(
        archive.unpack(folder + QStringLiteral("_rels/") + path.mid(folder.size()) + QStringLiteral(".rels")));
    while (xml.nextInside()) {
        const QString target = xml.attribute(u"Target").toString();
        parts.insert(xml.attribute(u"Id").toString(),
                     {xml.attribute(u"Type").toString().section(u'/', -1),
                      QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    }
    return parts;
}

struct CellReference {
    qint64 row = 0;
    qint64 column = 0;

    /// From a text such as B12.
    static CellReference parse(QStringView text)
    {
        constexpr qsizetype maxLetters = 3;
        qint64 column = 0;
        qsizetype letters = 0;
        for (; letters < std::min(text.size(), maxLetters) && text[letters].isLetter(); ++letters)
            column = 26 * column + (text[letters].toUpper().unicode() - u'A' + 1);
        return {static_cast<qint64>(text.mid(letters).toLatin1().toInt()) - 1, column - 1};
    }
};

class XlsxReader {
public:
    XlsxReader(const ZipArchive& archive, Workbook& workbook)
        : m_archive(archive)
        , m_workbook(workbook)
    {
    }

    void read(const QString& path)
    {
        const QHash<QString, OfficePart> parts = relatedParts(m_archive, path);
        for (const OfficePart& part : parts) {
            if (part.type == u"sharedStrings" && m_archive.contains(part.path))
                readSharedStrings(part.path);
            else if (part.type == u"styles" && m_archive.contains(part.path))
                readStyles(part.path);
        }
        struct Sheet {
            QString name;
            OfficePart part;
            bool isHidden = false;
        };
        std::vector<Sheet> sheets;
        for (XmlWalker xml(m_archive.unpack(path)); xml.nextInside();) {
            if (xml.isAt(u"workbookPr") && xml.isSet(u"date1904"))
                m_styles.countDatesFrom1904();
            else if (xml.isAt(u"calcPr"))
                m_asksForCalculation = xml.isSet(u"fullCalcOnLoad");
            else if (xml.isAt(u"sheet"))
                sheets.push_back({xml.attribute(u"name").toString(), parts.value(xml.attribute(u"id").toString()),
                                  xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
        }
        for (const Sheet& sheet : sheets) {
            if (sheet.part.type == u"worksheet")
                m_workbook.add({sheet.name, readSheet(sheet.part.path)}, sheet.isHidden);
        }
    }

private:
    struct Cell {
        QByteArray text;
        std::optional<QByteArray> formula;
        bool isZero = false;
    };

    /// A character that XML cannot hold is written as in _x000D_.
    static QByteArray unescaped(QString text)
    {
        static const QRegularExpression control(QStringLiteral("_x00[01][0-9A-Fa-f]_"));
        return (text.contains(u"_x00") ? text.replace(control, QStringLiteral(" ")) : text).toUtf8();
    }

    /// Joins the runs of a rich text, without the phonetic guides of East Asian text.
    static QByteArray readString(XmlWalker& xml)
    {
        QString text;
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (xml.isAt(u"rPh"))
                xml.skip();
            else if (xml.isAt(u"t"))
                text += xml.readText();
        }
        return unescaped(text);
    }

    void readSharedStrings(const QString& path)
    {
        for (XmlWalker xml(m_archive.unpack(path)); xml.nextInside();) {
            if (xml.isAt(u"si"))
                m_strings.append(readString(xml));
        }
    }

    void readStyles(const QString& path)
    {
        for (XmlWalker xml(m_archive.unpack(path)); xml.nextInside();) {
            if (xml.isAt(u"cellStyleXfs") || xml.isAt(u"dxfs"))
                xml.skip();
            else if (xml.isAt(u"numFmt"))
                m_styles.addCode(xml.integer(u"numFmtId", -1), xml.attribute(u"formatCode").toString());
            else if (xml.isAt(u"xf"))
                m_styles.addStyle(xml.integer(u"numFmtId", 0));
        }
    }

    QByteArray readSheet(const QString& path) const
    {
        SheetWriter sheet(m_workbook);
        CellReference place = {-1, -1};
        std::vector<std::pair<CellReference, QByteArray>> zeroFormulas;
        bool isCalculated = !m_asksForCalculation;
        for (XmlWalker xml(m_archive.unpack(path)); xml.nextInside();) {
            if (xml.isAt(u"c")) {
                const QStringView reference = xml.attribute(u"r");
                place =
                    reference.isEmpty() ? CellReference{place.row, place.column + 1} : CellReference::parse(reference);
                const Cell cell = readCell(xml);
                sheet.set(place.row, place.column, cell.text);
                isCalculated |= cell.formula && !cell.isZero && cell.text != *cell.formula;
                if (cell.formula && cell.isZero && !isCalculated)
                    zeroFormulas.emplace_back(place, *cell.formula);
            } else if (xml.isAt(u"row")) {
                const qint64 number = xml.integer(u"r", 0);
                place = {number > 0 ? number - 1 : place.row + 1, -1};
            } else if (xml.isAt(u"mergeCell")) {
                if (const QList<QStringView> corners = xml.attribute(u"ref").split(u':'); corners.size() == 2) {
                    const CellReference first = CellReference::parse(corners.front());
                    sheet.mergeDown(first.row, first.column, CellReference::parse(corners.back()).row);
                }
            } else if (xml.depth() == 2 && !xml.isAt(u"sheetData") && !xml.isAt(u"mergeCells")) {
                xml.skip();
            }
        }
        // A program that cannot calculate stores 0 for every formula, and asks the spreadsheet to calculate them.
        if (!isCalculated) {
            for (const auto& [cell, formula] : zeroFormulas)
                sheet.set(cell.row, cell.column, formula);
        }
        return sheet.text();
    }

    Cell readCell(XmlWalker& xml) const
    {
        const QString type = xml.attribute(u"t").toString();
        const int style = xml.integer(u"s", 0);
        Cell cell;
        QString value;
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (xml.isAt(u"v"))
                value = xml.readText();
            else if (xml.isAt(u"is"))
                cell.text = readString(xml);
            else if (xml.isAt(u"f"))
                cell.formula = '=' + xml.readText().toUtf8();
        }
        // A cell that shares the formula of another has no text for it.
        if (cell.formula && cell.formula->size() == 1)
            cell.formula = "=…";
        cell.isZero = value == u"0";
        // A formula may well give an empty text. If it has no value at all, it stands for itself.
        if (!value.isEmpty())
            cell.text = textOf(value, type, style);
        else if (cell.formula && cell.text.isEmpty() && type != u"str")
            cell.text = *cell.formula;
        return cell;
    }

    QByteArray textOf(const QString& value, const QString& type, int style) const
    {
        bool isNumber = false;
        if (type == u"s") {
            const int index = value.toLatin1().toInt(&isNumber);
            if (!isNumber || index < 0 || index >= m_strings.size())
                Workbook::refuseDamaged();
            return m_strings[index];
        }
        if (type == u"b")
            return value == u"0" || value == u"false" ? "FALSE" : "TRUE";
        if (type == u"d" && m_styles.formatOf(style).kind == CellFormat::Kind::Time)
            return value.section(u'T', -1).remove(u'Z').toUtf8();
        // QString reads a number through a locale, which would take a third of the time for a whole sheet.
        const double number = value.toLatin1().toDouble(&isNumber);
        return isNumber && (type.isEmpty() || type == u"n") ? m_styles.textOf(number, style) : unescaped(value);
    }

    const ZipArchive& m_archive;
    Workbook& m_workbook;
    QList<QByteArray> m_strings;
    CellStyles m_styles;
    bool m_asksForCalculation = false;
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
    XlsxReader(archive, workbook).read(path);
}

} // namespace carom
