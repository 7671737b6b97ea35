#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace carom {

class Workspace;

/// Asks for files, starting in the folder that was used last, and says when something goes wrong.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    FileDialogs(Workspace& workspace, QWidget* parent)
        : m_workspace(workspace)
        , m_parent(parent)
    {
    }

    /// Empty if the user cancels.
    QString askWhatToOpen();
    QString askWhichTableToOpen();
    /// The name gets `ending` unless it has that or one of `otherEndings`. Empty if the user cancels.
    /// The suggested name is the experiment's title, followed by `qualifier` if there is one.
    QString askWhereToSave(const QString& kind, const QString& ending, const QStringList& otherEndings = {},
                           const QString& qualifier = {});
    /// Writes the file whole, or says why not and returns false.
    bool write(const QString& path, const std::function<QByteArray()>& contents);
    /// The message is shown as plain text.
    void warn(const QString& headline, const QString& message);

private:
    QString startFolder() const;
    void rememberFolderOf(const QString& path);

    Workspace& m_workspace;
    QWidget* m_parent;
};

} // namespace carom
