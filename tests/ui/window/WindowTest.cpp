#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/formulas/FormulaPanel.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenuBar>
#include <QScreen>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

using namespace carom;
using namespace carom::test;

/// Sliders, transport, editing and the projector.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnDisksRunning()
    {
        using namespace std::chrono_literals;
        const WindowDriver settings;
        ManualClock clock;
        MainWindow window("en", clock);
        window.show();
        Simulation& simulation = window.workspace().simulation();
        QCOMPARE(simulation.scene().key(), "disks");
        clock.advance(160ms);
        CHECK_NEAR(simulation.time(), 0.16, 1e-12);

        window.setWindowState(Qt::WindowMinimized);
        clock.advance(10s);
        CHECK_NEAR(simulation.time(), 0.16, 1e-12);
        QVERIFY(!clock.hasTimers());

        window.setWindowState(Qt::WindowNoState);
        clock.advance(160ms);
        CHECK_NEAR(simulation.time(), 0.32, 1e-12);
    }

    void thePlaygroundRemembersItsSceneAndANewcomerIsPointedOnce()
    {
        WindowDriver user;
        QVERIFY(user.find("lessons-hint").isVisible() && !user.find("group").isVisible());
        user.chooseScene("sponge");
        QVERIFY(!user.find("lessons-hint").isVisible());
        QCOMPARE(user.find<QTabBar>("group").count(), 3);
        user.chooseScene("billiards");
        user.clickTab("scenes", "Playground");
        QCOMPARE(user.simulation().scene().key(), "sponge");
        user.reopen();
        QVERIFY(!user.window().findChild<QWidget*>("lessons-hint"));
    }

    void aDialogThatNeverComesFailsTheTest()
    {
        WindowDriver user;
        user.expectMessage();
        QEXPECT_FAIL("", "No message box is opened here.", Continue);
        user.dialogs().verifyAllCame();
    }

    void aSliderActsAtOnceAndFollowsARewind()
    {
        WindowDriver user;
        user.click("play");
        user.pass(1);
        QSlider& slider = user.find<QSlider>("slider-restitution");
        user.drag(slider, slider.rect().center(), {0, 5});
        QCOMPARE(user.parameter("restitution"), 0.0);
        QVERIFY(user.simulation().playback().isPlaying() && user.simulation().time() > 0.99);
        QCOMPARE(user.find<QLineEdit>("field-restitution").text(), "0.00");

        user.click("step-back");
        QCOMPARE(user.find<QLineEdit>("field-restitution").text(), "0.800");
        QCOMPARE(slider.value(), 80);
    }

    void fieldsTakeBothMarksInBothLocales()
    {
        WindowDriver user;
        for (const char* language : {"en", "de"}) {
            user.choose(QString("language-") + language);
            user.type("field-gravity", "1,25");
            QCOMPARE(user.parameter("gravity"), 1.25);
            QCOMPARE(user.find<QLineEdit>("field-gravity").text(), language[0] == 'e' ? "1.25" : "1,25");
            user.type("field-gravity", "2.5000");
            QCOMPARE(user.parameter("gravity"), 2.5);
            for (const char* bad : {"1.5", "much"}) {
                user.type("field-restitution", bad);
                QCOMPARE(user.parameter("restitution"), 0.8);
                QVERIFY(user.notice().contains(QString(bad).left(1)));
            }
        }
    }

    void aTypedValueCountsWithoutEnter()
    {
        WindowDriver user;
        QLineEdit& field = user.find<QLineEdit>("field-restitution");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "0.5");
        user.click("play");
        QCOMPARE(user.parameter("restitution"), 0.5);
    }

    void pixelUnitsChangeOnlyWhatIsShown()
    {
        WindowDriver user;
        user.choose("pixels");
        QCOMPARE(user.find<QLineEdit>("field-radius").text(), "18.0");
        user.type("field-gravity", "981");
        QCOMPARE(user.parameter("gravity"), 9.81);
    }

    void theClickerWorksPastAFocusedSlider()
    {
        WindowDriver user;
        user.open(headOn());
        user.find("slider-restitution").setFocus();
        user.key(Qt::Key_PageDown);
        CHECK_NEAR(user.simulation().playback().frozen().value_or(NumberedEvent()).event.impulse, -3.6, 1e-12);
        QCOMPARE(user.find<QLabel>("status-collisions").text(), "Collisions 1");
        QCOMPARE(user.find<QLabel>("status-energy").text(), "Kinetic energy 7.92 J");
        user.key(Qt::Key_PageDown);
        QVERIFY(user.simulation().playback().frozen().value_or(NumberedEvent()).event.kind == EventKind::Wall);
        user.key(Qt::Key_PageUp);
        QCOMPARE(user.simulation().time(), 0.5);
        QCOMPARE(user.parameter("restitution"), 0.8);

        const FormulaPanel* formulas = user.window().findChild<FormulaPanel*>();
        QCOMPARE(formulas->widget()->childAt(0, 0)->objectName(), "before_after");
        user.scene().setFocus();
        user.key(Qt::Key_Down);
        QVERIFY(formulas->verticalScrollBar()->value() > 0);

        user.key(Qt::Key_Space);
        QVERIFY(user.simulation().playback().isPlaying());
        user.key(Qt::Key_Period);
        QVERIFY(user.find("curtain").isVisible() && !user.simulation().playback().isPlaying());
        user.key(Qt::Key_B);
        QVERIFY(!user.find("curtain").isVisible());
    }

    void presentHasLargeTextAndEscapeNeverQuits()
    {
        WindowDriver user;
        user.key(Qt::Key_F5);
        QVERIFY(user.window().isFullScreen() && !user.window().menuBar()->isVisible());
        user.workspace().fitTo({1920, 1080});
        for (const QWidget* widget : user.window().findChildren<QWidget*>())
            QVERIFY2(!widget->isVisible() || widget->font().pixelSize() >= 22, widget->metaObject()->className());
        QVERIFY(user.workspace().drawStyle().lineWidth() >= 3);
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Escape);
        QVERIFY(user.window().isVisible() && !user.window().isFullScreen());
    }

    void themesHaveTheContrastOfAProjector()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& text : {theme.text, theme.quietText, theme.accent})
                QVERIFY(contrast(text, theme.paper) >= 7 && contrast(text, theme.window) >= 7);
            QVERIFY(contrast(theme.line, theme.paper) >= 3);
            for (const QColor& line : theme.series)
                QVERIFY(contrast(line, theme.paper) >= 3 && contrast(theme.textShade(line), theme.paper) >= 7);
        }
    }

    void settingsAreRemembered()
    {
        WindowDriver user;
        user.choose("dark");
        user.choose("overlay-trails");
        user.key(Qt::Key_Plus, Qt::ControlModifier);
        user.reopen();
        QVERIFY(user.workspace().drawStyle().theme.isDark() && user.workspace().drawStyle().em() > 14);
        QVERIFY(user.workspace().view().overlays.has(Overlay::Trails));
    }

    /// A window as large as the screen would have its status bar pushed off by the title bar.
    void onASmallScreenItStartsMaximised()
    {
        WindowDriver freshSettings;
        MainWindow window("en", freshSettings.clock());
        QVERIFY(window.screen()->availableSize().height() <= 800);
        window.show();
        QVERIFY(window.isMaximized());
    }

    void itWorksWhereSettingsCannotBeWritten()
    {
        WindowDriver user;
        QVERIFY(QDir(user.path("settings")).removeRecursively());
        user.write("settings", "A file is in the way of the folder.");
        user.reopen();
        user.choose("dark");
        QVERIFY(user.workspace().drawStyle().theme.isDark());
    }

    void ballsAreDraggedAimedAddedDeletedAndUndone()
    {
        WindowDriver user;
        user.open(headOn());
        const QByteArray start = fingerprint(user.simulation().run());
        const auto ball = [&](std::size_t index) { return user.simulation().balls().at(index); };
        user.click("edit");
        user.click("snap");
        QWidget& scene = *user.scene().viewport();
        user.drag(scene, user.pixelOf({4, 2.5}), user.pixelOf({6.03, 1.04}));
        QVERIFY(ball(1).position.xy() == Vec2({6, 1}));
        user.drag(scene, user.pixelOf({3.2, 2.5}), user.pixelOf({2, 3.3}));
        QVERIFY(ball(0).velocity.xy() == Vec2({0, 2}));
        QTest::mouseDClick(user.window().windowHandle(), Qt::LeftButton, {},
                           scene.mapTo(&user.window(), user.pixelOf({7, 4})));
        QCOMPARE(user.simulation().run().engine().idOf(ball(2).key), std::string("C"));
        user.key(Qt::Key_Left);
        QCOMPARE(ball(2).position.x, 6.75);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.simulation().balls().size(), 2U);
        const QByteArray built = fingerprint(user.simulation().run());

        for (int step = 0; step < 5; ++step)
            user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fingerprint(user.simulation().run()), start);
        for (int step = 0; step < 5; ++step)
            user.click("redo");
        QCOMPARE(fingerprint(user.simulation().run()), built);
    }

    void theTableEditsBallsInMidRun()
    {
        WindowDriver user;
        user.open(headOn());
        user.play(0.25);
        user.click("edit");
        QTableView& table = user.find<QTableView>("balls");
        const auto enter = [&](int row, int column, const QString& text) {
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                              table.visualRect(table.model()->index(row, column)).center());
            QTest::keyClick(&table, Qt::Key_F2);
            QTest::keyClicks(QApplication::focusWidget(), text);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            user.settle();
        };
        enter(1, 0, "4,0");
        enter(1, 4, "-1.5");
        QCOMPARE(table.model()->index(2, 6).data().toString(), "0.00");
        QCOMPARE(table.model()->index(2, 8).data().toString(), "13.5");
        enter(1, 2, "2.8");
        QVERIFY(user.notice().contains("overlap"));
        QCOMPARE(user.simulation().balls()[1].position.x, 4.0);
        user.click("walls");
        QCOMPARE(user.parameter("walls"), 0.0);
    }

    void aFingerPullsAndThePullReplays()
    {
        WindowDriver user;
        user.chooseScene("sponge");
        QPointingDevice* screen = QTest::createTouchDevice();
        QWindow* handle = user.window().windowHandle();
        const auto at = [&](Vec2 place) { return user.scene().viewport()->mapTo(&user.window(), user.pixelOf(place)); };
        user.pass(0.1);
        QTest::touchEvent(handle, screen).press(0, at({2, 2}));
        user.pass(0.3);
        QTest::touchEvent(handle, screen).move(0, at({5, 3}));
        user.pass(0.05);
        user.pass(0.3);
        CHECK_NEAR(user.simulation().run().progress().pointer.value_or(Vec2()).x, 5, 0.02);
        QTest::touchEvent(handle, screen).release(0, at({5, 3}));
        user.pass(0.3);
        const Run& run = user.simulation().run();
        QVERIFY(!run.progress().pointer && run.engine().ledger().work > 0.1);
        QCOMPARE(fingerprint(runOf(run.experiment(), run.time())), fingerprint(run));
    }

    void everythingIsInViewNamedAndReachable_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QString& language : Languages::codes())
            QTest::addRow("1024x768 %s", qPrintable(language)) << QSize(1024, 768) << language;
        QTest::newRow("1280x720 de") << QSize(1280, 720) << "de";
        QTest::newRow("3840x2160 en") << QSize(3840, 2160) << "en";
    }
    void everythingIsInViewNamedAndReachable()
    {
        QFETCH(const QSize, size);
        QFETCH(const QString, language);
        WindowDriver user(size);
        user.choose("language-" + language);
        for (const QString& scene : sceneKeys()) {
            user.chooseScene(scene);
            QCOMPARE(user.window().size(), size);
            QList<QWidget*> tabbed;
            for (int press = 0; press < 120; ++press) {
                QTest::keyClick(user.window().windowHandle(), Qt::Key_Tab);
                tabbed.append(QApplication::focusWidget());
            }
            for (QWidget* widget : user.window().centralWidget()->findChildren<QWidget*>()) {
                const QAbstractButton* button = qobject_cast<QAbstractButton*>(widget);
                const bool isControl = button || qobject_cast<QSlider*>(widget) || qobject_cast<QLineEdit*>(widget)
                                       || qobject_cast<QComboBox*>(widget);
                if (!isControl || !widget->isVisible())
                    continue;
                const QByteArray name = (scene + ' ' + widget->objectName()).toUtf8();
                QVERIFY2(widget->visibleRegion() == QRegion(widget->rect()), name);
                QVERIFY2(!button || widget->width() >= widget->sizeHint().width(), name);
                QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()), name);
                QVERIFY2(!widget->isEnabled() || tabbed.contains(widget), name);
            }
            QVERIFY(user.find("chart").height() > 12 * user.workspace().drawStyle().em());
        }
    }

    void aChangeOfLanguageReachesEverythingThatARestartWould()
    {
        const auto textsOf = [](WindowDriver& user) {
            user.joinWorkers();
            QStringList texts;
            for (const QObject* object : user.window().findChildren<QObject*>()) {
                if (qobject_cast<QTabBar*>(object->parent()))
                    continue; // Qt's own scroll buttons, which are never shown.
                for (const char* property :
                     {"text", "title", "toolTip", "accessibleName", "accessibleDescription", "currentText"})
                    texts.append(object->property(property).toString());
            }
            texts.removeDuplicates();
            texts.sort();
            return texts;
        };
        for (const char* source : {"billiards", "what-survives"}) {
            WindowDriver user;
            QVERIFY(user.tryToOpen(source));
            user.choose("language-fr");
            const QStringList switched = textsOf(user);
            QVERIFY(switched.contains("&Fichier"));
            user.reopen({1024, 768}, {});
            QVERIFY(user.tryToOpen(source));
            for (const QString& text : textsOf(user))
                QVERIFY2(switched.contains(text), qPrintable(text));
        }
    }

    void helpOpensTheManualOffline()
    {
        WindowDriver user;
        user.choose("keys");
        QVERIFY(user.window().findChild<QTextBrowser*>()->toPlainText().contains("Page Down"));
    }

    void everyLinkInTheManualLeadsToItsHeading()
    {
        WindowDriver user;
        user.choose("keys");
        QTextBrowser* browser = user.window().findChild<QTextBrowser*>();
        const QListWidget* contents = browser->parentWidget()->findChild<QListWidget*>();
        const QRegularExpression link(R"(\]\((?!https:|pictures/)([^)#]*)#?([^)]*)\))");
        int linksToHeadings = 0;
        for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
            QFile file(":/docs/" + page);
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(file.readAll()))) {
                const QString target = ":/docs/" + (match.captured(1).isEmpty() ? page : match.captured(1));
                QVERIFY2(QFile::exists(target), qPrintable(page + match.captured()));
                if (match.captured(2).isEmpty())
                    continue;
                browser->verticalScrollBar()->setValue(0);
                browser->setSource(QUrl("qrc" + target + '#' + match.captured(2)));
                QVERIFY2(browser->verticalScrollBar()->value() > 0, qPrintable(page + match.captured()));
                QCOMPARE(contents->currentItem()->text(), browser->document()->begin().text());
                ++linksToHeadings;
            }
        }
        QVERIFY(linksToHeadings > 0);
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
