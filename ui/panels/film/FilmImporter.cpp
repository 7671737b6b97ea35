#include "ui/panels/film/FilmImporter.h"

#include "physics/model/text/Errors.h"
#include "ui/panels/film/FilmDialog.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDir>

namespace carom {

FilmImporter::FilmImporter(Workspace& workspace, DocumentManager& documents, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_window(window)
    , m_action(makeAction(workspace, this, "open-film", [] { return tr("Open a &film or a sound…"); }))
    , m_opener(std::bind_front(&FilmImporter::showPreview, this), std::bind_front(&FilmImporter::refuse, this))
{
    connect(m_action, &QAction::triggered, this, [this] {
        FileDialogs(m_workspace, m_window).askWhichFilmToOpen(std::bind_front(&FilmImporter::open, this));
    });
    connect(&documents, &DocumentManager::filmOffered, this, &FilmImporter::open);
    connect(&workspace.fits(), &FitController::correctionRequested, this, &FilmImporter::correct);
    // A correction that was meant for the last scenario must not replace this one's measurements.
    connect(&workspace.simulation(), &Simulation::opened, this, [this] { m_request.reset(); });
}

void FilmImporter::open(const QString& path)
{
    preview({.path = QFileInfo(path).absoluteFilePath()}, std::nullopt);
}

void FilmImporter::correct()
{
    const Measurements& measurements = m_workspace.simulation().measurements();
    if (!measurements.film.get())
        return;
    const auto previewAt = [this, record = *measurements.film.get(), request = measurements.fit](const QString& path) {
        FilmRecord moved = record;
        moved.path = QFileInfo(path).absoluteFilePath();
        preview(moved, request.value_or(FitRequest()));
    };
    if (QFileInfo::exists(measurements.film.get()->path))
        previewAt(measurements.film.get()->path);
    else
        FileDialogs(m_workspace, m_window).askWhichFilmToOpen(previewAt);
}

void FilmImporter::preview(const FilmRecord& record, const std::optional<FitRequest>& request)
{
    m_isOpening = true;
    m_record = record;
    m_request = request;
    m_opener.start(MediaReader::asking(record.path, {MediaReader::Request::Kind::Streams}));
}

void FilmImporter::showPreview(const MediaReader::Reply& streams)
{
    m_isOpening = false;
    FilmDialog* dialog = new FilmDialog(m_workspace, std::move(m_record), streams, m_request, m_window);
    m_workspace.simulation().playback().setPlaying(false);
    connect(dialog, &QDialog::accepted, this, [this, dialog, isCorrection = m_request.has_value()] {
        if (const std::optional<Scenario>& replay = dialog->replay())
            emit fitted(*replay, isCorrection);
    });
    showLargeDialog(dialog);
}

void FilmImporter::refuse(const QString& cause)
{
    m_isOpening = false;
    FileDialogs(m_workspace, m_window)
        .warn(tr("The file could not be opened."),
              InputError(QDir::toNativeSeparators(m_record.path), cause).message());
}

} // namespace carom
