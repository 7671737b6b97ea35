// Times the real window at 1920×1080: whole frames, the wait for input, idling, and an hour's history.
// An argument chooses one part: `history`, `frames [NAME]`, `crowds`, `input`, `switching`, `curves`, `table`, `idle`.
#include "benchmarks/window/WorkbookBenchmark.h"
#include "physics/core/Random.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/ScenarioFiles.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/measurements/Fit.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/panels/measurements/TableDialog.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/scenes/disks/SpriteBatch.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QDialog>
#include <QFile>
#include <QPainter>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <numeric>

namespace {

using namespace carom;
using Milliseconds = double;

constexpr Seconds frameTime = 1.0 / 60;

Milliseconds elapsed(const QElapsedTimer& clock)
{
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Of all threads together. Unlike the clock's time, it does not grow when other programs load the machine.
Milliseconds processorTime()
{
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void open(Simulation& simulation, QByteArray scenario)
{
    simulation.open(ScenarioReader::read(scenario.replace('\'', '"')).scenario);
    QCoreApplication::processEvents();
}

void runEventLoop(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void finishSeeking(Simulation& simulation)
{
    while (simulation.playback().isSeeking())
        simulation.playback().advanceFrame(0);
}

/// Frames come at 60 Hz by the clock, so the chart and the formulas take their turns as they do in use.
void timeFrames(MainWindow& window, const char* name, const QByteArray& scenario, bool pulls)
{
    if (!QString(name).startsWith(QCoreApplication::arguments().value(2)))
        return;
    constexpr int warmUp = 30;
    constexpr int frames = 600;
    Simulation& simulation = window.workspace().simulation();
    open(simulation, scenario);
    simulation.playback().setSuspended(true);
    simulation.playback().setPlaying(true);
    const SceneView* view = window.findChild<SceneView*>();
    const auto pointerAt = [&](int frame) {
        const Vec2 place = {4 + 2.5 * std::cos(frame / 40.0), 2.5 + 1.5 * std::sin(frame / 40.0)};
        return view->viewport()->mapTo(&window, view->camera().map(place).toPoint());
    };
    if (pulls)
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, pointerAt(-warmUp));
    std::vector<Milliseconds> times;
    Milliseconds processorAtStart = 0;
    for (int frame = -warmUp; frame < frames; ++frame) {
        if (frame == 0)
            processorAtStart = processorTime();
        QElapsedTimer clock;
        clock.start();
        if (pulls)
            QTest::mouseMove(window.windowHandle(), pointerAt(frame));
        simulation.playback().advanceFrame(frameTime);
        // The first round runs the timers that are due, the second paints what they changed.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        if (frame >= 0)
            times.push_back(elapsed(clock));
        QThread::usleep(static_cast<unsigned long>(std::max(0.0, 1e6 * frameTime - 1e3 * elapsed(clock))));
    }
    if (pulls) {
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, pointerAt(frames));
        if (std::ssize(simulation.run().experiment().actions) < frames * 9 / 10)
            qFatal("The pointer did not pull.");
    }
    std::ranges::sort(times);
    std::printf("%-34s %7.1f %7.1f %7.1f %7.1f %10td of %d %9.1f\n", name,
                std::reduce(times.begin(), times.end()) / frames, times[frames / 2], times[frames * 99 / 100],
                times.back(), std::ranges::count_if(times, [](Milliseconds time) { return time >= 16; }), frames,
                (processorTime() - processorAtStart) / frames);
}

/// Discs at random places, drawn in the plain way and by the batch that the scene uses for a crowd.
void timeCrowd(int count, double radius)
{
    QImage picture(1150, 720, QImage::Format_RGB32);
    Random random(1);
    std::vector<QPointF> centres(static_cast<std::size_t>(count));
    for (QPointF& centre : centres)
        centre = {random.uniform(0, picture.width()), random.uniform(0, picture.height())};
    const auto medianTime = [&picture](std::size_t frames, const std::function<void(QPainter&)>& paint) {
        std::vector<Milliseconds> times(frames);
        for (Milliseconds& time : times) {
            QPainter painter(&picture);
            const Milliseconds start = processorTime();
            paint(painter);
            time = processorTime() - start;
        }
        return medianOf(times);
    };

    const Milliseconds ellipses = medianTime(3, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::blue);
        for (const QPointF centre : centres)
            painter.drawEllipse(centre, radius, radius);
    });
    SpriteBatch batch;
    const Milliseconds sprites = medianTime(31, [&](QPainter& painter) {
        batch.begin(picture.rect(), 1);
        for (const QPointF centre : centres)
            batch.drawBehind(centre, radius, qRgb(0, 0, 255), qRgb(0, 0, 0));
        batch.finish(painter);
    });
    std::printf("%6d of radius %3.1f px %19.1f ms %9.1f ms\n", count, radius, ellipses, sprites);
}

