#include "ui/window/Document.h"

#include "physics/model/Errors.h"
#include "physics/model/files/ScenarioWriter.h"
#include "ui/common/Workspace.h"
#include "ui/export/FileDialogs.h"
#include "ui/export/ScenarioFiles.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>

namespace carom {
namespace {

/// Every undoable step is this one: it swaps the simulation's state with the one that it holds.
class SwapState : public QUndoCommand {
public:
    SwapState(const Clock& clock, Simulation& simulation, Simulation::State before, QString gesture)
        : m_simulation(simulation)
        , m_other(std::move(before))
        , m_gesture(std::move(gesture))
        , m_age(clock)
    {
        m_age.start();
    }

    int id() const override { return 1; }
    void undo() override { swap(); }
    /// The stack calls this once when the command is pushed, and by then the change has been made.
    void redo() override { std::exchange(m_isPushed, true) ? swap() : void(); }

    bool mergeWith(const QUndoCommand* next) override
    {
        constexpr std::chrono::milliseconds pauseInDrag(4000);
        constexpr std::chrono::milliseconds pauseBetweenKeys(400);
        const bool isDragging = QGuiApplication::mouseButtons() != Qt::NoButton;
        const bool continues = !m_gesture.isEmpty() && static_cast<const SwapState*>(next)->m_gesture == m_gesture
                               && !m_age.hasExpired(isDragging ? pauseInDrag : pauseBetweenKeys);
        if (continues)
            m_age.start();
        return continues;
    }

private:
    void swap() { m_simulation.restore(std::exchange(m_other, m_simulation.state())); }

    Simulation& m_simulation;
    Simulation::State m_other;
    QString m_gesture;
    Stopwatch m_age;
    bool m_isPushed = false;
};

} // namespace

Document::Document(Workspace& workspace, QWidget* window)
    : m_workspace(workspace)
    , m_window(window)
{
    constexpr int mostUndoSteps = 100;
    m_undo.setUndoLimit(mostUndoSteps);
    QCoreApplication::instance()->installEventFilter(this);
    connect(&workspace.simulation(), &Simulation::edited, this, &Document::record);
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::changed);
}

void Document::record(const Simulation::State& before, Simulation::Change change, const QString& subject)
{
    const bool builds = change == Simulation::Change::Balls || change == Simulation::Change::Curves;
    const QString gesture =
        subject.isEmpty() ? QString() : QStringLiteral("%1 %2 %3").arg(m_presses).arg(builds).arg(subject);
    m_undo.push(new SwapState(m_workspace.clock(), m_workspace.simulation(), before, gesture));
    if (builds && !std::exchange(m_hasBuilt, true))
        emit changed();
}

bool Document::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        ++m_presses;
    return false;
}

bool Document::hasUnsavedEdits() const
{
    return !m_undo.isClean() && (m_hasBuilt || !m_path.isEmpty());
}

QString Document::name() const
{
    const Simulation& simulation = m_workspace.simulation();
    if (!simulation.title().isEmpty())
        return translatedData(simulation.title()).simplified().left(100);
    return m_path.isEmpty() ? simulation.scene().title() : QFileInfo(m_path).fileName();
}

bool Document::mayDiscard()
{
    if (!hasUnsavedEdits())
        return true;
    QMessageBox box(QMessageBox::Question, QStringLiteral("Carom"), tr("Save the changes to “%1”?").arg(name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void Document::adopt(Scenario scenario, const QString& path)
{
    m_workspace.simulation().open(std::move(scenario));
    m_path = path;
    m_hasBuilt = false;
    m_undo.clear();
    emit changed();
}

bool Document::openScene(const SceneDescription& scene)
{
    if (!mayDiscard())
        return false;
    adopt({Experiment::of(scene)}, {});
    m_workspace.simulation().setPlaying(!scene.playsShots);
    return true;
}

bool Document::open(const QString& source)
{
    using Origin = ScenarioFiles::Opened::Origin;
    FileDialogs dialogs(m_workspace, m_window);
    try {
        const ScenarioFiles::Opened opened = ScenarioFiles::open(source);
        if (opened.origin == Origin::BuiltIn && findScene(source))
            return openScene(opened.scenario.scene());
        if (!mayDiscard())
            return false;
        adopt(opened.scenario, opened.origin == Origin::File ? QFileInfo(source).absoluteFilePath() : QString());
        if (opened.origin != Origin::BuiltIn)
            remember(source);
        // A picture opens on what it shows.
        if (opened.origin == Origin::Picture && opened.scenario.duration)
            m_workspace.simulation().seek(*opened.scenario.duration);
        if (!opened.warnings.isEmpty())
            dialogs.warn(tr("The file was opened, but not all of it was understood."),
                         opened.warnings.mid(0, 8).join(u'\n'));
        return true;
    } catch (const Failure& failure) {
        dialogs.warn(tr("The file could not be opened."), failure.message());
        return false;
    }
}

void Document::askAndOpen()
{
    if (const QString path = FileDialogs(m_workspace, m_window).askWhatToOpen(); !path.isEmpty())
        open(path);
}

bool Document::save()
{
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool Document::saveAs()
{
    m_workspace.simulation().setPlaying(false);
    const QString path = FileDialogs(m_workspace, m_window).askWhereToSave(tr("Carom experiment"), "carom", {"json"});
    return !path.isEmpty() && saveTo(path);
}

bool Document::saveTo(const QString& path)
{
    if (!FileDialogs(m_workspace, m_window).write(path, [this] { return writeScenario(m_workspace.scenarioToSave()); }))
        return false;
    m_path = path;
    m_undo.setClean();
    remember(path);
    emit changed();
    return true;
}

void Document::remember(const QString& path)
{
    constexpr qsizetype mostRecent = 8;
    m_workspace.changePreferences([&](Preferences& preferences) {
        QStringList& files = preferences.recentFiles;
        files.prepend(QFileInfo(path).absoluteFilePath());
        files.removeDuplicates();
        files = files.mid(0, mostRecent);
    });
}

} // namespace carom
