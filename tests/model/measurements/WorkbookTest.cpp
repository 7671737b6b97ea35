#include "physics/core/Random.h"
#include "physics/model/measurements/TableSource.h"
#include "tests/support/Tables.h"
#include "tests/support/Workbooks.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace carom;
using namespace carom::workbooks;

namespace {

QByteArray sampleFile(const QString& name)
{
    return TableReader::load(QStringLiteral(CAROM_SOURCE_DIR "/tests/measurements/") + name);
}

/// Each sheet as its name and its text, with bars for the tabs. Or else the refusal.
QString sheetsOf(const TableSource& source)
{
    try {
        QString text;
        for (const TableSheet& sheet : source.read())
            text += u'[' + sheet.name + "]\n" + QString::fromUtf8(sheet.text).replace(u'\t', u'|');
        return text;
    } catch (const InputError& error) {
        return error.message();
    }
}

const Parts richXlsx = xlsxParts(
    "<row r='1'><c r='A1' t='s'><v>0</v></c><c r='C1' t='inlineStr'><is><t>5\" ball</t></is></c></row>"
    "<row r='3'><c><v>0.30000000000000004</v></c><c><f>A3*2</f><v>0.6</v></c><c "
    "t='e'><f>1/0</f><v>#DIV/0!</v></c></row>"
    "<row><c t='b'><v>1</v></c><c><f>A3*3</f><v/></c><c t='str'><f>\"\"</f><v/></c><c "
    "t='str'><v>a_x000D_\nb</v></c></row>"
    "<row><c s='1'><v>0.785</v></c><c s='2'><v>7.0891203703703704E-4</v></c><c s='3'><v>45292</v></c>"
    "<c s='4'><v>45</v></c></row>"
    "<row><c><v>40</v></c><c><v>24</v></c></row><row><c r='B7'><v>22</v></c></row>",
    "<si><r><t>h</t></r><r><rPr><b/></rPr><t xml:space='preserve'>1 (cm)</t></r><rPh><t>guide</t></rPh></si>",
    "<numFmts><numFmt numFmtId='164' formatCode='[Red]mm:ss.00'/><numFmt numFmtId='165' formatCode='0.0\" cm\"'/>"
    "</numFmts><cellStyleXfs><xf numFmtId='9'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='10'/>"
    "<xf numFmtId='164'/><xf numFmtId='14'/><xf numFmtId='165'/></cellXfs>",
    "<mergeCells><mergeCell ref='A1:A2'/><mergeCell ref='A6:A7'/></mergeCells>");

Parts strictXlsx()
{
    Parts parts = xlsxParts({});
    for (auto& [name, xml] : parts)
        xml.replace("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument");
    parts.back().second =
        "<x:worksheet xmlns:x='http://purl.oclc.org/ooxml/spreadsheetml/main'><x:sheetData><x:row>"
        "<x:c><x:v>1.5</x:v></x:c><x:c t='d'><x:v>0:00:02.5</x:v></x:c></x:row></x:sheetData></x:worksheet>";
    return parts;
}

QByteArray flatOds(const QByteArray& tables)
{
    return "<?xml version='1.0'?><o:document xmlns:o='office' xmlns:t='table' xmlns:x='text' "
           "o:mimetype='application/vnd.oasis.opendocument.spreadsheet'><style name='secret'>"
           "<table-properties t:display='false'/></style><o:body><o:spreadsheet>"
           + tables + "</o:spreadsheet></o:body></o:document>";
}

const QByteArray richOds = flatOds(
    "<t:table t:name='Hidden' t:style-name='secret'><t:table-row><t:table-cell o:value='1'/></t:table-row></t:table>"
    "<t:table t:name='Empty'><t:table-row><t:table-cell/></t:table-row></t:table>"
    "<t:table t:name='Data'><t:table-header-rows><t:table-row><t:table-cell t:number-columns-spanned='2'><o:annotation>"
    "<x:p>note</x:p></o:annotation><x:p>h<x:s/><x:span>(cm)</x:span></x:p></t:table-cell><t:covered-table-cell><x:p>old"
    "</x:p></t:covered-table-cell><t:table-cell><x:p>t</x:p></t:table-cell></t:table-row></t:table-header-rows>"
    "<t:table-row t:number-rows-repeated='2'><t:table-cell t:number-columns-repeated='2' o:value='1.25'><x:p>1,3</x:p>"
    "</t:table-cell><t:table-cell o:time-value='PT00H01M02.5S'/></t:table-row>"
    "<t:table-row><t:table-cell o:value='0' t:number-rows-spanned='1'><x:p>Err:502</x:p></t:table-cell>"
    "<t:table-cell o:value-type='percentage' o:value='0.5'/><t:table-cell t:formula='of:=1+1'/></t:table-row>"
    "<t:table-row t:number-rows-repeated='1048572'><t:table-cell "
    "t:number-columns-repeated='16384'/></t:table-row></t:table>");

const QByteArray excel2003 =
    "<?xml version='1.0'?><Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet' xmlns:ss='ss'>"
    "<Worksheet ss:Name='Data'><Table><Row><Cell ss:MergeAcross='1'><Data ss:Type='String'>h</Data><Comment><Data>note"
    "</Data></Comment></Cell><Cell><Data ss:Type='String'>t</Data></Cell></Row><Row ss:Index='3'><Cell ss:Index='2'>"
    "<Data ss:Type='Number'>1.1000000000000001</Data></Cell><Cell><Data ss:Type='DateTime'>1899-12-31T00:00:01.250"
    "</Data></Cell></Row></Table></Worksheet></Workbook>";

const QByteArray webPage =
    "<HTML><!-- <table> --><body><TABLE border=1><tr><th rowspan=2>H&ouml;he<br>(cm)<th colspan=\"2\">"
    "a &amp; b<tr><td>1<td>2</tr><tr><td rowspan='2'><b>40</b></td><td>&#8722;1,5<td>&nbsp;"
    "<tr><td>3</table>";

/// A compound file with one stream. A short one lies in the small sectors, as the format demands.
QByteArray compoundFile(const QString& name, const QByteArray& stream)
{
    constexpr int end = -2;
    const auto chain = [](qsizetype first, qsizetype count) {
        QByteArray table;
        for (qsizetype sector = first + 1; sector < first + count; ++sector)
            table += longs(sector);
        return table + longs(end);
    };
    const auto entry = [](const QString& title, int child, int first, qsizetype size) {
        QByteArray bytes;
        for (const QChar character : title)
            bytes += shorts(character.unicode());
        return bytes.leftJustified(64, '\0') + shorts(2 * title.size() + 2, 0) + longs(-1, -1, child)
               + QByteArray(36, '\0') + longs(first, size, 0);
    };
    const bool isShort = stream.size() < 4096;
    const qsizetype sectors = (stream.size() + 511) / 512;
    const QByteArray header = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + QByteArray(16, '\0') + shorts(62, 3, 0xFFFE, 9, 6, 0)
                              + longs(0, 0, 1, 1, 0, 4096, 2, 1, end, 0, 0);
    return header.leftJustified(512, '\xFF') + (longs(-3, end, end) + chain(3, sectors)).leftJustified(512, '\xFF')
           + (entry("Root Entry", 1, 3, isShort ? 512 * sectors : 0) + entry(name, -1, isShort ? 0 : 3, stream.size()))
                 .leftJustified(512, '\0')
           + chain(0, isShort ? 8 * sectors : 1).leftJustified(512, '\xFF') + stream.leftJustified(512 * sectors, '\0');
}

QByteArray record(int type, const QByteArray& fields = {})
{
    return shorts(type, fields.size()) + fields;
}

QByteArray xlsWith(const QByteArray& globals, const QByteArray& cells)
{
    const QByteArray begin = record(0x809, shorts(0x600, 5)) + globals;
    const QByteArray sheet = record(0x85, longs(begin.size() + 20) + shorts(0, 4) + "Data");
    return compoundFile("Workbook",
                        begin + sheet + record(0x0A) + record(0x809, shorts(0x600, 16)) + cells + record(0x0A));
}

QByteArray richXls()
{
    const QByteArray narrow(1, '\0');
    const QByteArray styles = record(0xE0, shorts(0, 0)) + record(0xE0, shorts(0, 47));
    // The second text begins with narrow characters, and goes on in the next record with a wide one.
    const QByteArray strings =
        record(0xFC, longs(2, 2) + shorts(1) + '\x08' + shorts(1) + "t" + longs(0) + shorts(3) + narrow + "h ")
        + record(0x3C, '\x01' + shorts(0x394));
    const QByteArray chart =
        record(0x809, shorts(0x600, 32)) + record(0x203, shorts(0, 0, 0) + packed(9.0)) + record(0x0A);
    return xlsWith(styles + strings,
                   record(0xFD, shorts(0, 0, 0) + longs(0)) + record(0xFD, shorts(0, 1, 0) + longs(1))
                       + record(0xBD, shorts(1, 0, 0) + longs(-5 * 4 + 2) + shorts(0) + longs(125 * 4 + 3) + shorts(1))
                       + record(0x27E, shorts(1, 2, 0) + longs(0x3FF80000))
                       + record(0x203, shorts(2, 1, 0) + packed(qQNaN()))
                       + record(0x203, shorts(2, 0, 1) + packed(1.25 / 86400))
                       + record(0x06, shorts(3, 0, 0) + packed(0.75)) + record(0x06, shorts(3, 1, 0, 2, 7, 0, 0xFFFF))
                       + record(0x06, shorts(3, 2, 0, 0, 0, 0, 0xFFFF)) + record(0x207, shorts(2) + narrow + "ok")
                       + record(0x205, shorts(4, 1, 0, 0x0124)) + record(0xE5, shorts(1, 3, 4, 0, 0)) + chart);
}

} // namespace

