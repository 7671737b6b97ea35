#pragma once

#include "ui/state/FileDialogs.h"

namespace carom {

/// What the window asks of the system that it runs on, where a desktop and a browser's page differ.
/// As with Qt's application object, the one that was made last is the current one for as long as it lives.
class Platform {
public:
    Platform();
    virtual ~Platform();
    Q_DISABLE_COPY_MOVE(Platform)

    /// The desktop, unless another platform has been made.
    static Platform& current();

    /// A page cannot quit, print or reach the user's folders, and it ends without being closed.
    virtual bool isPage() const = 0;

    /// Calls nothing if the user cancels.
    virtual void askForExisting(QWidget* parent, const QString& folder, const QString& kind, const QStringList& endings,
                                const FileDialogs::PathHandler& open) = 0;
    /// The path has one of the type's endings, or is empty if the user cancels.
    virtual void askForName(QWidget* parent, const QString& folder, const FileDialogs::FileType& type,
                            const QString& suggestion, const FileDialogs::PathHandler& then) = 0;
    /// Gives the user the file whole, or throws a Failure.
    virtual void save(const QString& path, const QByteArray& contents) = 0;

    /// A browser may ask the user first, or refuse.
    virtual void copyPicture(const QImage& picture, const Continuation& then) = 0;
    /// The text is empty if there is none, or if a browser refuses.
    virtual void readClipboard(const std::function<void(const QString& text)>& then) = 0;

    /// Carom as a web page. It is empty if this program has none.
    virtual QByteArray webPage() const = 0;

private:
    static Platform*& newest();

    Platform* m_previous;
};

} // namespace carom
