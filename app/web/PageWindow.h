#pragma once

#include "ui/window/MainWindow.h"

namespace carom::web {

/// The main window as the whole of a page. It keeps the browser's title and full screen in step with its own, takes
/// what is dropped on the page, and keeps unsaved work when the page is left.
class PageWindow : public MainWindow {
public:
    PageWindow();

    /// Opens the scenario inside the page, or else the lesson named after its #, and then offers any unsaved work.
    void openFirst();

protected:
    bool event(QEvent* event) override;

private:
    void openInside(const QByteArray& contents);
    void dropText(const QString& text);
    void showColours();
};

} // namespace carom::web
