#include "ui/state/DocumentManager.h"

#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/Lesson.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace carom {
namespace {

QString documentName(const QString& title, const QString& path, const SceneDescription& scene)
{
    constexpr qsizetype maxLength = 100;
    if (!title.isEmpty())
        return translatedData(title).simplified().left(maxLength);
    return path.isEmpty() ? scene.title() : QFileInfo(path).fileName();
}

/// Whether saving the scenario there would put a student's work into a lesson that others are still to open.
bool wouldSpoilLesson(const Scenario& scenario, const QString& path)
{
    if (!holdsAnswers(scenario) || !QFileInfo(path).isFile())
        return false;
    try {
        const Scenario stored = ScenarioFiles::open(path).scenario;
        return stored.lesson && !holdsAnswers(stored);
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

DocumentManager::DocumentManager(Workspace& workspace, QWidget* window)
    : m_workspace(workspace)
    , m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
    connect(&workspace.simulation(), &Simulation::edited, this, &DocumentManager::record);
}

DocumentManager::~DocumentManager()
{
    m_undoGroup.disconnect();
}

void DocumentManager::record(const Simulation::State& before, Simulation::Change change, const QString& subject)
{
    using Change = Simulation::Change;
    const bool isWork =
        change == Change::Balls || change == Change::Curves || change == Change::Answer || change == Change::Lesson;
    const QString gesture =
        subject.isEmpty() ? QString() : QStringLiteral("%1 %2 %3").arg(m_mousePresses).arg(isWork).arg(subject);
    m_current->record(before, gesture, isWork);
}

bool DocumentManager::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        ++m_mousePresses;
    return false;
}

QString DocumentManager::name() const
{
    const Simulation& simulation = m_workspace.simulation();
    return documentName(simulation.title(), m_current ? m_current->path() : QString(), simulation.scene());
}

void DocumentManager::showScene(const SceneDescription& scene)
{
    const auto found = m_documents.find(&scene);
    if (found == m_documents.end()) {
        openScene(scene);
    } else if (Document& document = *found->second; document.isParked()) {
        Document::Parked parked = document.unpark();
        makeCurrent(document, std::move(parked.session));
        m_workspace.replaceView(parked.view);
        emit resumed();
        emit changed();
    }
}

void DocumentManager::makeCurrent(Document& document, Simulation::Session session)
{
    if (Document* left = std::exchange(m_current, &document))
        left->park(std::move(session));
    else
        m_workspace.simulation().exchange(std::move(session));
    m_undoGroup.setActiveStack(&document.undoStack());
}

bool DocumentManager::mayReplace(const SceneDescription& scene)
{
    const auto found = m_documents.find(&scene);
    if (found == m_documents.end() || !found->second->hasUnsavedEdits())
        return true;
    showScene(scene); // The user should see what the question is about.
    QMessageBox box(QMessageBox::Question, QStringLiteral("Carom"), tr("Save the changes to “%1”?").arg(name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool DocumentManager::adopt(Scenario scenario, std::unique_ptr<Document> document)
{
    const SceneDescription& scene = scenario.scene();
    Simulation::Session session = m_workspace.simulation().startSession(std::move(scenario));
    // A field commits its text when it loses the focus, and that text is meant for the experiment that is open now.
    if (QLineEdit* field = qobject_cast<QLineEdit*>(m_window->focusWidget()); field && field->isModified())
        field->clearFocus();
    if (!mayReplace(scene))
        return false;
    std::unique_ptr<Document>& slot = m_documents[&scene];
    const std::unique_ptr<Document> replaced = std::exchange(slot, std::move(document));
    m_undoGroup.addStack(&slot->undoStack());
    connect(slot.get(), &Document::changed, this, &DocumentManager::changed);
    makeCurrent(*slot, std::move(session));
    if (replaced)
        replaced->discard();
    emit opened();
    emit changed();
    return true;
}

bool DocumentManager::openScene(const SceneDescription& scene)
{
    if (!adopt(ScenarioFiles::openingOf(scene), std::make_unique<Document>(m_workspace, QString())))
        return false;
    m_workspace.simulation().setPlaying(!scene.awaitsOpening());
    return true;
}

bool DocumentManager::openNew(Scenario scenario)
{
    return adopt(std::move(scenario), std::make_unique<Document>(m_workspace, QString()));
}

bool DocumentManager::open(const QString& source)
{
    if (TableReader::isTableFile(source)) {
        emit tableOffered(source);
        return false;
    }
    using Origin = ScenarioFiles::Opened::Origin;
    FileDialogs dialogs(m_workspace, m_window);
    try {
        const ScenarioFiles::Opened file = openScenario(source);
        if (file.origin == Origin::BuiltIn && findScene(source))
            return openScene(file.scenario.scene());
        const QString path = file.origin == Origin::File ? QFileInfo(source).absoluteFilePath() : QString();
        if (!adopt(file.scenario, std::make_unique<Document>(m_workspace, path)))
            return false;
        if (file.origin != Origin::BuiltIn)
            addToRecentFiles(source);
        if (file.origin == Origin::File)
            addToOwnLessons(source, file.scenario);
        // A picture opens on what it shows.
        if (file.origin == Origin::Picture && file.scenario.duration)
            m_workspace.simulation().seek(*file.scenario.duration);
        constexpr qsizetype maxWarnings = 8;
        if (!file.warnings.isEmpty())
            dialogs.warn(tr("The file was opened, but not all of it was understood."),
                         file.warnings.mid(0, maxWarnings).join(u'\n'));
        return true;
    } catch (const Failure& failure) {
        dialogs.warn(tr("The file could not be opened."), failure.message());
        return false;
    }
}

void DocumentManager::askAndOpen()
{
    if (const QString path = FileDialogs(m_workspace, m_window).askWhatToOpen(); !path.isEmpty())
        open(path);
}

bool DocumentManager::closeAll()
{
    // The tab in view is asked about first. Nothing is discarded until all are settled, because Cancel may still come.
    const SceneDescription& first = m_workspace.simulation().scene();
    const auto mayClose = [&](const SceneDescription& scene) { return &scene == &first || mayReplace(scene); };
    if (!mayReplace(first) || !std::ranges::all_of(allScenes(), mayClose))
        return false;
    for (const auto& [scene, document] : m_documents)
        document->discard();
    return true;
}

void DocumentManager::offerRecovery()
{
    for (std::unique_ptr<RecoveryFile>& recovery : RecoveryFile::takeAbandoned())
        offer(std::move(recovery));
}

void DocumentManager::offer(std::unique_ptr<RecoveryFile> recovery)
{
    const QString path = recovery->path();
    try {
        const Scenario scenario = openScenario(path).scenario;
        const QString text =
            tr("Carom was not closed properly, and “%1” had changes that were not saved. They were last "
               "copied on %2.\n\nBring them back?")
                .arg(documentName(scenario.title, recovery->documentPath(), scenario.scene()),
                     QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat));
        QMessageBox box(QMessageBox::Question, QStringLiteral("Carom"), text, QMessageBox::Discard, m_window);
        box.setTextFormat(Qt::PlainText);
        QPushButton* bringBack = box.addButton(tr("&Bring back"), QMessageBox::AcceptRole);
        box.addButton(tr("Ask &next time"), QMessageBox::RejectRole);
        box.setDefaultButton(bringBack);
        box.exec();
        if (box.clickedButton() == box.button(QMessageBox::Discard))
            recovery->remove();
        else if (box.clickedButton() == bringBack
                 && adopt(scenario, std::make_unique<Document>(m_workspace, std::move(recovery))))
            m_workspace.simulation().seek(scenario.duration.value_or(0));
    } catch (const Failure& failure) {
        // Under another name the copy stays for the user to mend, and is not offered at every start.
        const QString keptAs = path + QStringLiteral(".json");
        QFile::rename(path, keptAs);
        FileDialogs(m_workspace, m_window)
            .warn(tr("Unsaved work could not be brought back. Its copy is now %1.").arg(keptAs), failure.message());
    }
}

bool DocumentManager::save()
{
    const QString path = m_current->path();
    return path.isEmpty() || wouldSpoilLesson(m_workspace.scenarioToSave(), path) ? saveAs() : saveTo(path);
}

bool DocumentManager::saveAs()
{
    m_workspace.simulation().setPlaying(false);
    const Scenario scenario = m_workspace.scenarioToSave();
    FileDialogs dialogs(m_workspace, m_window);
    const QString path = dialogs.askWhereToSave(tr("Carom experiment"), "carom", {"json"},
                                                holdsAnswers(scenario) ? tr("my answers") : QString());
    if (wouldSpoilLesson(scenario, path)) {
        dialogs.warn(tr("The answers were not saved."),
                     tr("%1 is a lesson, and the next student would open it on these answers. Choose another name.")
                         .arg(QFileInfo(path).fileName()));
        return false;
    }
    return !path.isEmpty() && saveTo(path);
}

bool DocumentManager::saveTo(const QString& path)
{
    const Scenario scenario = m_workspace.scenarioToSave();
    m_current->completeRecovery();
    if (!FileDialogs(m_workspace, m_window).write(path, [&scenario] { return writeScenario(scenario); }))
        return false;
    m_current->markSaved(path);
    addToRecentFiles(path);
    addToOwnLessons(path, scenario);
    return true;
}

/// A file that was saved in mid-lesson is a student's work, and no lesson to teach from.
void DocumentManager::addToOwnLessons(const QString& path, const Scenario& scenario)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    if (!scenario.lesson || holdsAnswers(scenario))
        return;
    m_workspace.changePreferences([&file](Preferences& preferences) {
        if (!preferences.ownLessons.contains(file))
            preferences.ownLessons.append(file);
    });
}

void DocumentManager::addToRecentFiles(const QString& path)
{
    constexpr qsizetype maxRecentFiles = 8;
    m_workspace.changePreferences([&](Preferences& preferences) {
        QStringList& files = preferences.recentFiles;
        files.prepend(QFileInfo(path).absoluteFilePath());
        files.removeDuplicates();
        files = files.mid(0, maxRecentFiles);
    });
}

} // namespace carom
