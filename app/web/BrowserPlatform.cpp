#include "app/web/BrowserPlatform.h"

#include "app/web/Host.h"
#include "physics/model/files/AtomicFile.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPointer>
#include <QWidget>

namespace carom::web {

void BrowserPlatform::askForExisting(QWidget* parent, const QString& /*folder*/, const QString& /*kind*/,
                                     const QStringList& endings, const FileDialogs::PathHandler& open)
{
    // The browser's chooser is not modal, so a dialog that asked for the file may be gone when the answer comes.
    host().call<void>("chooseFile", toScript(QString(u'.' + endings.join(",."))),
                      handler([open, asker = QPointer<QWidget>(parent)](const val& name) {
                          if (asker)
                              open(textOf(name));
                      }));
}

/// The browser asks for the name and the folder itself, if the user has set it to.
void BrowserPlatform::askForName(QWidget* /*parent*/, const QString& /*folder*/, const FileDialogs::FileType& /*type*/,
                                 const QString& suggestion, const FileDialogs::PathHandler& then)
{
    then(QFileInfo(suggestion).absoluteFilePath());
}

void BrowserPlatform::save(const QString& path, const QByteArray& contents)
{
    // The gallery shows a lesson that has been saved, so scenarios are kept until the page is left.
    if (path.endsWith(u".carom"))
        AtomicFile::save(path, contents);
    host().call<void>("download", toScript(QFileInfo(path).fileName()), toScript(contents));
}

void BrowserPlatform::copyPicture(const QImage& picture, const Continuation& then)
{
    QBuffer png;
    picture.save(&png, "png");
    host().call<void>("copyPicture", toScript(png.data()),
                      handler([then](const val& isDone) { then(isDone.isTrue()); }));
}

void BrowserPlatform::readClipboard(const std::function<void(const QString&)>& then)
{
    host().call<void>("readClipboard", handler([then](const val& text) { then(textOf(text)); }));
}

QByteArray BrowserPlatform::webPage() const
{
    return bytesOf(host().call<val>("copyOfPage"));
}

} // namespace carom::web
