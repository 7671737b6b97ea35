#pragma once

#include "ui/state/Platform.h"

namespace carom::web {

/// A page in a browser. Files that the user opens are copied into the working folder, which exists only in memory, and
/// files that are saved leave as downloads.
class BrowserPlatform : public Platform {
public:
    bool isPage() const override { return true; }
    void askForExisting(QWidget* parent, const QString& folder, const QString& kind, const QStringList& endings,
                        const FileDialogs::PathHandler& open) override;
    void askForName(QWidget* parent, const QString& folder, const FileDialogs::FileType& type,
                    const QString& suggestion, const FileDialogs::PathHandler& then) override;
    void save(const QString& path, const QByteArray& contents) override;
    void copyPicture(const QImage& picture, const Continuation& then) override;
    void readClipboard(const std::function<void(const QString&)>& then) override;
    QByteArray webPage() const override;
};

} // namespace carom::web