/// The longest that the event loop is kept from a waiting event is the longest that a click waits.
void timeInput(Simulation& simulation, const char* name, const QByteArray& scenario)
{
    open(simulation, scenario);
    simulation.playback().setSuspended(false);
    simulation.playback().setPlaying(true);
    QElapsedTimer clock;
    Milliseconds longest = 0;
    QTimer probe;
    probe.callOnTimeout([&] {
        longest = std::max(longest, elapsed(clock));
        clock.start();
    });
    probe.start(1);
    clock.start();
    runEventLoop(6000);
    std::printf("%-34s %7.0f ms %9.0f %%\n", name, longest, 100 * simulation.playback().pace());
    simulation.playback().setPlaying(false);
}

void timeIdling(const char* name)
{
    constexpr int span = 2000;
    runEventLoop(span / 2);
    const Milliseconds start = processorTime();
    runEventLoop(span);
    std::printf("%-34s %7.2f %% of a core\n", name, 100 * (processorTime() - start) / span);
}

/// From a key press until the window has been laid out and painted; the slowest of several, taking the keys in turn.
void timeSwitching(MainWindow& window, const char* name, const QList<QKeyCombination>& keys)
{
    constexpr int rounds = 3;
    constexpr int eventRounds = 6; // The key, the resize, the style, the layouts, the fitting of the panels, the paint.
    Milliseconds longest = 0;
    Milliseconds maxWork = 0;
    for (int press = 0; press < rounds * keys.size(); ++press) {
        const QKeyCombination key = keys[press % keys.size()];
        const auto look = [&] { return std::tuple(window.workspace().layout(), window.workspace().drawStyle().em()); };
        const auto before = look();
        QElapsedTimer clock;
        clock.start();
        const Milliseconds start = processorTime();
        QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
        for (int round = 0; round < eventRounds; ++round)
            QCoreApplication::processEvents();
        longest = std::max(longest, elapsed(clock));
        maxWork = std::max(maxWork, processorTime() - start);
        runEventLoop(400);
        if (look() == before)
            qFatal("The key changed nothing.");
    }
    std::printf("%-34s %7.0f ms %7.0f ms\n", name, longest, maxWork);
}

void playToEnd(Simulation& simulation)
{
    simulation.playback().setPlaying(true);
    while (simulation.playback().isPlaying())
        simulation.playback().advanceFrame(0.1);
    runEventLoop(300);
}

void printSpread(const char* name, std::vector<Milliseconds> times)
{
    std::ranges::sort(times);
    std::printf("%-34s %7.1f ms %7.1f ms\n", name, times[times.size() / 2], times.back());
}

/// From each step of the held slider until the whole new run is computed and painted.
void timeSliderSteps(MainWindow& window, const char* name, const QString& source, const QString& key)
{
    Simulation& simulation = window.workspace().simulation();
    simulation.open(ScenarioFiles::open(source).scenario);
    playToEnd(simulation);
    QSlider* slider = nullptr;
    for (QSlider* one : window.findChildren<QSlider*>("slider-" + key))
        slider = one->isVisible() ? one : slider;
    if (!slider)
        qFatal("There is no slider.");
    constexpr int steps = 50;
    std::vector<Milliseconds> times;
    slider->setSliderDown(true);
    for (int step = 0; step <= steps; ++step) {
        QElapsedTimer clock;
        clock.start();
        slider->setValue(slider->maximum() * step / steps);
        finishSeeking(simulation);
        QCoreApplication::processEvents();
        times.push_back(elapsed(clock));
        if (!simulation.isPreviewing() || simulation.run().end() < 0.9 * simulation.duration().value_or(1))
            qFatal("The curve did not follow the slider.");
        runEventLoop(20);
    }
    slider->setSliderDown(false);
    simulation.playback().setPlaying(false);
    printSpread(name, times);
}

