#include "ui/panels/lessons/LessonActions.h"

#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/text/Errors.h"
#include "ui/panels/lessons/HandInDialog.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/render/export/WorksheetSet.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QInputDialog>
#include <QMenu>

namespace carom {

LessonActions::LessonActions(Workspace& workspace, LessonController& controller, ScenePainterFactory makePainter,
                             QWidget* panel)
    : QObject(panel)
    , m_workspace(workspace)
    , m_controller(controller)
    , m_makePainter(makePainter)
    , m_panel(panel)
    , m_newNumbers(makeAction(workspace, this, "new-numbers", [] { return tr("New numbers"); }))
    , m_handIn(makeAction(workspace, this, "hand-in", [] { return tr("Hand in"); }))
    , m_worksheet(makeAction(workspace, this, "worksheet", [] { return tr("Worksheet"); }))
    , m_sheets(makeAction(workspace, this, "save-worksheet", [] { return tr("Worksheet for the class…"); }))
    , m_key(makeAction(workspace, this, "save-answer-key", [] { return tr("Answer key…"); }))
    , m_studentCopy(makeAction(workspace, this, "save-student-copy",
                               [] { return tr("Copy for students, without the answer key…"); }))
    , m_chooseVersion(makeAction(workspace, this, "choose-version", [] { return tr("Go to a version…"); }))
{
    QMenu* menu = new QMenu(panel);
    menu->addActions({m_sheets, m_key, m_studentCopy, m_chooseVersion});
    m_worksheet->setMenu(menu);

    connect(m_newNumbers, &QAction::triggered, this, [this] { showVersion(nextVersion(*m_controller.lesson())); });
    connect(m_chooseVersion, &QAction::triggered, this, [this] {
        askForNumber(m_chooseVersion->iconText(), tr("The number at the top of the worksheet:"),
                     m_controller.lesson()->practice.version, lesson_limits::versions,
                     std::bind_front(&LessonActions::showVersion, this));
    });
    connect(m_handIn, &QAction::triggered, this, [this] {
        m_workspace.simulation().playback().setPlaying(false);
        showDialog(new HandInDialog(m_workspace, m_makePainter, m_panel->window()));
    });
    connect(m_sheets, &QAction::triggered, this, [this] { saveSheets(false); });
    connect(m_key, &QAction::triggered, this, [this] { saveSheets(true); });
    connect(m_studentCopy, &QAction::triggered, this, &LessonActions::saveStudentCopy);
    connect(&controller, &LessonController::lessonChanged, this, &LessonActions::refresh);
    refresh();
}

void LessonActions::refresh()
{
    const Lesson* lesson = m_controller.lesson();
    const bool hasVersions = lesson && lesson->practice.hasVersions();
    const bool isTeachers = lesson && !lesson->isStudentCopy;
    m_newNumbers->setVisible(hasVersions);
    m_sheets->setVisible(lesson);
    m_key->setVisible(isTeachers);
    m_studentCopy->setVisible(isTeachers);
    m_chooseVersion->setVisible(hasVersions);
}

void LessonActions::askForNumber(const QString& title, const QString& label, int value, Range allowed,
                                 const std::function<void(int)>& then)
{
    QInputDialog* dialog = new QInputDialog(m_panel->window());
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setIntRange(static_cast<int>(allowed.low), static_cast<int>(allowed.high));
    dialog->setIntValue(value);
    FileDialogs::show(dialog, [dialog, then] {
        if (dialog->result() == QDialog::Accepted)
            then(dialog->intValue());
    });
}

void LessonActions::showVersion(int version)
{
    Simulation& simulation = m_workspace.simulation();
    try {
        Scenario staged = inVersion(*m_controller.lesson(), version).stagedAt(0);
        staged.prediction = simulation.prediction();
        simulation.playback().setPlaying(false);
        simulation.replace({staged, 0});
        m_controller.reload();
    } catch (const Failure& failure) {
        m_workspace.notify(failure.message());
    }
}

void LessonActions::saveSheets(bool isKey)
{
    m_workspace.simulation().playback().setPlaying(false);
    const auto save = [this, isKey](std::optional<int> count) {
        m_printedVersions = count.value_or(m_printedVersions);
        const QString kind = isKey ? tr("Answer key") : tr("Worksheet");
        FileDialogs(m_workspace, m_panel->window())
            .askAndWrite({kind, "pdf"}, isKey ? kind : QString(), [=, this](const QString&) {
                const WorksheetSet set(*m_controller.lesson(), m_makePainter, count);
                return isKey ? set.keyPdf() : set.sheetsPdf();
            });
    };
    if (m_controller.lesson()->practice.hasVersions())
        askForNumber((isKey ? m_key : m_sheets)->iconText(), tr("How many versions, each with its own numbers?"),
                     m_printedVersions, lesson_limits::printedVersions, save);
    else
        save(std::nullopt);
}

void LessonActions::saveStudentCopy()
{
    m_workspace.simulation().playback().setPlaying(false);
    FileDialogs(m_workspace, m_panel->window())
        .askAndWrite({tr("Carom experiment"), "carom", {"json"}}, tr("for students"), [this](const QString& path) {
            Lesson copy = withoutStudentWork(*m_controller.lesson());
            copy.isStudentCopy = true;
            return writeScenario(withFilmPathsRelativeTo(copy.asWritten(), path));
        });
}

} // namespace carom
