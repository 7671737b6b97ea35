#include "app/web/PageWindow.h"

#include "app/web/Host.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/text/Errors.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

namespace carom::web {

PageWindow::PageWindow()
{
    setWindowFlag(Qt::FramelessWindowHint);
    connect(&workspace(), &Workspace::drawStyleChanged, this, &PageWindow::showColours);
    showColours();
    // The page is never closed as a window is, so the tab in use is noted as it changes.
    const auto noteScene = [this] {
        workspace().changePreferences(
            [this](Preferences& preferences) { preferences.scene = workspace().simulation().scene().key(); });
    };
    connect(&documents(), &DocumentManager::opened, this, noteScene);
    connect(&documents(), &DocumentManager::resumed, this, noteScene);

    val window = val::object();
    window.set("open", handler([this](const val& source) {
                   if (!QApplication::activeModalWidget())
                       documents().open(textOf(source));
               }));
    window.set("dropText", handler([this](const val& text) { dropText(textOf(text)); }));
    window.set("leaveFullScreen",
               handler([this](const val&) { setWindowState(windowState() & ~Qt::WindowFullScreen); }));
    window.set("setHidden", handler([this](const val& isHidden) {
                   workspace().simulation().playback().setSuspended(isHidden.isTrue());
               }));
    window.set("keepUnsavedWork", query([this] { return val(documents().keepUnsavedWork()); }));
    host().call<void>("attach", window);
}

void PageWindow::openFirst()
{
    const QByteArray inside = QByteArray::fromBase64(bytesOf(host().call<val>("scenarioInside")));
    const QString named = textOf(host().call<val>("nameInAddress"));
    if (!inside.isEmpty())
        openInside(inside);
    else if (!named.isEmpty())
        documents().open(named);
    // This comes last, because a pupil who reloads the page wants the lesson with their answers, not a fresh one.
    documents().offerRecovery();
}

/// The scenario opens without a file, so that merely playing with it does not count as unsaved work.
void PageWindow::openInside(const QByteArray& contents)
{
    const QString path = QStringLiteral("page.carom");
    AtomicFile::save(path, contents);
    try {
        documents().openNew(ScenarioFiles::open(path).scenario, ignoreOutcome);
    } catch (const Failure&) {
        documents().open(path); // It says what is wrong.
    }
}

void PageWindow::dropText(const QString& text)
{
    QMimeData data;
    data.setText(text);
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::NoButton, Qt::NoModifier);
    dragEnterEvent(&enter);
    if (enter.isAccepted() && !QApplication::activeModalWidget()) {
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::NoButton, Qt::NoModifier);
        dropEvent(&drop);
    }
}

/// The browser draws the frames of dialogs.
void PageWindow::showColours()
{
    const Theme& theme = workspace().drawStyle().theme;
    host().call<void>("setColours", toScript(theme.rule.name()), toScript(theme.text.name()));
}

bool PageWindow::event(QEvent* event)
{
    const bool isHandled = MainWindow::event(event);
    if (event->type() == QEvent::WindowStateChange)
        host().call<void>("setFullScreen", isFullScreen());
    else if (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::ModifiedChange
             || event->type() == QEvent::Show)
        host().call<void>("setTitle",
                          toScript(QString(documents().name() + (isWindowModified() ? "* – Carom" : " – Carom"))));
    return isHandled;
}

} // namespace carom::web