/// From the tick until the ball's curve for the whole minute is painted.
void timeTicks(MainWindow& window)
{
    Simulation& simulation = window.workspace().simulation();
    open(simulation, "{'scene': 'disks', 'parameters': {'restitution': 1}}");
    simulation.playback().seek(60);
    finishSeeking(simulation);
    std::vector<Milliseconds> times;
    for (const BallKey ball : {0, 1, 2}) {
        for (const char* quantity : {"height", "speed"}) {
            simulation.select(ball);
            runEventLoop(300);
            QElapsedTimer clock;
            clock.start();
            window.findChild<QAction*>(QStringLiteral("curve-%1:%2").arg(quantity).arg(ball + 1))->trigger();
            do {
                QCoreApplication::processEvents();
                QCoreApplication::processEvents();
            } while (simulation.backfill().isBusy());
            times.push_back(elapsed(clock));
        }
    }
    printSpread("ticking a curve after a minute", times);
}

QByteArray peakMemory()
{
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArrayList words =
        status.open(QIODevice::ReadOnly) ? status.readAll().simplified().split(' ') : QByteArrayList();
    const qsizetype key = words.indexOf("VmHWM:");
    return key < 0 ? QByteArray("?") : QByteArray::number(words[key + 1].toInt() / 1000);
}

void timeHistory(Simulation& simulation, const char* name, const QByteArray& scenario)
{
    constexpr Seconds hour = 3600;
    open(simulation, scenario);
    simulation.playback().seek(hour);
    finishSeeking(simulation);
    Milliseconds longest = 0;
    for (int jump = 1; jump <= 50; ++jump) {
        QElapsedTimer clock;
        clock.start();
        simulation.playback().seek(std::fmod(jump * 1373.3, hour));
        finishSeeking(simulation);
        QCoreApplication::processEvents();
        longest = std::max(longest, elapsed(clock));
    }
    std::printf("%-34s %7s MB %8.0f ms, back to %g s\n", name, peakMemory().constData(), longest,
                simulation.run().earliest());
}

