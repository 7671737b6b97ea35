#include "benchmarks/window/WorkbookBenchmark.h"

#include "physics/model/files/AtomicFile.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/TableSource.h"
#include "tests/support/Workbooks.h"
#include "ui/panels/measurements/TableDialog.h"
#include "ui/window/MainWindow.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <cmath>
#include <cstdio>
#include <ctime>

namespace carom {

namespace {

constexpr int workbookRows = 100'000;

/// The time and the position in 4 s of a drop from 1 m at e = 0.8, with all the figures that Excel stores.
QByteArray madeUpWorkbook()
{
    QByteArray rows = "<row r='1'>";
    for (const char* name : {"t (s)", "x (m)", "y (m)"})
        rows += "<c t='inlineStr'><is><t>" + QByteArray(name) + "</t></is></c>";
    double speed = std::sqrt(2 * standardGravity);
    Seconds launch = -speed / standardGravity;
    for (int index = 0; index < workbookRows; ++index) {
        const Seconds time = 4.0 * index / workbookRows;
        if (time > launch + 2 * speed / standardGravity) {
            launch += 2 * speed / standardGravity;
            speed *= 0.8;
        }
        const Seconds flown = time - launch;
        const QByteArray number = QByteArray::number(index + 2);
        rows += "</row><row r='" + number + "'>";
        char column = 'A';
        for (const double value : {time, 0.3 + time / 700, flown * (speed - standardGravity / 2 * flown)})
            rows += "<c r='" + (column++ + number) + "' s='0'><v>" + QByteArray::number(value, 'g', 17) + "</v></c>";
    }
    return workbooks::zipped(workbooks::xlsxParts(rows + "</row>"));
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

} // namespace

void timeWorkbook(MainWindow& window, const QString& path)
{
    const auto report = [](const char* name, double time) { std::printf("%-52s %8.0f ms\n", name, time); };
    AtomicFile::save(path, madeUpWorkbook());
    takePeakMemory();
    QElapsedTimer clock;
    clock.start();
    const std::clock_t processorBefore = std::clock();
    if (TableReader::read(TableSource::ofFile(path).read().front().text).lines.size() != workbookRows)
        qFatal("Rows of the workbook were lost.");
    report("A workbook of 100,000 rows: read", static_cast<double>(clock.elapsed()));
    report("  of which on the processor",
           1000.0 * static_cast<double>(std::clock() - processorBefore) / CLOCKS_PER_SEC);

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
    report("  read, guessed, fitted and previewed in the window", static_cast<double>(clock.elapsed()));
    report("  the longest gap of the event loop meanwhile", static_cast<double>(longestGap));
    std::printf("%-52s %8d MB\n", "  the peak memory of the whole program", takePeakMemory());
    dialog->reject();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace carom
