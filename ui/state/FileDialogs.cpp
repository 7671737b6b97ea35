#include "ui/state/FileDialogs.h"

#include "physics/model/films/MediaFile.h"
#include "physics/model/measurements/TableSource.h"
#include "physics/model/text/Errors.h"
#include "ui/state/Platform.h"
#include "ui/state/Workspace.h"

#include <QDir>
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
    askForExisting(tr("Experiments, exported pictures, tables and films"),
                   QStringList{"carom", "json", "png"} + TableSource::suffixes() + MediaFile::suffixes(), open);
}

void FileDialogs::askWhichTableToOpen(const PathHandler& open) const
{
    askForExisting(tr("Tables"), TableSource::suffixes(), open);
}

void FileDialogs::askWhichFilmToOpen(const PathHandler& open) const
{
    askForExisting(tr("Films and sounds"), MediaFile::suffixes(), open);
}

void FileDialogs::askForExisting(const QString& kind, const QStringList& endings, const PathHandler& open) const
{
    Platform::current().askForExisting(m_parent, startFolder(), kind, endings, [*this, open](const QString& path) {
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
    const auto remember = [*this, then](const QString& path) {
        if (!path.isEmpty())
            rememberFolderOf(path);
        then(path);
    };
    Platform::current().askForName(m_parent, startFolder(), type, name + u'.' + type.ending, remember);
}

void FileDialogs::write(const QString& path, const std::function<QByteArray()>& contents,
                        const Continuation& then) const
{
    try {
        Platform::current().save(path, contents());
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

void FileDialogs::copy(const QImage& picture) const
{
    Platform::current().copyPicture(picture, [*this](bool isCopied) {
        m_workspace.notify(isCopied
                               ? tr("Picture copied. Paste it into your document.")
                               : tr("The browser does not let Carom use the clipboard. Export the picture instead."));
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
