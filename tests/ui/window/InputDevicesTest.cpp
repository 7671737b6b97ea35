#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/formulas/FormulaPanel.h"

#include <QAccessible>
#include <QListWidget>
#include <QScrollBar>
#include <QScroller>
#include <QToolButton>

using namespace carom;
using namespace carom::test;
using namespace std::chrono_literals;

namespace {

/// QTest spaces its clicks so that they never make a double click, so these carry their own time.
void clickAt(QWidget& widget, QPoint global, quint64 milliseconds)
{
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        const Qt::MouseButtons held = type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
        QMouseEvent event(type, widget.mapFromGlobal(global), global, Qt::LeftButton, held, {});
        event.setTimestamp(milliseconds);
        QApplication::sendEvent(&widget, &event);
    }
}

/// Drags one finger upwards from the middle of the area, and lifts it once the content has followed.
void swipeUp(QAbstractScrollArea& area)
{
    static QPointingDevice* const screen = QTest::createTouchDevice();
    QWindow* window = area.window()->windowHandle();
    const QPoint start = area.viewport()->mapTo(area.window(), area.viewport()->rect().center());
    QPoint finger = start;
    QTest::touchEvent(window, screen).press(0, finger);
    for (; start.y() - finger.y() < 80; finger.ry() -= 10)
        QTest::touchEvent(window, screen).move(0, finger);
    QCOMPARE(QScroller::scroller(area.viewport())->state(), QScroller::Dragging);
    // Qt moves the content at its next animation tick. There is no time limit for a busy machine to miss.
    while (area.verticalScrollBar()->value() == 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QTest::touchEvent(window, screen).release(0, finger);
}

} // namespace

/// Mice, clickers, fingers, screen readers and window managers, as they behave in a classroom.
class InputDevicesTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubleClickOnALessonsCardDoesNotReachTheScene()
    {
        WindowDriver user;
        user.click("lessons");
        QWidget& scene = *user.scene().viewport();
        // Where a ball of the first lesson will lie is known only once it is open, so it is opened twice.
        QTest::keyClick(&user.find("gallery"), Qt::Key_Return);
        user.activate();
        const QPoint ball = scene.mapToGlobal(user.pixelOf(user.simulation().balls().front().position.xy()));
        user.click("lessons");
        QListWidget& gallery = user.find<QListWidget>("gallery");
        const QPoint card = gallery.viewport()->mapToGlobal(gallery.visualItemRect(gallery.item(1)).center());
        gallery.window()->move(gallery.window()->pos() + ball - card);
        user.settle();

        clickAt(*gallery.viewport(), ball, 1'000'000);
        user.activate();
        QVERIFY(!QApplication::activeModalWidget());
        clickAt(scene, ball, 1'000'150);
        QVERIFY(!user.simulation().selected());
        clickAt(scene, ball, 1'001'000);
        QVERIFY(user.simulation().selected());
    }

    void aButtonGoesDarkWhenItsMenuCloses()
    {
        WindowDriver user;
        for (const char* name : {"export", "show", "curves"}) {
            QToolButton& button = user.find<QToolButton>(name);
            const QImage dark = button.grab().toImage();
            QTest::mouseMove(user.window().windowHandle(), button.mapTo(&user.window(), button.rect().center()));
            QVERIFY(button.grab().toImage() != dark);
            // Runs within the menu's own event loop.
            QMetaObject::invokeMethod(
                &button,
                [&] {
                    QCursor::setPos(user.scene().mapToGlobal(QPoint(5, 5)));
                    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
                },
                Qt::QueuedConnection);
            button.showMenu();
            user.activate();
            QVERIFY2(button.grab().toImage() == dark, name);
        }
    }

    void aNoticeStaysWholeThroughPresentAndThenGoes()
    {
        WindowDriver user;
        user.click("keep");
        const QLabel& notice = user.find<QLabel>("notice");
        user.key(Qt::Key_F5);
        user.workspace().fitTo({1920, 1080});
        QVERIFY(notice.isVisible() && notice.height() >= notice.heightForWidth(notice.width()));
        QVERIFY(notice.parentWidget()->rect().contains(notice.geometry()));
        user.wait(5s);
        QVERIFY(!notice.isVisible());
    }

    void aNoticeIsANotificationToAScreenReader()
    {
        WindowDriver user;
        user.click("keep");
        const QAccessibleInterface* notice = QAccessible::queryAccessibleInterface(&user.find("notice"));
        QCOMPARE(notice->role(), QAccessible::Notification);
        QCOMPARE(notice->text(QAccessible::Name), "There is no curve to keep yet. Press Play first.");
    }

    void presentEndsWhenTheWindowManagerLeavesFullScreen()
    {
        WindowDriver user;
        user.key(Qt::Key_F5);
        user.window().setWindowState(Qt::WindowFullScreen | Qt::WindowMinimized);
        user.window().setWindowState(Qt::WindowFullScreen);
        QVERIFY(user.workspace().view().isPresenting);
        user.window().windowHandle()->setWindowState(Qt::WindowNoState);
        user.settle();
        QVERIFY(!user.find<QAction>("present").isChecked() && !user.workspace().view().isPresenting);
    }

    void theClickersBlankButtonWorksOnAFrenchKeyboard()
    {
        WindowDriver user;
        user.key(Qt::Key_Colon);
        QVERIFY(user.find("curtain").isVisible());
    }

    void oneFingerScrollsTheFormulas()
    {
        WindowDriver user;
        user.open(headOn());
        user.key(Qt::Key_PageDown);
        FormulaPanel& formulas = *user.window().findChild<FormulaPanel*>();
        QVERIFY(formulas.verticalScrollBar()->maximum() > 0);
        swipeUp(formulas);
    }

    void oneFingerScrollsTheGalleryWithoutOpeningALesson()
    {
        WindowDriver user;
        user.click("lessons");
        swipeUp(user.find<QListWidget>("gallery"));
        user.settle();
        QVERIFY(user.simulation().title().isEmpty() && user.find("gallery").isVisible());
    }

    void aTapOpensALesson()
    {
        WindowDriver user;
        user.click("lessons");
        QListWidget& gallery = user.find<QListWidget>("gallery");
        QPointingDevice* screen = QTest::createTouchDevice();
        QWindow* window = gallery.window()->windowHandle();
        const QPoint card =
            gallery.viewport()->mapTo(gallery.window(), gallery.visualItemRect(gallery.item(3)).center());
        QTest::touchEvent(window, screen).press(0, card);
        QTest::touchEvent(window, screen).release(0, card);
        user.settle();
        QCOMPARE(user.simulation().title(), "What survives a collision?");
    }
};

QTEST_MAIN(InputDevicesTest)
#include "InputDevicesTest.moc"
