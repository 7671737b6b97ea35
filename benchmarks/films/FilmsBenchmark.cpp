// Times the way from a film or a sound to e. The ffmpeg program makes its made-up recordings from the lesson's film.

#include "physics/model/films/FilmAnalysis.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/films/SoundAnalysis.h"
#include "physics/model/measurements/Samples.h"
#include "physics/model/text/Errors.h"
#include "ui/state/FilmPlayer.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include <cstdio>
#include <ctime>

using namespace carom;

namespace {

double secondsFor(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

void runFfmpeg(const QString& arguments)
{
    if (QProcess::execute("ffmpeg", ("-v error -y " + arguments).split(u' ')) != 0)
        throw Failure("The ffmpeg program could not make the recordings.");
}

void makeRecordings()
{
    QFile::copy(":/films/made-up-bounce.mp4", "small.mp4");
    // A phone's film has noise, about 16 Mbit/s and a key frame each second, and its camera is held by hand.
    runFfmpeg("-stream_loop 3 -i small.mp4 -t 10 -vf fps=30,scale=1984:1116,crop=1920:1080:32+9*sin(2*t):18+7*sin(3*t),"
              "noise=alls=6:allf=t -c:v libx264 -preset veryfast -b:v 16M -g 30 short.mp4");
    runFfmpeg("-stream_loop 9 -i short.mp4 -c copy long.mp4");
    QStringList clicks;
    for (int impact = 0; impact < 12; ++impact) {
        const Seconds time = 30 + 3 * (1 - std::pow(0.8, impact));
        clicks.append(QStringLiteral("gte(t,%1)*exp(-400*abs(t-%1))").arg(time, 0, 'f', 4));
    }
    runFfmpeg("-f lavfi -i aevalsrc='0.02*random(0)+0.6*sin(19000*t)*(" + clicks.join(u'+')
              + ")':s=48000:d=60 -ac 2 sound.m4a");
}

/// The most that the process has held, in MB. Only Linux says.
double peakMemory()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).trimmed().split(' ').value(0).toDouble() / 1000;
}

/// It has a process of its own, so that the peak of the memory is that of one film.
void timeTracking(const QString& path)
{
    FilmAnalysis analysis({.record = {.path = path}});
    double longestStep = 0;
    bool goesOn = true;
    const std::clock_t start = std::clock();
    const double tracking = secondsFor([&] {
        while (goesOn)
            longestStep = std::max(longestStep, secondsFor([&] { goesOn = analysis.step(); }));
    });
    const std::clock_t tracked = std::clock();
    const double memory = peakMemory();
    Seconds duration = 0;
    const double decoding = secondsFor([&] {
        MediaFile file(path);
        while (const std::optional<Seconds> time = file.nextFrame())
            duration = *time;
    });
    const std::optional<FilmFit>& fit = analysis.result().fit;
    std::printf(
        "%.0f s of 1080p, with no click: %.2f s, %.2f of real time; decoding alone %.2f s; longest step %.0f ms; "
        "%.0f MB; e = %.3f (0.8)\n",
        duration, tracking, tracking / duration, decoding, 1000 * longestStep, memory,
        fit ? fit->fit.restitution.value : std::nan(""));
    std::printf("    Processor time: tracking %.1f s, decoding alone %.1f s\n",
                static_cast<double>(tracked - start) / CLOCKS_PER_SEC,
                static_cast<double>(std::clock() - tracked) / CLOCKS_PER_SEC);
}

void timeSteps()
{
    FilmPlayer player("short.mp4");
    QEventLoop loop;
    QObject::connect(&player, &FilmPlayer::frameChanged, &loop, &QEventLoop::quit);
    loop.exec();
    const auto goTo = [&](std::size_t index, int pause) {
        const double taken = secondsFor([&] {
            player.show(player.times()[index]);
            while (player.frameTime() != player.times()[index])
                loop.exec();
        });
        QEventLoop idle;
        QTimer::singleShot(pause, &idle, &QEventLoop::quit);
        idle.exec();
        return 1000 * taken;
    };
    const double jump = goTo(209, 500);
    std::printf("A jump to the last frame before a key frame: %.0f ms\n", jump);
    std::size_t index = 209;
    for (const bool isBack : {true, false}) {
        // A key that is held down repeats 25 times a second.
        constexpr int keyRepeat = 40;
        std::vector<double> times(100);
        for (double& time : times)
            time = goTo(isBack ? --index : ++index, keyRepeat);
        std::printf("100 steps %s: median %.1f ms, slowest %.1f ms\n", isBack ? "back" : "forwards", medianOf(times),
                    std::ranges::max(times));
    }
}

void timeSound()
{
    double restitution = 0;
    const double taken = secondsFor([&] {
        restitution = FilmFit::ofImpacts(finish(SoundAnalysis::listening("sound.m4a")).record).fit.restitution.value;
    });
    std::printf("A minute of sound: %.2f s; e = %.3f (0.8)\n", taken, restitution);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        if (argc > 1) {
            timeTracking(QCoreApplication::arguments().constLast());
            return 0;
        }
        const QString program = QCoreApplication::applicationFilePath();
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        makeRecordings();
        for (const char* film : {"short.mp4", "long.mp4"})
            QProcess::execute(program, {film});
        timeSteps();
        timeSound();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
