#include "ui/state/DesktopPlatform.h"

#include "physics/model/files/AtomicFile.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace carom {

void DesktopPlatform::askForExisting(QWidget* parent, const QString& folder, const QString& kind,
                                     const QStringList& endings, const FileDialogs::PathHandler& open)
{
    QFileDialog* dialog = new QFileDialog(parent, tr("Open"), folder,
                                          kind + " (*." + endings.join(" *.") + ");;" + tr("All files") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSupportedSchemes({QStringLiteral("file")});
    FileDialogs::show(dialog, [dialog, open] {
        if (dialog->result() == QDialog::Accepted)
            open(dialog->selectedFiles().value(0));
    });
}

void DesktopPlatform::askForName(QWidget* parent, const QString& folder, const FileDialogs::FileType& type,
                                 const QString& suggestion, const FileDialogs::PathHandler& then)
{
    QFileDialog* dialog =
        new QFileDialog(parent, tr("Save"), folder, QStringLiteral("%1 (*.%2)").arg(type.name, type.ending));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type.ending);
    dialog->selectFile(suggestion);
    FileDialogs::show(dialog, [this, parent, dialog, type, then] {
        if (dialog->result() != QDialog::Accepted) {
            then({});
            return;
        }
        QString path = dialog->selectedFiles().constFirst();
        // Qt takes the 5 in a name such as "e = 0.5" for a suffix, and then does not add the default one.
        const QString typed = QFileInfo(path).suffix().toLower();
        const bool lacksEnding = typed != type.ending && !type.otherEndings.contains(typed);
        if (lacksEnding)
            path += u'.' + type.ending;
        // The dialog comes again, so that it asks before the file is replaced.
        if (lacksEnding && QFileInfo::exists(path))
            askForName(parent, QFileInfo(path).path(), type, path, then);
        else
            then(path);
    });
}

void DesktopPlatform::save(const QString& path, const QByteArray& contents)
{
    AtomicFile::save(path, contents);
}

void DesktopPlatform::copyPicture(const QImage& picture, const Continuation& then)
{
    QGuiApplication::clipboard()->setImage(picture);
    then(true);
}

void DesktopPlatform::readClipboard(const std::function<void(const QString&)>& then)
{
    then(QGuiApplication::clipboard()->text());
}

QByteArray DesktopPlatform::webPage() const
{
    for (const char* place : {"/carom.html", "/../share/carom/carom.html"}) {
        if (QFile file(QCoreApplication::applicationDirPath() + QLatin1String(place)); file.open(QIODevice::ReadOnly))
            return file.readAll();
    }
    return {};
}

} // namespace carom
