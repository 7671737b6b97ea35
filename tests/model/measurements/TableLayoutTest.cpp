#include "tests/support/Tables.h"

#include <QDirIterator>
#include <QTest>

using namespace carom;

/// How tables are laid out by people and by spreadsheets. All the data here is made up.
class TableLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theColumnsAreThoseThatWereMeant_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("columns");
        const auto add = [](const char* name, const QByteArray& text, const QString& columns) {
            QTest::newRow(name) << text << columns;
        };
        const QString tries = "Drop [cm]: 40 40 60; Up [cm]: 24 24 35";
        for (const char* mark : {"\"", "''", "〃", "»", "„", "”", "idem", "Ditto", "dito"}) {
            for (const char* separator : {"\t", ";", ",", " "}) {
                const QByteArray text =
                    QByteArray("Drop (cm)|Up (cm)\n40|24\n*|*\n60|35\n").replace('*', mark).replace('|', separator);
                add(QByteArray("ditto ") + mark + separator, text, tries);
            }
        }
        add("dittos around a number", "a\tb\tc\n1\t2\t3\n\"\t4\t\"\n\"\t5\t\"",
            "a []: 1 1 1; b []: 2 4 5; c []: 3 3 3");
        add("a ditto and an inch mark", "a;b;note\n1;2\n\";3\n4;5;ball of 2\"\n", "a []: 1 1 4; b []: 2 3 5");
        add("dittos from a spreadsheet", "a,b\n1,2\n\"\"\"\",3\n", "a []: 1 1; b []: 2 3");
        add("a ditto of nothing", "a,b\n\",2\n1,3\n",
            "a []: nan 1 ! row 2, column 1: “\"” is not a number.; b []: 2 3");

        const QByteArray table = "Drop (cm),Up (cm)\n40,24\n60,35\n";
        const QString two = "Drop [cm]: 40 60; Up [cm]: 24 35";
        add("summaries in the first column", table + "Mean,29.5\nSD,7.8\nMax,35\ne,0.77\n", two);
        add("a mean under its name", table + "Mean\n50,29.5\n", two);
        add("results apart", table + "\ne,0.77\nh2/h1,0.59\nk,2\n", two);
        add("a second table apart", table + ",\nratio,e\n0.59,0.77\n", two);
        add("a mean named on the right", table + ",29.5,← mean\n", two);
        add("a short mean", "Ball,Drop (cm),Up (cm)\nA,40,24\nB,60,35\nMittelwert,50\n", two);
        add("means between the tries", "Drop (cm),Up (cm)\n40,24\n40,24\nMean,24\n60,35\nMean,35\n", tries);
        add("a pupil called Max", "Name,Drop (cm),Up (cm)\nA,40,24\nMax,40,24\nB,60,35\n", tries);
        add("a remark with a number", "Drop (cm),Up (cm),,Mass,58\n40,24,,g =,9.81\n40,24\n60,35\n", tries);
        add("settings above one row", "Mass (g);58\nGroup;4\nFloor;2\nDrop (cm);Up (cm)\n40;24\n",
            "Drop [cm]: 40; Up [cm]: 24");
        add("error codes",
            "a;b\n1;#DIV/0!\n2;#WERT!\n3;#¡VALOR!\n4;#N/D\n5;#NOM?\n6;#ЗНАЧ!\n7;Err:502\n8;#Н/"
            "Д\n9;#NV\n10;#YOK\n11;5\n",
            "a []: 1 2 3 4 5 6 7 8 9 10 11; b []: nan nan nan nan nan nan nan nan nan nan 5");

        add("tolerances in cells", "Drop;Up\n40 cm ± 0,5;(24 ± 1) cm\n60 ± 1 cm;35 +/- 2 %\n", two);
        add("tolerances between spaces", "Drop (cm) Up (cm)\n40 ± 1 24 ± 1\n60 ±1 35± 1\n", two);
        add("tolerances in headers", "Drop / cm (±0.5)\tUp (± 0.5 cm)\n40\t24\n60\t35\n", two);
        add("other tolerances in headers", "Drop (cm) (± 5 mm)\tUp (cm ± 1)\n40\t24\n60\t35\n", two);

        for (const char* separator : {"\t", ";", ",", ", ", " "}) {
            add(QByteArray("one row ") + separator, QByteArray("h1 (cm)|h2 (cm)\n100|61\n").replace('|', separator),
                "h1 [cm]: 100; h2 [cm]: 61");
            add(QByteArray("half filled in ") + separator,
                QByteArray("Drop (cm)|Up (cm)\n40|24\n60\n80\n100\n120\n").replace('|', separator),
                "Drop [cm]: 40 60 80 100 120; Up [cm]: 24");
            add(QByteArray("on its side ") + separator,
                QByteArray("Our ball\nDrop (cm)|40|60\nUp (cm)|24|35\n").replace('|', separator), two);
            add(QByteArray("only a header ") + separator,
                QByteArray("Drop (cm)|Rebound 1 (cm)|Rebound 2 (cm)\n").replace('|', separator),
                "The table has a header, but no numbers under it yet.");
        }
        add("one column", "Height 1 (cm)\n100\n61,5\n", "Height 1 [cm]: 100 61.5");
        add("one row on its side", "Height\t100\t61\t37\n", "Height []: 100 61 37");
        add("trials on their side", ",Trial 1,Trial 2,Mean\nDrop (cm),40,60,50\nUp (cm),24,35,29.5\n", two);
        add("a slip on its side", "Drop (cm);40;60;80\nUp (cm);24;3?;47\n",
            "Drop [cm]: 40 60 80; Up [cm]: 24 nan 47 ! row 2, column 3: “3?” is not a number.");
        add("one trial with a column for each cart", ",Cart A,Cart B\nm (kg),0.5,0.25\nv (m/s),0.4,0\n",
            "Cart A: m [kg]: 0.5; Cart B: m [kg]: 0.25; Cart A: v [m/s]: 0.4; Cart B: v [m/s]: 0");
        add("labels that end in a length", ",Try 1,Try 2\nFrom 80 cm,49,50\nFrom 1 m,61,62\n",
            "Try 1 []: 49 61; Try 2 []: 50 62");
        add("a rule under the header", "| Drop (cm) | Up (cm) |\n|---|---|\n| 40 | 24 |\n| 60 | 35 |\n", two);
        add("a word between measurements", table + "\nmissed\n80,47\n100,59\n", "row 5: “missed” is not a number.");
        add("another ball under the same header", "Tennis\n" + table + "Golf\nDrop (cm),Up (cm)\n80,56\n",
            two + "; Run 2: Drop [cm]: 80; Run 2: Up [cm]: 56");
        add("falling heights under the same header", "h\n100\n80\n60\nh\n100\n", "h []: 100 80 60; Run 2: h []: 100");
        add("numbered bodies", "m (kg);;v (m/s);\n1;2;1;2\n5;3;4;0\n",
            "m 1 [kg]: 5; m 2 [kg]: 3; v 1 [m/s]: 4; v 2 [m/s]: 0");
        add("labels are not turned", "Ball,Drop (cm),Up (cm)\nTennis,40,24\nGolf,60,35\n", two);
        add("formulas without values", "a\tb\n=1+1\t=A2\n",
            "“=1+1” is a formula whose value is not in the file. Open the file in a spreadsheet, and save it again.");

        const QByteArray upper = "Drop height (cm);Rebound height (cm);;\n";
        add("two rows of names", upper + ";Trial 1;Trial 2;Mean;e\n40;24;25;24,5;0,78\n",
            "Drop height [cm]: 40; Rebound height Trial 1 [cm]: 24; Rebound height Trial 2 [cm]: 25; Rebound height "
            "Mean [cm]: 24.5; e []: 0.78");
        const QString numbered = "Drop height [cm]: 40 60; Rebound height 1 [cm]: 24 35; Rebound height 2 [cm]: 25 36";
        add("numbered repeats", upper + ";1;2\n40;24;25\n60;35;36\n", numbered);
        add("the first name in the lower row", ";Rebound height (cm)\nDrop height (cm);1;2\n40;24;25\n60;35;36\n",
            numbered);
        add("a title that ends in a length", "Dropped from 1 m\nt1,t2\n0.9,1.5\n", "t1 []: 0.9; t2 []: 1.5");
    }

    void theColumnsAreThoseThatWereMeant()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, columns);
        QStringList found;
        try {
            for (const TableColumn& column : TableReader::read(text).columns)
                found.append(describeColumn(column));
        } catch (const InputError& error) {
            found.append(error.message());
        }
        QCOMPARE(found.join("; "), columns);
        QCOMPARE(describeTable(TableReader::textOf(TableReader::cellsOf(text))), describeTable(text));
    }

    void everySampleIsReadAlikeFromItsCells()
    {
        int samples = 0;
        QDirIterator files(CAROM_SOURCE_DIR "/tests/measurements", {"*.csv", "*.tsv", "*.txt"}, QDir::Files,
                           QDirIterator::Subdirectories);
        for (; files.hasNext(); ++samples) {
            const QByteArray text = TableReader::load(files.next());
            const QStringList name = {files.fileName()};
            QCOMPARE(name + describeTable(TableReader::textOf(TableReader::cellsOf(text))), name + describeTable(text));
        }
        QVERIFY(samples >= 38);
    }

    void cellsKeepTheirLines()
    {
        const std::vector<QStringList> cells = {
            {"A 12 \" ruler and a ball"}, {}, {"t (s)", "y (m)"}, {"0", "1,25"}, {"0,1", "2"}};
        QCOMPARE(TableReader::cellsOf("A 12 \" ruler and a ball\n\nt (s) y (m)\n0 1,25\n0,1 2\n"), cells);
        QCOMPARE(TableReader::cellsOf(TableReader::textOf(cells)), cells);
    }
};

QTEST_GUILESS_MAIN(TableLayoutTest)
#include "TableLayoutTest.moc"