/// Workbooks and archives. All the data here is made up.
class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkbookGivesTheSameTableAsItsCsv()
    {
        const QStringList expected = describeTable(sampleFile("workbooks/rebounds.csv"));
        QVERIFY(expected.contains("Rebound height Trial 2 [cm]: 24 37.5 49.5 61.5"));
        const QStringList names = QDir(CAROM_SOURCE_DIR "/tests/measurements/workbooks").entryList({"rebounds*"});
        QVERIFY(names.size() >= 8);
        for (const QString& name : names) {
            const std::vector<TableSheet> sheets = TableSource::ofText(sampleFile("workbooks/" + name)).read();
            QCOMPARE(QStringList{name} + describeTable(sheets.front().text), QStringList{name} + expected);
        }
    }

    void cellsAreReadAsTheyWereMeant_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("sheets");
        const auto add = [](const char* name, const QByteArray& file, const QString& sheets) {
            QTest::newRow(name) << file << sheets;
        };
        add("xlsx", zipped(richXlsx),
            "[Data]\nh1 (cm)||\"5\"\" ball\"\n|\n0.3|0.6|#DIV/0!\nTRUE|=A3*3||a  b\n78.5%|0:01:01.25|2024-01-01|45 "
            "cm\n40|24\n40|22\n");
        add("strict xlsx", zipped(strictXlsx()), "[Data]\n1.5|0:00:02.5\n");
        add("formulas that were never calculated",
            zipped(xlsxParts("<row><c><v>0</v></c><c><f>A1+1</f><v>0</v></c></row>")), "[Data]\n0|=A1+1\n");
        add("a formula that is zero", zipped(xlsxParts("<row><c><f>0</f><v>0</v></c><c><f>1</f><v>1</v></c></row>")),
            "[Data]\n0|1\n");
        const QString ods =
            "[Data]\nh (cm)||t\n1.25|1.25|0:01:02.5\n1.25|1.25|0:01:02.5\nErr:502|50%|=1+1\n[Hidden]\n1|\n";
        add("fods", richOds, ods);
        add("ods", zipped({{"content.xml", richOds}}), ods);
        add("xls", richXls(), "[Data]\nt|h Δ\n-5|1.25|1.5\n0:00:01.25|NaN\n0.75|#DIV/0!|ok\n0.75|#NUM!\n");
        add("Excel 2003", excel2003, "[Data]\nh||t\n|\n|1.1|00:00:01.250\n");
        add("a web page", webPage, "[Table 1]\nHöhe (cm)|a & b\n|1|2\n40|−1,5\n40|3\n");
        add("a text", "<v>\tt\n1\t2\n", "[]\n<v>|t\n1|2\n");
        add("an archive",
            zipped({{"meta/", ""},
                    {"meta/time.csv", "3\n"},
                    {"__MACOSX/._a.csv", "x"},
                    {".b.csv", "x"},
                    {"photo.jpg", "\xFF\xD8\xFF"},
                    {"Raw Data.csv", "H\xF6he\n1\n"},
                    {"empty.txt", "\n"},
                    {"book.xlsx", zipped(strictXlsx())}}),
            "[Raw Data.csv]\nHöhe\n1\n[book.xlsx: Data]\n1.5|0:00:02.5\n[meta/time.csv]\n3\n");
    }

    void cellsAreReadAsTheyWereMeant()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, sheets);
        QCOMPARE(sheetsOf(TableSource::ofText(file)).split(u'\n'), sheets.split(u'\n'));
    }

    void aFileThatCannotBeReadIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& file, const QString& cause) {
            QTest::newRow(name) << QString(name) << file << cause;
        };
        add("cut.xlsx", zipped(richXlsx).chopped(30), "cut off");
        add("cut.xls", sampleFile("practicals/phone-heights-and-times.xls").left(3000), "cut off");
        add("cut.fods", richOds.chopped(30), "cut off");
        add("cut-page.xls", webPage.chopped(10), "cut off");
        add("flipped.xlsx", zipped(richXlsx).replace(60, 2, "??"), "damaged");
        add("string.xlsx", zipped(xlsxParts("<row><c t='s'><v>7</v></c></row>")), "damaged");
        add("entities.fods", QByteArray(richOds).replace("?><o:", "?><!DOCTYPE d [<!ENTITY a 'b'>]><o:"), "damaged");
        add("locked.zip", zipped({{"a.csv", "1\n2\n3\n"}}, true), "a.csv: The file is encrypted");
        add("locked.xlsx", compoundFile("EncryptedPackage", "secret"), "encrypted");
        add("locked.xls", xlsWith(record(0x2F, shorts(1)), {}), "encrypted");
        add("locked.ods", zipped({{"META-INF/manifest.xml", "<m:encryption-data/>"}, {"content.xml", "?"}}),
            "encrypted");
        const QByteArray half(TableReader::maxBytes / 2 + 1, '1');
        add("large.zip", zipped({{"a.csv", half}, {"b.csv", half}}), "the limit is 50 MB");
        add("repeated.fods",
            flatOds("<t:table><t:table-row t:number-rows-repeated='1000000'><t:table-cell "
                    "t:number-columns-repeated='400'><x:p>"
                    + QByteArray(2000, 'a') + "</x:p></t:table-cell></t:table-row></t:table>"),
            "the limit is 50 MB");
        add("shared.xlsx",
            zipped(xlsxParts(QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(600),
                             "<si><t>" + QByteArray(100'000, 'a') + "</t></si>")),
            "the limit is 50 MB");
        add("empty.xlsx", zipped(xlsxParts({})), "holds no table");
        add("drop.cmbl", "<Document><FileName>drop</FileName><DataSet/></Document>", "Logger Pro");
        add("drop.gambl", QByteArray("\x1F\x8B\x08\0\1\2", 6), "Graphical Analysis");
        add("drop.ambl", "<?xml version='1.0'?><data/>", "Graphical Analysis");
        add("tracker.csv",
            "<?xml version='1.0'?>\n<object class=\"org.opensourcephysics.cabrillo.tracker.TrackerPanel\">", "Tracker");
        add("drop.trz", zipped({{"drop.trk", "<object/>"}, {"about.txt", "1"}}), "Tracker");
        add("drop.cap", zipped({{"main.xml", "<a/>"}}), "Capstone");
        add("drop.spklab", zipped({{"main.xml", "<a/>"}}), "SPARKvue");
        add("drop.phyphox", "<phyphox version='1.7'></phyphox>", "phyphox");
        add("drop.json", "[{\"t\": 0, \"y\": 1}]", "JSON");
        add("numbers.zip", zipped({{"Index/Document.iwa", "?"}}), "Numbers");
        add("word.xlsx",
            zipped({{"_rels/.rels", "<R><R Id='1' Type='a/officeDocument' Target='word/document.xml'/></R>"}}), "Word");
        add("word.xls", compoundFile("WordDocument", "text"), "Word");
        add("text.ods", zipped({{"mimetype", "application/vnd.oasis.opendocument.text"}, {"content.xml", "<a/>"}}),
            "word processor");
        add("print.txt", "%PDF-1.7\n1 0 obj\n", "PDF");
        add("photo.csv", "\x89PNG\r\n\x1A\n", "picture");
        add("other.xml", "<?xml version='1.0'?><a>1</a>", "a program's own file");
    }

    void aFileThatCannotBeReadIsRefusedWithTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QFile saved(folder.filePath(name));
        QVERIFY(saved.open(QIODevice::WriteOnly) && saved.write(file) == file.size() && saved.flush());
        const QString refusal = sheetsOf(TableSource::ofFile(saved.fileName()));
        QVERIFY2(!refusal.startsWith(u'[') && refusal.contains(cause), qPrintable(refusal.left(200)));
    }

    void aDamagedFileIsReadOrRefused_data()
    {
        QTest::addColumn<QByteArray>("file");
        // Damage to a zipped file ends at its checksum, so the parts are also damaged before they are zipped.
        QTest::addColumn<int>("part");
        for (const char* name : {"workbooks/rebounds-libreoffice.xls", "practicals/phone-heights-and-times.xls",
                                 "practicals/drop-and-rebounds.ods", "practicals/phone-export.zip"})
            QTest::newRow(name) << sampleFile(name) << -1;
        QTest::newRow("xls") << richXls() << -1;
        QTest::newRow("xlsx") << zipped(richXlsx) << -1;
        QTest::newRow("fods") << richOds << -1;
        QTest::newRow("Excel 2003") << excel2003 << -1;
        QTest::newRow("a web page") << webPage << -1;
        for (std::size_t part = 1; part < richXlsx.size(); ++part)
            QTest::newRow(richXlsx[part].first) << richXlsx[part].second << static_cast<int>(part);
    }

    void aDamagedFileIsReadOrRefused()
    {
        QFETCH(QByteArray, file);
        QFETCH(int, part);
        const QByteArrayList pieces = {
            "0", "-1",      "9",      "2147483647", "1e308",           "nan",       "ZZZ", "\"", "<", "&#0;",
            " ", longs(-1), longs(0), longs(1),     longs(0x7FFFFFFF), shorts(0x3C)};
        const int trials = qEnvironmentVariableIsSet("CAROM_LONG_TESTS") ? 1500 : 150;
        Random random(1);
        const auto below = [&](qsizetype count) {
            return static_cast<qsizetype>(random.below(static_cast<std::uint64_t>(count)));
        };
        int refused = 0;
        for (int trial = 0; trial < trials; ++trial) {
            QByteArray damaged = file;
            for (qsizetype edits = 1 + below(3); edits > 0 && !damaged.isEmpty(); --edits) {
                const qsizetype at = below(damaged.size());
                const QByteArray& piece = pieces[below(pieces.size())];
                const qsizetype way = below(20);
                if (way == 0)
                    damaged.truncate(at);
                else if (way == 1)
                    damaged.insert(at, damaged.mid(below(damaged.size()), 40));
                else if (way < 7)
                    damaged[at] = static_cast<char>(below(256));
                else if (way < 12)
                    damaged.replace(at, piece.size(), piece);
                else if (const auto digit = std::find_if(damaged.begin() + at, damaged.end(),
                                                         [](char byte) { return byte >= '0' && byte <= '9'; });
                         digit != damaged.end())
                    damaged.replace(digit - damaged.begin(), 1, piece);
            }
            if (part >= 0) {
                Parts parts = richXlsx;
                parts[static_cast<std::size_t>(part)].second = damaged;
                damaged = zipped(parts);
            }
            try {
                const std::vector<TableSheet> sheets = TableSource::ofText(damaged).read();
                QVERIFY(!sheets.empty());
                QVERIFY(!describeTable(sheets.front().text).join(QString()).isEmpty());
            } catch (const InputError& error) {
                QVERIFY(!error.message().isEmpty());
                ++refused;
            }
        }
        QVERIFY2(refused > 0 && refused < trials, qPrintable(QString::number(refused)));
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "WorkbookTest.moc"
