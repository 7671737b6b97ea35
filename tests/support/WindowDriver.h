#pragma once

#include "physics/model/text/Translate.h"
#include "tests/support/Checks.h"
#include "tests/support/DialogAnswerer.h"
#include "tests/support/ManualClock.h"
#include "ui/panels/export/ExportMenu.h"
#include "ui/panels/film/FilmImporter.h"
#include "ui/panels/lessons/LessonController.h"
#include "ui/panels/measurements/TableDialog.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/window/MainWindow.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>

namespace carom::test {

/// A main window with settings of its own, worked through real clicks and keys. It starts paused at time 0, and runs
/// on a clock that only the test moves.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1024, 768})
    {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.filePath("settings"));
        reopen(size);
    }

    /// Closes the program's window and starts another with the same settings.
    void reopen(QSize size = {1024, 768}, const QString& language = "en")
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(language, m_clock);
        simulation().playback().setPlaying(false);
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(size);
        m_window->show();
        activate();
    }

    void activate()
    {
        m_window->activateWindow();
        settle();
        QVERIFY(m_window->isActiveWindow());
    }

    ManualClock& clock() { return m_clock; }
    DialogAnswerer& dialogs() { return m_dialogs; }
    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return m_window->workspace(); }
    Simulation& simulation() { return workspace().simulation(); }
    double parameter(const char* key) { return simulation().parameters().value(key); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// By object name; a visible one if there are several.
    template <typename Type = QWidget>
    Type& find(const QString& name)
    {
        const QList<Type*> all = m_window->findChildren<Type*>(name);
        if (all.isEmpty())
            qFatal("There is nothing named %s", qPrintable(name));
        for (Type* one : all) {
            if (const QWidget* widget = qobject_cast<QWidget*>(one); widget && widget->isVisible())
                return *one;
        }
        return *all.first();
    }

    SceneView& scene() { return find<SceneView>("scene"); }
    QPoint pixelOf(Vec2 place) { return scene().camera().map(place).toPoint(); }
    /// Empty unless one is showing.
    QString notice() { return find<QLabel>("notice").isVisible() ? find<QLabel>("notice").text() : QString(); }

    /// Lets a search for a collision, queued signals, layouts and the panels' refreshes finish. No simulated time
    /// passes.
    void settle()
    {
        processEvents();
        while (simulation().playback().isSeeking())
            simulation().playback().advanceFrame(0);
        refreshPanels();
    }

    /// Moves the clock on by the longest that a panel waits for its refresh, with the simulation held.
    void refreshPanels()
    {
        constexpr std::chrono::milliseconds slowestRefresh(280);
        processEvents();
        simulation().playback().setSuspended(true);
        m_clock.advance(slowestRefresh);
        simulation().playback().setSuspended(m_window->isMinimized());
        processEvents();
    }

    /// Lets wall time pass, with all that the window does by itself in that time.
    void wait(std::chrono::milliseconds duration)
    {
        m_clock.advance(duration);
        processEvents();
    }

    /// Lets the curves and the lesson's results that are computed on other threads arrive.
    void joinWorkers()
    {
        const LessonController& controller = *m_window->findChild<LessonController*>();
        joinWorkersUntil([&] {
            return !simulation().comparison().isBusy() && !simulation().backfill().isBusy()
                   && !controller.isMeasuring();
        });
        settle();
    }

    /// Lets frames pass until this much more time is simulated, or the run pauses.
    void pass(Seconds duration)
    {
        const Seconds end = simulation().time() + duration;
        while (simulation().playback().isPlaying() && end - simulation().time() > 1e-9)
            simulation().playback().advanceFrame(
                std::min(0.05, (end - simulation().time()) / simulation().playback().speed()));
        settle();
    }

    /// Presses Play, lets the time pass, and presses Pause.
    void play(Seconds duration)
    {
        click("play");
        pass(duration);
        if (simulation().playback().isPlaying())
            click("play");
    }

    void click(const QString& name)
    {
        QAbstractButton& button = find<QAbstractButton>(name);
        QVERIFY2(button.isVisible() && button.isEnabled(), qPrintable(name));
        QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
        settle();
    }

    /// Clicks the action's line in its menu, and lets the window settle.
    void choose(const QString& name)
    {
        clickInMenu(name);
        showLargeDialogs();
        m_dialogs.answerShown();
        if (!QApplication::activeModalWidget())
            activate();
        settle();
    }

    void clickInMenu(const QString& name)
    {
        QAction* action = &find<QAction>(name);
        for (QMenu* menu : m_window->findChildren<QMenu*>()) {
            if (menu->actions().contains(action)) {
                menu->popup({});
                // Since Qt 6.8 a menu ignores a click unless the pointer has travelled in it.
                constexpr int moves = 8;
                for (int left = moves; left >= 0; --left)
                    QTest::mouseMove(menu->windowHandle(), menu->actionGeometry(action).center() - QPoint(2 * left, 0));
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                if (action->isCheckable() && menu->isVisible())
                    QTest::keyClick(menu, Qt::Key_Escape); // A menu of ticks stays open.
                return;
            }
        }
        QFAIL(qPrintable(name + " is in no menu"));
    }

    /// Clicks the tab of the scene's group, if it has one, and then the scene's own.
    void chooseScene(const QString& key)
    {
        const SceneDescription& scene = *findScene(key);
        const QString group = translated(scene.group);
        if (!group.isEmpty())
            clickTab("scenes", group);
        clickTab(group.isEmpty() ? "scenes" : "group", scene.title());
    }

    void clickTab(const QString& barName, const QString& title)
    {
        QTabBar& tabs = find<QTabBar>(barName);
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.tabText(index).replace("&&", "&") == title) {
                QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
                settle();
                return;
            }
        }
        QFAIL(qPrintable("There is no tab " + title));
    }

    /// Goes to whatever has the focus, after the shortcuts have had their turn.
    void key(Qt::Key code, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window->windowHandle(), code, modifiers);
        settle();
    }

    void type(const QString& fieldName, const QString& text)
    {
        QLineEdit& field = find<QLineEdit>(fieldName);
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        settle();
    }

    void drag(QWidget& widget, QPoint from, QPoint to)
    {
        constexpr int steps = 6;
        QWindow* handle = m_window->windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, {}, widget.mapTo(m_window.get(), from));
        for (int step = 1; step <= steps; ++step)
            QTest::mouseMove(handle, widget.mapTo(m_window.get(), from + (to - from) * step / steps));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, widget.mapTo(m_window.get(), to));
        settle();
    }

    /// Writes a file in the test's folder and returns its path.
    QString write(const QString& name, const QByteArray& contents) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Cannot write %s", qPrintable(name));
        return file.fileName();
    }

    /// Opens a file, a scene or a lesson, answers the dialogs that come, and says whether it was opened.
    bool tryToOpen(const QString& source)
    {
        const std::shared_ptr<bool> isOpen = std::make_shared<bool>(false);
        m_window->documents().open(source, [isOpen](bool isDone) { *isOpen = isDone; });
        showLargeDialogs();
        m_dialogs.answerShown();
        return *isOpen;
    }

    /// Closes the window, answers the dialogs that come, and says whether it has closed.
    bool tryToClose()
    {
        m_window->close();
        m_dialogs.answerShown();
        return !m_window->isVisible();
    }

    void open(const QByteArray& scenario)
    {
        QVERIFY(tryToOpen(write("opened.carom", scenario)));
        settle();
    }

    /// Answers the next dialog, which must be of this type. The test fails if it never comes.
    template <typename Dialog>
    void expect(const std::function<void(Dialog&)>& answer)
    {
        m_dialogs.expect<Dialog>(answer);
    }

    void expectFileDialog(const QString& file)
    {
        expect<QFileDialog>([file](QFileDialog& dialog) {
            QLineEdit* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    /// Presses a button of the next message box, and keeps its text for `message`.
    void expectMessage(QMessageBox::StandardButton button = QMessageBox::Ok)
    {
        m_message.clear();
        expect<QMessageBox>([this, button](QMessageBox& box) {
            m_message = box.text();
            QTest::mouseClick(box.button(button), Qt::LeftButton);
        });
    }
    QString message() const { return m_message; }

private:
    void awaitFilm()
    {
        const FilmImporter* films = m_window->findChild<FilmImporter*>();
        const ExportMenu* exports = m_window->findChild<ExportMenu*>();
        const auto isRead = [&] { return !films->isOpening() && !exports->isWaiting(); };
        if (!isRead())
            joinWorkersUntil(isRead);
    }

    /// Those wait for the next turn of the event loop.
    void showLargeDialogs()
    {
        awaitFilm();
        for (QDialog* dialog : m_window->findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            QCoreApplication::sendPostedEvents(dialog, QEvent::MetaCall);
    }

    /// Each round delivers what the one before it posted: a queued signal, the layout that it asks for, then the paint.
    /// A table that is being read or fitted is awaited.
    void processEvents()
    {
        constexpr int rounds = 4;
        awaitFilm();
        const auto isReading = [this] {
            return m_window->workspace().fits().isBusy()
                   || std::ranges::any_of(m_window->findChildren<TableDialog*>(Qt::FindDirectChildrenOnly),
                                          &TableDialog::isReading);
        };
        for (int round = 0; round < rounds; ++round) {
            QCoreApplication::processEvents();
            if (isReading())
                joinWorkersUntil(std::not_fn(isReading));
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    QTemporaryDir m_folder;
    ManualClock m_clock;
    DialogAnswerer m_dialogs;
    std::unique_ptr<MainWindow> m_window;
    QString m_message;
};

} // namespace carom::test
