#include "tests/support/Tables.h"

#include <QDirIterator>
#include <QTest>

using namespace carom;

/// How tables are laid out by people and by spreadsheets. All the data here is made up.
class TableLayoutTest : public QObject {
    Q_OBJECT

private slots:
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
        QVERIFY(samples > 40);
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
