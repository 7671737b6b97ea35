#include "ui/state/DocumentManager.h"

#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/films/MediaFile.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/state/Platform.h"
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

/// Whether the file has a student's work and the scenario has none, as after the lesson was put into the form.
bool wouldDropWork(const Scenario& scenario, const QString& path)
{
    if (!scenario.lesson || hasStudentWork(*scenario.lesson) || !QFileInfo(path).isFile())
        return false;
    try {
        const Scenario stored = ScenarioFiles::open(path).scenario;
        return stored.lesson && hasStudentWork(*stored.lesson);
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

DocumentManager::DocumentManager(Workspace& workspace, QWidget* window)
    : m_workspace(workspace)
    , m_window(window)
    , m_dialogs(workspace, window)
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
    const bool isWork = change == Change::Balls || change == Change::Curves || change == Change::Lesson;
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

void DocumentManager::askToReplace(const SceneDescription& scene, const Continuation& then)
{
    const auto found = m_documents.find(&scene);
    if (found == m_documents.end() || !found->second->hasUnsavedEdits()) {
        then(true);
        return;
    }
    showScene(scene); // The user should see what the question is about.
    QMessageBox* box =
        new QMessageBox(QMessageBox::Question, QStringLiteral("Carom"), tr("Save the changes to “%1”?").arg(name()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box->setTextFormat(Qt::PlainText);
    FileDialogs::show(box, [this, box, then] {
        const QMessageBox::StandardButton answer = box->standardButton(box->clickedButton());
        if (answer == QMessageBox::Save)
            save(then);
        else
            then(answer == QMessageBox::Discard);
    });
}

void DocumentManager::adopt(Scenario scenario, const QString& path, const std::shared_ptr<RecoveryFile>& recovery,
                            const Continuation& then)
{
    const SceneDescription* scene = &scenario.scene();
    const std::shared_ptr<Simulation::Session> session =
        std::make_shared<Simulation::Session>(m_workspace.simulation().startSession(std::move(scenario)));
    // A field commits its text when it loses the focus, and that text is meant for the experiment that is open now.
    if (QLineEdit* field = qobject_cast<QLineEdit*>(m_window->focusWidget()); field && field->isModified())
        field->clearFocus();
    askToReplace(*scene, [this, scene, session, path, recovery, then](bool mayReplace) {
        if (mayReplace) {
            // A document copies the open experiment into its recovery file, so it must not exist before it is current.
            std::unique_ptr<Document>& slot = m_documents[scene];
            const std::unique_ptr<Document> replaced =
                std::exchange(slot, recovery ? std::make_unique<Document>(m_workspace, recovery)
                                             : std::make_unique<Document>(m_workspace, path));
            m_undoGroup.addStack(&slot->undoStack());
            connect(slot.get(), &Document::changed, this, &DocumentManager::changed);
            makeCurrent(*slot, std::move(*session));
            if (replaced)
                replaced->discard();
            emit opened();
            emit changed();
        }
        then(mayReplace);
    });
}

void DocumentManager::openScene(const SceneDescription& scene, const Continuation& then)
{
    openNew(ScenarioFiles::openingOf(scene), [this, &scene, then](bool isOpen) {
        if (isOpen)
            m_workspace.simulation().playback().setPlaying(!scene.awaitsOpening());
        then(isOpen);
    });
}

void DocumentManager::openNew(Scenario scenario, const Continuation& then)
{
    adopt(std::move(scenario), {}, nullptr, then);
}

void DocumentManager::open(const QString& source, const Continuation& then)
{
    if (MediaFile::isMedia(source)) {
        emit filmOffered(source);
        then(false);
        return;
    }
    if (TableReader::isTableFile(source)) {
        emit tableOffered(source);
        then(false);
        return;
    }
    using Origin = ScenarioFiles::Opened::Origin;
    try {
        const ScenarioFiles::Opened file = openScenario(source);
        if (file.origin == Origin::BuiltIn && findScene(source)) {
            openScene(file.scenario.scene(), then);
            return;
        }
        const QString path = file.origin == Origin::File ? QFileInfo(source).absoluteFilePath() : QString();
        adopt(file.scenario, path, nullptr, [this, source, file, then](bool isOpen) {
            if (isOpen)
                finishOpening(source, file);
            then(isOpen);
        });
    } catch (const Failure& failure) {
        m_dialogs.warn(tr("The file could not be opened."), failure.message(), then);
    }
}

void DocumentManager::finishOpening(const QString& source, const ScenarioFiles::Opened& file)
{
    using Origin = ScenarioFiles::Opened::Origin;
    if (file.origin != Origin::BuiltIn)
        addToRecentFiles(source);
    if (file.origin == Origin::File)
        addToOwnLessons(source, file.scenario);
    // A picture opens on what it shows.
    if (file.origin == Origin::Picture && file.scenario.duration)
        m_workspace.simulation().playback().seek(*file.scenario.duration);
    constexpr qsizetype maxWarnings = 8;
    if (!file.warnings.isEmpty())
        m_dialogs.warn(tr("The file was opened, but not all of it was understood."),
                       file.warnings.mid(0, maxWarnings).join(u'\n'));
}

void DocumentManager::askAndOpen()
{
    m_dialogs.askWhatToOpen([this](const QString& path) { open(path); });
}

bool DocumentManager::closeAll(const std::function<void()>& closeAgain)
{
    // The tab in view is asked about first. Nothing is discarded until all are settled, because Cancel may still come.
    QList<const SceneDescription*> unsaved;
    for (const SceneDescription& scene : allScenes()) {
        if (const auto found = m_documents.find(&scene); found != m_documents.end() && found->second->hasUnsavedEdits())
            unsaved.insert(found->second.get() == m_current ? 0 : unsaved.size(), &scene);
    }
    askToReplaceEach(unsaved, [this, closeAgain, hasAsked = !unsaved.isEmpty()] {
        for (const auto& [scene, document] : m_documents)
            document->discard();
        if (hasAsked)
            closeAgain();
    });
    return unsaved.isEmpty();
}

void DocumentManager::askToReplaceEach(QList<const SceneDescription*> scenes, const std::function<void()>& ifAllAgreed)
{
    if (scenes.isEmpty()) {
        ifAllAgreed();
        return;
    }
    const SceneDescription* first = scenes.takeFirst();
    askToReplace(*first, [this, scenes, ifAllAgreed](bool mayReplace) {
        if (mayReplace)
            askToReplaceEach(scenes, ifAllAgreed);
    });
}

bool DocumentManager::keepUnsavedWork()
{
    m_current->completeRecovery(); // The others' copies were completed when their tabs were left.
    return std::ranges::any_of(m_documents, [](const auto& entry) { return entry.second->hasUnsavedEdits(); });
}

void DocumentManager::offerRecovery(const std::function<void()>& then)
{
    offerEach(RecoveryFile::takeAbandoned(), then);
}

void DocumentManager::offerEach(std::vector<std::shared_ptr<RecoveryFile>> copies, const std::function<void()>& then)
{
    if (copies.empty()) {
        then();
        return;
    }
    const std::shared_ptr<RecoveryFile> first = copies.front();
    copies.erase(copies.begin());
    offer(first, [this, copies, then](bool /*isBack*/) { offerEach(copies, then); });
}

void DocumentManager::offer(const std::shared_ptr<RecoveryFile>& recovery, const Continuation& then)
{
    const QString path = recovery->path();
    const auto giveUp = [this, path, then](const Failure& failure) {
        // Under another name the copy stays for the user to mend, and is not offered at every start.
        const QString keptAs = path + QStringLiteral(".json");
        QFile::rename(path, keptAs);
        m_dialogs.warn(tr("Unsaved work could not be brought back. Its copy is now %1.").arg(keptAs), failure.message(),
                       then);
    };
    const auto restore = [this, recovery, then, giveUp](const Scenario& scenario) {
        try {
            adopt(scenario, {}, recovery, [this, then, end = scenario.duration.value_or(0)](bool isBack) {
                if (isBack)
                    m_workspace.simulation().playback().seek(end);
                then(isBack);
            });
        } catch (const Failure& failure) {
            giveUp(failure);
        }
    };
    try {
        const Scenario scenario = openScenario(path).scenario;
        const QString question =
            Platform::current().isPage()
                ? tr("“%1” had changes that were not saved when the page was left. They were last copied on "
                     "%2.\n\nBring them back?")
                : tr("Carom was not closed properly, and “%1” had changes that were not saved. They were last "
                     "copied on %2.\n\nBring them back?");
        const QString text = question.arg(documentName(scenario.title, recovery->documentPath(), scenario.scene()),
                                          QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat));
        QMessageBox* box =
            new QMessageBox(QMessageBox::Question, QStringLiteral("Carom"), text, QMessageBox::Discard, m_window);
        box->setTextFormat(Qt::PlainText);
        QPushButton* bringBack = box->addButton(tr("&Bring back"), QMessageBox::AcceptRole);
        box->addButton(tr("Ask &next time"), QMessageBox::RejectRole);
        box->setDefaultButton(bringBack);
        FileDialogs::show(box, [=] {
            if (box->clickedButton() == box->button(QMessageBox::Discard))
                recovery->remove();
            if (box->clickedButton() == bringBack)
                restore(scenario);
            else
                then(false);
        });
    } catch (const Failure& failure) {
        giveUp(failure);
    }
}

void DocumentManager::save(const Continuation& then)
{
    const QString path = m_current->path();
    const Scenario scenario = m_workspace.scenarioToSave();
    if (path.isEmpty() || wouldSpoilLesson(scenario, path) || wouldDropWork(scenario, path))
        saveAs(then);
    else
        saveTo(path, then);
}

void DocumentManager::saveAs(const Continuation& then)
{
    m_workspace.simulation().playback().setPlaying(false);
    const QString qualifier = holdsAnswers(m_workspace.scenarioToSave()) ? tr("my answers") : QString();
    m_dialogs.askWhereToSave({tr("Carom experiment"), "carom", {"json"}}, qualifier, [this, then](const QString& path) {
        if (path.isEmpty())
            then(false);
        else if (wouldSpoilLesson(m_workspace.scenarioToSave(), path))
            m_dialogs.warn(
                tr("The answers were not saved."),
                tr("%1 is a lesson, and the next student would open it on these answers. Choose another name.")
                    .arg(QFileInfo(path).fileName()),
                then);
        else
            saveTo(path, then);
    });
}

void DocumentManager::saveTo(const QString& path, const Continuation& then)
{
    const Scenario scenario = m_workspace.scenarioToSave();
    m_current->completeRecovery();
    const auto finish = [this, path, scenario, then](bool isSaved) {
        if (isSaved) {
            m_current->markSaved(path);
            addToRecentFiles(path);
            addToOwnLessons(path, scenario);
        }
        then(isSaved);
    };
    m_dialogs.write(
        path, [&] { return writeScenario(withFilmPathsRelativeTo(scenario, path)); }, finish);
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
