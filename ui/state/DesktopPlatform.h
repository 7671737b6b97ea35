#pragma once

#include "ui/state/Platform.h"

namespace carom {

/// Linux, Windows and macOS, where Qt's own dialogs and clipboard serve.
class DesktopPlatform : public Platform {
    Q_DECLARE_TR_FUNCTIONS(DesktopPlatform)

public:
    bool isPage() const override { return false; }
    void askForExisting(QWidget* parent, const QString& folder, const QString& kind, const QStringList& endings,
                        const FileDialogs::PathHandler& open) override;
    void askForName(QWidget* parent, const QString& folder, const FileDialogs::FileType& type,
                    const QString& suggestion, const FileDialogs::PathHandler& then) override;
    void save(const QString& path, const QByteArray& contents) override;
    void copyPicture(const QImage& picture, const Continuation& then) override;
    void readClipboard(const std::function<void(const QString&)>& then) override;
    /// The file carom.html beside the program, or among its installed data.
    QByteArray webPage() const override;
};

} // namespace carom
