#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace carom {

class Workspace;

/// The teachers' manual: the pages directly under docs/, which are built into the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the window's manual, or brings it forward, at a page such as "keys.md".
    static void showPage(Workspace& workspace, QWidget* window, const QString& page);
    static void showAbout(QWidget* window);

private:
    HelpWindow(Workspace& workspace, QWidget* parent);
    static void showLicences(QWidget* window);
    void stylePage(const QUrl& source);

    Workspace& m_workspace;
    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace carom
