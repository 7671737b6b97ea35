#pragma once

#include "physics/model/measurements/TableSource.h"
#include "physics/model/scenario/Scenario.h"
#include "ui/panels/measurements/TableDraft.h"
#include "ui/state/FileDialogs.h"

#include <QObject>

class QAction;
class QWidget;

namespace carom {

class DocumentManager;
class TableDialog;
class Workspace;

/// Brings a table in, from a file, the clipboard or the keyboard, by way of its preview.
class TableImporter : public QObject {
    Q_OBJECT

public:
    TableImporter(Workspace& workspace, DocumentManager& documents, QWidget* window);

    /// Open, paste and type.
    const QList<QAction*>& actions() const { return m_actions; }

    void previewText(const QString& text);
    /// Opens measurements from another source as it does a table's. A correction takes the place of the open ones.
    void openReplay(const Scenario& replay, bool isCorrection, const Continuation& then = ignoreOutcome);

private:
    /// A table that is being corrected takes the place of the open one.
    enum class Purpose : std::uint8_t { New, Correction };

    TableDialog* preview(const TableSource& source, Purpose purpose = Purpose::New,
                         const QMap<QString, QString>& choices = {});
    void correct();
    void open(const QString& path);
    void paste();
    void mentionDraft();
    /// It is not done if the user would rather keep the experiment that is open.
    void use(const TableDialog& dialog, Purpose purpose, const Continuation& then);
    void openInNewTab(const Scenario& replay, const Continuation& then);
    void putInLesson(const Scenario& replay);

    Workspace& m_workspace;
    DocumentManager& m_documents;
    QWidget* m_window;
    QList<QAction*> m_actions;
    TableDraft m_draft;
};

} // namespace carom
