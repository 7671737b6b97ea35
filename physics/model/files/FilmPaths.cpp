#include "physics/model/files/FilmPaths.h"

#include "physics/model/lessons/Lesson.h"

#include <QDir>

namespace carom {
namespace {

Scenario withChangedFilmPaths(Scenario scenario, const std::function<QString(const QString&)>& change)
{
    // A film that is built into the program has the same path everywhere.
    scenario.measurements.film = scenario.measurements.film.withPath(
        [&](const QString& path) { return path.startsWith(u":/") ? path : change(path); });
    if (scenario.lesson && scenario.lesson->original.measurements.film.get()) {
        Lesson lesson = *scenario.lesson;
        lesson.original = withChangedFilmPaths(std::move(lesson.original), change);
        scenario.lesson = std::make_shared<const Lesson>(std::move(lesson));
    }
    return scenario;
}

} // namespace

Scenario withFilmPathsRelativeTo(Scenario scenario, const QString& file)
{
    return withChangedFilmPaths(std::move(scenario), [folder = QFileInfo(file).absoluteDir()](const QString& path) {
        return folder.relativeFilePath(path);
    });
}

Scenario withFilmPathsResolvedFrom(Scenario scenario, const QString& file)
{
    return withChangedFilmPaths(std::move(scenario), [folder = QFileInfo(file).absoluteDir()](const QString& path) {
        // On Windows, merely looking for a file on another computer would send the user's name there.
        const bool namesComputer = QString(path).replace(u'\\', u'/').startsWith(u"//");
        return namesComputer ? QString() : QDir::cleanPath(folder.absoluteFilePath(path));
    });
}

Scenario withoutFilmPaths(Scenario scenario)
{
    return withChangedFilmPaths(std::move(scenario), [](const QString&) { return QString(); });
}

} // namespace carom