void timeTable(MainWindow& window, const QString& path)
{
    const auto report = [](const char* name, Milliseconds time) { std::printf("%-52s %8.1f ms\n", name, time); };
    const Measurements small = {{{"y", "m", MeasuredPoints(madeUpDrop(10'000))}}};
    QElapsedTimer clock;
    clock.start();
    const Fit fit = Fit::of(small, {});
    report("A fit of 10,000 points", elapsed(clock));
    std::printf("  e = %s\n", qPrintable(fit.restitution.text()));

    QByteArray text = "t (s);x (m);y (m)\n";
    for (const Vec2 point : madeUpDrop(maxMeasuredPoints))
        text += QByteArray::number(point.x, 'f', 6) + ";0.3;" + QByteArray::number(point.y, 'E', 6) + '\n';
    AtomicFile::save(path, text.replace('.', ','));
    clock.start();
    const std::clock_t processorBefore = std::clock();
    window.documents().open(path);
    while (window.findChild<TableDialog*>()->isReading())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    report("A million rows: read, guessed, fitted and previewed", elapsed(clock));
    report("  of which on the processor",
           1000.0 * static_cast<double>(std::clock() - processorBefore) / CLOCKS_PER_SEC);
    clock.start();
    window.findChild<QDialog*>("table-dialog")->accept();
    finishSeeking(window.workspace().simulation());
    QCoreApplication::processEvents();
    report("  put on the chart", elapsed(clock));
    ChartView* chart = window.findChild<ChartView*>();
    std::vector<Milliseconds> times;
    for (int drawing = 0; drawing < 50; ++drawing) {
        clock.start();
        chart->refresh();
        chart->repaint();
        times.push_back(elapsed(clock));
    }
    report("  the chart drawn, median", medianOf(times));
    report("  the chart drawn, worst", std::ranges::max(times));
    window.workspace().simulation().setMeasurements({});
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    MainWindow window(QStringLiteral("en"));
    window.setGeometry(0, 0, 1920, 1080);
    window.show();
    runEventLoop(300);
    Simulation& simulation = window.workspace().simulation();
    const auto wants = [only = QCoreApplication::arguments().value(1)](const char* part) {
        return only.isEmpty() || only == part;
    };

    if (wants("history")) {
        std::printf("%-34s %10s %11s\n", "An hour's run", "peak memory", "slowest rewind");
        timeHistory(simulation, "default disks", "{'scene': 'disks'}");
        timeHistory(simulation, "the same at e = 1", "{'scene': 'disks', 'parameters': {'restitution': 1}}");
        timeHistory(simulation, "the same with six ball curves",
                    "{'scene': 'disks', 'parameters': {'restitution': 1}, 'view': {'curves': ['height:1', "
                    "'height:2', 'velocity_x:1', 'velocity_x:2', 'kinetic:1', 'kinetic:2']}}");
    }
    if (wants("frames")) {
        std::printf("\n%-34s %7s %7s %7s %7s %17s %9s\n", "Whole frames, ms", "mean", "median", "99 %", "worst",
                    "16 ms or more", "processor");
        timeFrames(window, "12 disks, e = 1", "{'scene': 'disks', 'parameters': {'restitution': 1}}", false);
        timeFrames(
            window, "gas of 2,000",
            "{'scene': 'disks', 'parameters': {'count': 2000, 'radius': 0.0357, 'gravity': 0, 'restitution': 1}}",
            false);
        timeFrames(window, "sponge of 20,000, pulled", "{'scene': 'sponge', 'parameters': {'count': 20000}}", true);
        timeFrames(
            window, "billiards break",
            "{'scene': 'billiards', 'strike': {'speed': 8, 'aim': 90}, 'parameters': {'rolling_friction': 0.003}}",
            false);
    }
    if (wants("crowds")) {
        std::printf("\n%-34s %11s %12s\n", "Discs, processor time", "drawEllipse", "SpriteBatch");
        timeCrowd(2'000, 8.6);
        timeCrowd(50'000, 1.5);
        timeCrowd(50'000, 8.6);
    }
    if (wants("input")) {
        std::printf("\n%-34s %10s %11s\n", "Too heavy for real time", "longest wait", "pace");
        timeInput(
            simulation, "gas of 100,000",
            "{'scene': 'disks', 'parameters': {'count': 100000, 'radius': 0.005, 'gravity': 0, 'restitution': 1}}");
        timeInput(simulation, "pile of 10,000", "{'scene': 'disks', 'parameters': {'count': 10000, 'radius': 0.025}}");
        timeInput(simulation, "black hole of 2,000",
                  "{'scene': 'collisions', 'parameters': {'count': 2000, 'radius': 0.05, 'pull': 100}, 'actions': "
                  "[{'time': 0, 'pointer': [4, 2.5]}]}");
        timeInput(simulation, "sponge of 50,000, pulled",
                  "{'scene': 'sponge', 'parameters': {'count': 50000}, 'actions': [{'time': 0, 'pointer': [4, 2.5]}]}");
    }
    if (wants("switching")) {
        std::printf("\n%-34s %10s %10s\n", "Switching", "slowest", "processor");
        open(simulation, "{'scene': 'disks'}");
        simulation.playback().seek(5);
        finishSeeking(simulation);
        window.activateWindow();
        runEventLoop(300);
        timeSwitching(window, "layout", {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_1});
        timeSwitching(window, "text size", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Minus});
        timeSwitching(window, "into and out of Present", {Qt::Key_F5, Qt::Key_Escape});
    }
    if (wants("curves")) {
        std::printf("\n%-34s %10s %10s\n", "Curves", "median", "slowest");
        timeSliderSteps(window, "a step of Restitution, 0 to 1", "disks", "restitution");
        timeSliderSteps(window, "the same on Two carts", "two-carts", "restitution");
        timeSliderSteps(window, "a step of A's velocity there", "two-carts", "A.velocity_x");
        timeTicks(window);
    }
    if (wants("table")) {
        std::printf("\nMeasurements\n");
        timeWorkbooks(window, settings.path());
        timeTable(window, settings.filePath("drop.csv"));
    }
    if (wants("idle")) {
        std::printf("\nIdling\n");
        open(simulation, "{'scene': 'disks'}");
        simulation.playback().setSuspended(false);
        simulation.playback().setPlaying(true);
        timeIdling("default disks, playing");
        playToEnd(simulation);
        timeIdling("default disks, ended");
        open(simulation, "{'scene': 'disks', 'parameters': {'restitution': 1}}");
        simulation.playback().setSuspended(false);
        timeIdling("paused");
        simulation.playback().setPlaying(true);
        window.showMinimized();
        timeIdling("minimised");
    }
    return 0;
}
