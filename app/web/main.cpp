#include "app/web/BrowserPlatform.h"
#include "app/web/Host.h"
#include "app/web/PageWindow.h"
#include "app/web/WebAssistant.h"
#include "app/web/WidgetList.h"

#include <QApplication>

/// The browser runs the event loop, so this returns, and what it has made lives as long as the page.
int main(int argc, char** argv)
{
    using namespace carom::web;
    static int count = argc;
    new QApplication(count, argv);
    QCoreApplication::setApplicationName(QStringLiteral("carom"));
    new BrowserPlatform;
    useWebAssistant();
    host().call<void>("keepFolder", toScript(carom::Preferences::folderOfSettings()));
    host().set("listWidgets", query([] { return val(listWidgets().toStdString()); }));

    PageWindow* window = new PageWindow;
    window->showMaximized();
    window->openFirst();
    return 0;
}
