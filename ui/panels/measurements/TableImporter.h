#pragma once

#include "physics/model/scenario/Scenario.h"
#include "ui/panels/measurements/TableDraft.h"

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

    void preview(const QByteArray& bytes);

private:
    void open(const QString& path);
    void paste();
    void mentionDraft();
    /// False if the user would rather keep the experiment that is open.
    bool use(const TableDialog& dialog);
    void putInLesson(const Scenario& replay);

    Workspace& m_workspace;
    DocumentManager& m_documents;
    QWidget* m_window;
    QList<QAction*> m_actions;
    TableDraft m_draft;
};

} // namespace carom
