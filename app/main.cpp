#include "app/BatchCommand.h"
#include "app/FilmCommand.h"
#include "app/FitCommand.h"
#include "app/System.h"
#include "app/Terminal.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/state/Languages.h"
#include "ui/window/MainWindow.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QScopeGuard>

namespace {

using carom::CommandLine;

enum ExitStatus { Done = 0, Failed = 1, BadInput = 2 };

std::unique_ptr<QCoreApplication> makeApplication(const CommandLine& line, int& count, char** words)
{
    if (line.verb == CommandLine::Verb::Window && carom::os::hasDisplay())
        return std::make_unique<QApplication>(count, words);
    // While Qt starts, it warns of a missing runtime folder and of a locale that is not UTF-8, which mean nothing to a
    // command. These two have no category of their own. Later, only Qt's remarks on the system's fonts are left out.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    const QScopeGuard afterStart([] { QLoggingCategory::setFilterRules(QStringLiteral("qt.qpa.fonts=false")); });
    if (!line.draws())
        return std::make_unique<QCoreApplication>(count, words);
    carom::os::choosePlatformForCommands();
    return std::make_unique<QApplication>(count, words);
}

int openWindow(const CommandLine& line)
{
    if (!carom::os::hasDisplay()) {
        if (!line.source.isEmpty() && !carom::TableReader::isTableFile(line.source)
            && !carom::MediaFile::isMedia(line.source))
            carom::openScenario(line.source);
        throw carom::Failure(
            CommandLine::tr("There is no display to open the window on. carom run works without one."));
    }
    QGuiApplication::setDesktopFileName(QStringLiteral("carom"));
    carom::MainWindow window(line.language);
    window.show();
    window.documents().offerRecovery([&] {
        if (!line.source.isEmpty())
            window.documents().open(line.source);
    });
    return QApplication::exec();
}

int dispatch(const QStringList& arguments, std::optional<carom::Languages>& languages)
{
    const CommandLine line = CommandLine::parse(arguments);
    switch (line.verb) {
    case CommandLine::Verb::Window:
        if (carom::os::hasDisplay())
            languages.reset(); // The window has its own, which can be switched.
        return openWindow(line);
    case CommandLine::Verb::Run:
    case CommandLine::Verb::Sweep:
        carom::runBatch(line);
        break;
    case CommandLine::Verb::Fit:
        carom::FitCommand::run(arguments);
        break;
    case CommandLine::Verb::Track:
        carom::FilmCommand::track(arguments);
        break;
    case CommandLine::Verb::Lessons:
        carom::printResult(carom::lessonNames().join(u'\n').toUtf8() + '\n');
        break;
    case CommandLine::Verb::Help:
        carom::printResult(CommandLine::help().toUtf8());
        break;
    case CommandLine::Verb::Version:
        carom::printResult("carom " + carom::programVersion().toUtf8() + '\n');
        break;
    }
    return Done;
}

} // namespace

int main(int argc, char** argv)
{
    carom::os::prepareProcess();
    QStringList early;
    for (int index = 0; index < argc; ++index)
        early.append(QString::fromLocal8Bit(argv[index]));
    const CommandLine preParse = CommandLine::preParse(early);
    const std::unique_ptr<QCoreApplication> application = makeApplication(preParse, argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("carom"));
    std::optional<carom::Languages> languages(std::in_place);
    languages->use(preParse.language);

    try {
        return dispatch(QCoreApplication::arguments(), languages);
    } catch (const carom::InputError& error) {
        carom::printMessage(error.message());
        return BadInput;
    } catch (...) {
        carom::printMessage(carom::messageOf(std::current_exception()));
        return Failed;
    }
}
