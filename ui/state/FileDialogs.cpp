#include "ui/state/FileDialogs.h"

#include "physics/model/files/AtomicFile.h"
#include "physics/model/text/Errors.h"
#include "ui/state/Workspace.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStandardPaths>

namespace carom {

QString FileDialogs::startFolder() const
{
    for (const QString& folder :
         {m_workspace.preferences().folder, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

void FileDialogs::rememberFolderOf(const QString& path)
{
    if (!path.isEmpty())
        m_workspace.changePreferences([&](Preferences& preferences) { preferences.folder = QFileInfo(path).path(); });
}

QString FileDialogs::askWhatToOpen()
{
    const QString path = QFileDialog::getOpenFileName(m_parent, tr("Open"), startFolder(),
                                                      tr("Experiments, exported pictures and tables")
                                                          + " (*.carom *.json *.png *.csv *.tsv *.txt *.dat);;"
                                                          + tr("All files") + " (*)");
    rememberFolderOf(path);
    return path;
}

QString FileDialogs::askWhichTableToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_parent, tr("Open"), startFolder(), tr("Tables") + " (*.csv *.tsv *.txt *.dat);;" + tr("All files") + " (*)");
    rememberFolderOf(path);
    return path;
}

QString FileDialogs::askWhereToSave(const QString& kind, const QString& ending, const QStringList& otherEndings,
                                    const QString& qualifier)
{
    const Simulation& simulation = m_workspace.simulation();
    QString name = simulation.title().isEmpty() ? simulation.scene().title() : translatedData(simulation.title());
    name = name.replace(QRegularExpression(QStringLiteral(R"([\\/:*?"<>|.\x00-\x1f])")), " ").simplified().left(60);
    if (!qualifier.isEmpty())
        name += QStringLiteral(" - ") + qualifier;

    QFileDialog dialog(m_parent, tr("Save"), startFolder(), QStringLiteral("%1 (*.%2)").arg(kind, ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(name + u'.' + ending);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().constFirst();
        // Qt takes the 5 in a name such as "e = 0.5" for a suffix, and then does not add the default one.
        const QString typed = QFileInfo(path).suffix().toLower();
        if (typed != ending && !otherEndings.contains(typed)) {
            path += u'.' + ending;
            if (QFileInfo::exists(path)) {
                dialog.selectFile(path); // So that the dialog asks before it is replaced.
                continue;
            }
        }
        rememberFolderOf(path);
        return path;
    }
    return {};
}

bool FileDialogs::write(const QString& path, const std::function<QByteArray()>& contents)
{
    try {
        AtomicFile::save(path, contents());
        m_workspace.notify(tr("Saved %1").arg(QFileInfo(path).fileName()));
        return true;
    } catch (const Failure& failure) {
        warn(tr("Nothing was saved, and no file was changed."), failure.message());
        return false;
    }
}

void FileDialogs::warn(const QString& headline, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Carom"), headline + "\n\n" + message, QMessageBox::Ok,
                    m_parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace carom
