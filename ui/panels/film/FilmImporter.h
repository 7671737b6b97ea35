#pragma once

#include "physics/model/films/MediaReader.h"
#include "physics/model/run/BackgroundTask.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/scenario/Scenario.h"

#include <QObject>

class QAction;

namespace carom {

class DocumentManager;
class Workspace;

/// Brings a film or a sound in, by way of its dialog.
class FilmImporter : public QObject {
    Q_OBJECT

public:
    FilmImporter(Workspace& workspace, DocumentManager& documents, QWidget* window);

    QAction* action() const { return m_action; }
    /// Whether a file has been chosen, and neither its dialog nor its refusal is there yet.
    bool isOpening() const { return m_isOpening; }

signals:
    /// A correction takes the place of the open measurements.
    void fitted(const carom::Scenario& replay, bool isCorrection);

private:
    void open(const QString& path);
    void correct();
    void preview(const FilmRecord& record, const std::optional<FitRequest>& request);
    void showPreview(const MediaReader::Reply& streams);
    void refuse(const QString& cause);

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_action;
    bool m_isOpening = false;
    // These two wait here while the file is opened.
    FilmRecord m_record;
    std::optional<FitRequest> m_request;
    BackgroundTask<MediaReader::Reply> m_opener;
};

} // namespace carom
