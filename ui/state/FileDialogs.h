#pragma once

#include <QCoreApplication>

#include <functional>

class QDialog;
class QImage;
class QWidget;

namespace carom {

class Workspace;

/// What follows a step that may have to ask the user. It is called once, at once or after the dialogs have closed, and
/// is told whether the step was done. It is not called if the window is destroyed first.
using Continuation = std::function<void(bool isDone)>;

inline void ignoreOutcome(bool /*isDone*/) {}

/// Asks for files, starting in the folder that was used last, and says when something goes wrong. No function waits
/// for its dialog, and the dialogs do not need this object to live on.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using PathHandler = std::function<void(const QString& path)>;

    FileDialogs(Workspace& workspace, QWidget* parent)
        : m_workspace(workspace)
        , m_parent(parent)
    {
    }

    // If the user cancels, these three call nothing.
    void askWhatToOpen(const PathHandler& open) const;
    void askWhichTableToOpen(const PathHandler& open) const;
    void askWhichFilmToOpen(const PathHandler& open) const;

    struct FileType {
        QString name;
        QString ending; ///< A file's name gets this unless it has it, or one of the others.
        QStringList otherEndings = {};
    };
    /// The path is empty if the user cancels. The suggested name is the experiment's title, followed by `qualifier` if
    /// there is one.
    void askWhereToSave(const FileType& type, const QString& qualifier, const PathHandler& then) const;
    /// Writes the file whole, or says why not.
    void write(const QString& path, const std::function<QByteArray()>& contents,
               const Continuation& then = ignoreOutcome) const;
    /// Asks where to save, and writes there.
    void askAndWrite(const FileType& type, const QString& qualifier,
                     const std::function<QByteArray(const QString& path)>& contents,
                     const Continuation& then = ignoreOutcome) const;
    /// The message is shown as plain text. Once it is dismissed, `then` is told that the step was not done.
    void warn(const QString& headline, const QString& message, const Continuation& then = ignoreOutcome) const;

    /// Puts the picture on the clipboard, and says whether that worked.
    void copy(const QImage& picture) const;

    /// Opens a dialog over its window, calls `then` when it has closed, and deletes it after that.
    static void show(QDialog* dialog, const std::function<void()>& then);

private:
    void askForExisting(const QString& kind, const QStringList& endings, const PathHandler& open) const;
    QString startFolder() const;
    void rememberFolderOf(const QString& path) const;

    Workspace& m_workspace;
    QWidget* m_parent;
};

} // namespace carom
