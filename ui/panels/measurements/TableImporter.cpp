#include "ui/panels/measurements/TableImporter.h"

#include "physics/model/lessons/Lesson.h"
#include "physics/model/measurements/RebuiltTable.h"
#include "physics/model/text/Errors.h"
#include "ui/panels/measurements/TableDialog.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Platform.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace carom {

TableImporter::TableImporter(Workspace& workspace, DocumentManager& documents, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_documents(documents)
    , m_window(window)
{
    QAction* openAction = makeAction(workspace, this, "open-table", [] { return tr("&Open a table…"); });
    QAction* pasteAction =
        makeAction(workspace, this, "paste-table", [] { return tr("&Paste a table…"); }, {QKeySequence::Paste});
    QAction* typeAction = makeAction(workspace, this, "type-table", [] { return tr("&Type a table…"); });
    m_actions = {openAction, pasteAction, typeAction};
    connect(openAction, &QAction::triggered, this, [this] {
        FileDialogs(m_workspace, m_window).askWhichTableToOpen(std::bind_front(&TableImporter::open, this));
    });
    connect(pasteAction, &QAction::triggered, this, &TableImporter::paste);
    connect(typeAction, &QAction::triggered, this, [this] { previewText({}); });
    connect(&documents, &DocumentManager::tableOffered, this, &TableImporter::open);
    connect(&workspace.fits(), &FitController::correctionRequested, this, &TableImporter::correct);
    // Queued, because the window that shows notices is still being built.
    QMetaObject::invokeMethod(this, &TableImporter::mentionDraft, Qt::QueuedConnection);
}

void TableImporter::mentionDraft()
{
    if (!m_draft.text().isEmpty())
        m_workspace.notify(tr("The table that you typed is kept under File → Your measurements → Type a table."));
}

void TableImporter::open(const QString& path)
{
    try {
        preview(TableSource::ofFile(path));
    } catch (const InputError& error) {
        FileDialogs(m_workspace, m_window)
            .warn(tr("The file could not be opened."),
                  InputError(QDir::toNativeSeparators(path), error.message()).message());
    }
}

void TableImporter::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && !data->urls().isEmpty() && data->urls().constFirst().isLocalFile())
        m_documents.open(data->urls().constFirst().toLocalFile());
    else
        Platform::current().readClipboard(std::bind_front(&TableImporter::previewText, this));
}

void TableImporter::previewText(const QString& text)
{
    if (const QByteArray draft = m_draft.text(); text.isEmpty() && !draft.isEmpty())
        preview(TableSource::ofText(draft))->resumeTyping();
    else
        preview(TableSource::ofText(text.toUtf8()));
}

void TableImporter::correct()
{
    if (m_workspace.simulation().measurements().film.get())
        return; // Those are corrected in their film.
    const SourceTable table = sourceTableOf(m_workspace.simulation().measurements());
    preview(TableSource::ofText(table.text), Purpose::Correction, table.choices);
}

TableDialog* TableImporter::preview(const TableSource& source, Purpose purpose, const QMap<QString, QString>& choices)
{
    m_workspace.simulation().playback().setPlaying(false);
    TableDialog* dialog = new TableDialog(m_workspace, source, choices, m_window);
    connect(dialog, &TableDialog::typed, this, [this](const QByteArray& text) { m_draft.keep(text); });
    connect(dialog, &QDialog::finished, this, [this, dialog, purpose](int result) {
        const auto settleDraft = [this, isTyped = dialog->isTyped()](bool isUsed) {
            if (isTyped)
                isUsed ? m_draft.keep({}) : mentionDraft();
        };
        if (result == QDialog::Accepted)
            use(*dialog, purpose, settleDraft);
        else
            settleDraft(false);
    });
    showLargeDialog(dialog);
    return dialog;
}

void TableImporter::use(const TableDialog& dialog, Purpose purpose, const Continuation& then)
{
    Simulation& simulation = m_workspace.simulation();
    const std::optional<Scenario>& replay = dialog.replay();
    if (!replay) {
        Measurements measurements = dialog.measurements();
        // Times of day, or before zero, would lie far off the run's axis.
        const std::vector<Vec2>& points = measurements.series.front().points.all();
        if (const Seconds first = points.front().x;
            measurements.isAgainstTime() && (first < 0 || first > 10 * (points.back().x - first)))
            measurements.shift = -first;
        simulation.setMeasurements(std::move(measurements));
        then(true);
        return;
    }
    openReplay(*replay, purpose == Purpose::Correction, then);
}

void TableImporter::openReplay(const Scenario& replay, bool isCorrection, const Continuation& then)
{
    const Simulation& simulation = m_workspace.simulation();
    const std::shared_ptr<const Lesson> lesson = simulation.scenario().lesson;
    // A lesson's questions suit only the experiment of its own sample, which is a drop unless it says otherwise.
    const auto experimentOf = [](const Measurements& measurements) {
        return measurements.fit.value_or(FitRequest()).experiment;
    };
    if (lesson && !m_workspace.view().hasLeftLesson && !lesson->original.measurements.isEmpty()
        && experimentOf(lesson->original.measurements) == experimentOf(replay.measurements)
        && &simulation.scene() == &replay.scene()) {
        putInLesson(replay);
        then(true);
        return;
    }
    if (isCorrection && experimentOf(simulation.measurements()) == experimentOf(replay.measurements))
        m_workspace.fits().refit(replay.measurements, [this, replay, then](bool isDone) {
            isDone ? then(true) : openInNewTab(replay, then);
        });
    else
        openInNewTab(replay, then);
}

void TableImporter::openInNewTab(const Scenario& replay, const Continuation& then)
{
    Simulation& simulation = m_workspace.simulation();
    // The points come as an edit of the new document, so that it counts as unsaved work.
    Scenario bare = replay;
    bare.measurements = {};
    m_documents.openNew(std::move(bare), [&simulation, measurements = replay.measurements, then](bool isOpen) {
        if (isOpen) {
            simulation.setMeasurements(measurements);
            simulation.showWholeRun();
            simulation.playback().setPlaying(true);
        }
        then(isOpen);
    });
}

/// The class's own table takes the place of the lesson's sample, and the lesson goes on.
void TableImporter::putInLesson(const Scenario& replay)
{
    Simulation& simulation = m_workspace.simulation();
    Lesson lesson = *simulation.scenario().lesson;
    Scenario& own = lesson.original;
    own.experiment = replay.experiment;
    own.duration = replay.duration;
    own.measurements = replay.measurements;
    simulation.replace({lesson.place ? lesson.stagedAt(*lesson.place) : lesson.asWritten(), 0});
}

} // namespace carom
