#include "ui/panels/export/PupilPage.h"

#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/StudentWork.h"
#include "ui/state/Platform.h"
#include "ui/state/Workspace.h"

namespace carom {

Scenario PupilPage::forPupils(const Scenario& scenario)
{
    if (!scenario.lesson)
        return scenario;
    Lesson copy = withoutStudentWork(*scenario.lesson);
    copy.isDraft = false;
    copy.isStudentCopy = true;
    return copy.asWritten();
}

void PupilPage::askAndWrite(Workspace& workspace, QWidget* parent)
{
    // The end of the opening tag of the element in resources/web/page.html that holds the scenario.
    const QByteArray slot = R"(id="carom-scenario">)";
    const FileDialogs dialogs(workspace, parent);
    const QByteArray page = Platform::current().webPage();
    const qsizetype tag = page.indexOf(slot);
    const qsizetype end = tag < 0 ? -1 : page.indexOf("</script>", tag);
    if (end < 0) {
        dialogs.warn(tr("This copy of Carom has no web page to put the experiment in."),
                     tr("Put carom.html beside the program, or open carom.html in a browser and export from there. In "
                        "Carom's source folder, the command ./dev package --web makes that file."));
        return;
    }
    workspace.simulation().playback().setPlaying(false);
    dialogs.askAndWrite({tr("Web page"), "html", {"htm"}}, {}, [=, &workspace](const QString& path) -> QByteArray {
        const Scenario scenario = withFilmPathsRelativeTo(forPupils(workspace.scenarioToSave()), path);
        // Base64 has no character that means anything in HTML, so no text of the user's can become markup.
        return page.first(tag + slot.size()) + writeScenario(scenario).toBase64() + page.sliced(end);
    });
}

} // namespace carom
