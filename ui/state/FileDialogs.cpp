#include "ui/state/FileDialogs.h"

#include "physics/model/films/MediaFile.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/measurements/TableSource.h"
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

void FileDialogs::rememberFolderOf(const QString& path) const
{
    m_workspace.changePreferences([&](Preferences& preferences) { preferences.folder = QFileInfo(path).path(); });
}

void FileDialogs::show(QDialog* dialog, const std::function<void()>& then)
{
    QObject::connect(
        dialog, &QDialog::finished, dialog,
        [dialog, then] {
            then();
            dialog->deleteLater();
        },
        Qt::SingleShotConnection);
    dialog->open();
}

void FileDialogs::askWhatToOpen(const PathHandler& open) const
{
    askForExisting(tr("Experiments, exported pictures, tables and films") + " (*.carom *.json *.png *." + (TableSource::suffixes() + MediaFile::suffixes()).join(" *.") + ')',
                   open);
}

void FileDialogs::askWhichTableToOpen(const PathHandler& open) const
{
    askForExisting(tr("Tables") + " (*." + TableSource::suffixes().join(" *.") + ')', open);
}

void FileDialogs::askWhichFilmToOpen(const PathHandler& open) const
{
    askForExisting(tr("Films and sounds") + " (*." + MediaFile::suffixes().join(" *.") + ')', open);
}

void FileDialogs::askForExisting(const QString& filter, const PathHandler& open) const
{
    QFileDialog* dialog =
        new QFileDialog(m_parent, tr("Open"), startFolder(), filter + ";;" + tr("All files") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSupportedSchemes({QStringLiteral("file")});
    show(dialog, [*this, dialog, open] {
        if (dialog->result() != QDialog::Accepted)
            return;
        const QString path = dialog->selectedFiles().value(0);
        rememberFolderOf(path);
        open(path);
    });
}

void FileDialogs::askWhereToSave(const FileType& type, const QString& qualifier, const PathHandler& then) const
{
    const Simulation& simulation = m_workspace.simulation();
    QString name = simulation.title().isEmpty() ? simulation.scene().title() : translatedData(simulation.title());
    name = name.replace(QRegularExpression(QStringLiteral(R"([\\/:*?"<>|.\x00-\x1f])")), " ").simplified().left(60);
    if (!qualifier.isEmpty())
        name += QStringLiteral(" - ") + qualifier;
    askForName(type, name + u'.' + type.ending, then);
}

void FileDialogs::askForName(const FileType& type, const QString& suggestion, const PathHandler& then) const
{
    QFileDialog* dialog =
        new QFileDialog(m_parent, tr("Save"), startFolder(), QStringLiteral("%1 (*.%2)").arg(type.name, type.ending));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type.ending);
    dialog->selectFile(suggestion);
    show(dialog, [*this, dialog, type, then] {
        if (dialog->result() != QDialog::Accepted) {
            then({});
            return;
        }
        QString path = dialog->selectedFiles().constFirst();
        rememberFolderOf(path);
        // Qt takes the 5 in a name such as "e = 0.5" for a suffix, and then does not add the default one.
        const QString typed = QFileInfo(path).suffix().toLower();
        const bool lacksEnding = typed != type.ending && !type.otherEndings.contains(typed);
        if (lacksEnding)
            path += u'.' + type.ending;
        if (lacksEnding && QFileInfo::exists(path))
            askForName(type, path, then); // So that the dialog asks before the file is replaced.
        else
            then(path);
    });
}

void FileDialogs::write(const QString& path, const std::function<QByteArray()>& contents,
                        const Continuation& then) const
{
    try {
        AtomicFile::save(path, contents());
    } catch (const Failure& failure) {
        warn(tr("Nothing was saved, and no file was changed."), failure.message(), then);
        return;
    }
    m_workspace.notify(tr("Saved %1").arg(QFileInfo(path).fileName()));
    then(true);
}

void FileDialogs::askAndWrite(const FileType& type, const QString& qualifier,
                              const std::function<QByteArray(const QString&)>& contents, const Continuation& then) const
{
    askWhereToSave(type, qualifier, [*this, contents, then](const QString& path) {
        if (path.isEmpty())
            then(false);
        else
            write(
                path, [&] { return contents(path); }, then);
    });
}

void FileDialogs::warn(const QString& headline, const QString& message, const Continuation& then) const
{
    QMessageBox* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Carom"), headline + "\n\n" + message,
                                       QMessageBox::Ok, m_parent);
    box->setTextFormat(Qt::PlainText);
    show(box, [then] { then(false); });
}

} // namespace carom
