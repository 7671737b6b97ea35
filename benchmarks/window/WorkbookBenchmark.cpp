#include "benchmarks/window/WorkbookBenchmark.h"

#include "physics/core/Random.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/TableSource.h"
#include "tests/support/Workbooks.h"
#include "ui/panels/measurements/TableDialog.h"
#include "ui/window/MainWindow.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QThreadPool>
#include <QTimer>

#include <cmath>
#include <cstdio>
#include <ctime>

namespace carom {

namespace {

constexpr int workbookRows = 100'000;

/// Five columns, with all the figures that Excel stores.
QByteArray madeUpXlsx()
{
    QByteArray rows = "<row r='1'>";
    for (const char* name : {"t (s)", "x (m)", "y (m)", "F (N)", "E (J)"})
        rows += "<c t='inlineStr'><is><t>" + QByteArray(name) + "</t></is></c>";
    int row = 1;
    for (const Vec2 point : madeUpDrop(workbookRows)) {
        const QByteArray number = QByteArray::number(++row);
        rows += "</row><row r='" + number + "'>";
        char column = 'A';
        for (const double value : {point.x, 0.3 + point.x / 700, point.y, point.y / 7, point.y * standardGravity})
            rows += "<c r='" + (column++ + number) + "' s='0'><v>" + QByteArray::number(value, 'g', 17) + "</v></c>";
    }
    return workbooks::zipped(workbooks::xlsxParts(rows + "</row>"));
}

/// Three columns as LibreOffice writes them, which come close to the limit of what may be unpacked.
QByteArray madeUpOds()
{
    QByteArray xml = "<office:document-content><table:table table:name='Data'><table:table-row>";
    for (const char* name : {"t (s)", "x (m)", "y (m)"})
        xml += "<table:table-cell><text:p>" + QByteArray(name) + "</text:p></table:table-cell>";
    for (const Vec2 point : madeUpDrop(workbookRows)) {
        xml += "</table:table-row><table:table-row table:style-name='ro1'>";
        for (const double value : {point.x, 0.3 + point.x / 700, point.y}) {
            const QByteArray number = QByteArray::number(value, 'f', 5);
            xml += "<table:table-cell office:value-type='float' office:value='" + number
                   + "' calcext:value-type='float'><text:p>" + number + "</text:p></table:table-cell>";
        }
    }
    return workbooks::zipped({{"content.xml", xml + "</table:table-row></table:table></office:document-content>"}});
}

/// The most memory in MB that the process has held since the last call. Only Linux tells it.
int takePeakMemory()
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll().simplified() : QByteArray();
    if (QFile reset(QStringLiteral("/proc/self/clear_refs")); reset.open(QIODevice::WriteOnly))
        reset.write("5");
    return text.mid(text.indexOf("VmHWM:")).split(' ').value(1).toInt() / 1000;
}

void reportWorkbookTime(const char* name, qint64 milliseconds)
{
    std::printf("%-52s %8lld ms\n", name, milliseconds);
}

void timeReading(const char* title, const QString& path)
{
    QElapsedTimer clock;
    clock.start();
    const std::clock_t processorBefore = std::clock();
    if (TableReader::read(TableSource::ofFile(path).read().front().text).lines.size() != workbookRows)
        qFatal("Rows of the workbook were lost.");
    reportWorkbookTime(title, clock.elapsed());
    reportWorkbookTime("  of which on the processor", 1000 * (std::clock() - processorBefore) / CLOCKS_PER_SEC);
}

void timeOpening(MainWindow& window, const char* title, const QString& path)
{
    QElapsedTimer clock;
    QEventLoop loop;
    QElapsedTimer sinceEvent;
    qint64 longestGap = 0;
    clock.start();
    sinceEvent.start();
    window.documents().open(path);
    TableDialog* dialog = window.findChild<TableDialog*>();
    QTimer probe;
    probe.callOnTimeout([&] {
        longestGap = std::max(longestGap, sinceEvent.restart());
        if (!dialog->isReading())
            loop.quit();
    });
    probe.start(1);
    loop.exec();
    reportWorkbookTime(title, clock.elapsed());
    reportWorkbookTime("    the longest gap of the event loop meanwhile", longestGap);
    dialog->reject();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void timeWorkbook(MainWindow& window, const char* title, const QString& path)
{
    takePeakMemory();
    timeReading(title, path);
    timeOpening(window, "  read, guessed, fitted and previewed in the window", path);
    std::printf("%-52s %8d MB\n", "  the peak memory of the whole program", takePeakMemory());
    const int threads = QThreadPool::globalInstance()->maxThreadCount();
    QThreadPool::globalInstance()->setMaxThreadCount(0);
    timeOpening(window, "  the same in slices, with no thread", path);
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
}

} // namespace

std::vector<Vec2> madeUpDrop(int count)
{
    Random random(1);
    std::vector<Vec2> points;
    double speed = std::sqrt(2 * standardGravity);
    Seconds launch = -speed / standardGravity;
    for (int index = 0; index < count; ++index) {
        const Seconds time = 4.0 * index / count;
        if (time > launch + 2 * speed / standardGravity) {
            launch += 2 * speed / standardGravity;
            speed *= 0.8;
        }
        const Seconds flown = time - launch;
        points.push_back({time, flown * (speed - standardGravity / 2 * flown) + random.uniform(-0.0017, 0.0017)});
    }
    return points;
}

void timeWorkbooks(MainWindow& window, const QString& folder)
{
    AtomicFile::save(folder + "/drop.xlsx", madeUpXlsx());
    timeWorkbook(window, "An .xlsx of 100,000 rows and five columns: read", folder + "/drop.xlsx");
    AtomicFile::save(folder + "/drop.ods", madeUpOds());
    timeWorkbook(window, "An .ods of 100,000 rows and three columns: read", folder + "/drop.ods");
}

} // namespace carom
