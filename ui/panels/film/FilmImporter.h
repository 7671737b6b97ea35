#pragma once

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

signals:
    /// A correction takes the place of the open measurements.
    void fitted(const carom::Scenario& replay, bool isCorrection);

private:
    void open(const QString& path);
    void correct();
    void preview(const FilmRecord& record, const std::optional<FitRequest>& request);

    Workspace& m_workspace;
    QWidget* m_window;
    QAction* m_action;
};

} // namespace carom
