#include "physics/core/Random.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/Lesson.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

using namespace carom;
using namespace carom::test;
using namespace std::chrono_literals;

namespace {

/// A press or a key on a button with a menu waits in that menu's own event loop, so this closes every menu that opens.
class MenuCloser : public QObject {
public:
    MenuCloser() { qApp->installEventFilter(this); }

    bool isEnabled = true;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (QMenu* menu = qobject_cast<QMenu*>(watched); menu && isEnabled && event->type() == QEvent::Show)
            QMetaObject::invokeMethod(menu, &QMenu::close, Qt::QueuedConnection);
        return false;
    }
};

/// A user who clicks, drags and types at random. The same seed does the same things on every machine.
class Monkey {
public:
    Monkey(WindowDriver& user, std::uint64_t seed)
        : m_user(user)
        , m_random(seed)
    {
        user.dialogs().answerOthersWith([this](QDialog& dialog) { answer(dialog); });
    }

    /// Does one thing, and says what.
    QString act()
    {
        using Move = QString (Monkey::*)();
        static constexpr std::array<Move, 12> moves = {
            &Monkey::clickButton, &Monkey::clickButton,    &Monkey::clickButton,    &Monkey::dragSlider,
            &Monkey::pressKey,    &Monkey::pressKey,       &Monkey::useMouse,       &Monkey::useMouse,
            &Monkey::typeInField, &Monkey::chooseFromList, &Monkey::chooseFromMenu, &Monkey::changeExperiment};
        QString done = (this->*pick(moves))();
        letTimePass();
        return done;
    }

private:
    template <typename List>
    typename List::value_type pick(const List& list)
    {
        return list[static_cast<int>(m_random.below(static_cast<std::uint64_t>(list.size())))];
    }

    bool chance(double probability) { return m_random.uniform() < probability; }

    QWidget& topWindow()
    {
        return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : m_user.window();
    }

    template <typename Widget>
    Widget* pickVisible()
    {
        QList<Widget*> widgets = topWindow().findChildren<Widget*>();
        widgets.removeIf([this](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != &topWindow();
        });
        return widgets.isEmpty() ? nullptr : pick(widgets);
    }

    QPoint pointIn(const QWidget& widget)
    {
        return QPointF(m_random.uniform() * widget.width(), m_random.uniform() * widget.height()).toPoint();
    }

    void drag(const QWidget& widget, QPoint from, QPoint to)
    {
        const QPointer<QWindow> window = widget.window()->windowHandle();
        const QPoint offset = widget.mapTo(widget.window(), QPoint());
        QTest::mousePress(window, Qt::LeftButton, {}, offset + from);
        QTest::mouseMove(window, offset + (from + to) / 2);
        m_user.wait(20ms);
        QTest::mouseMove(window, offset + to);
        QTest::mouseRelease(window, Qt::LeftButton, {}, offset + to);
    }

    QString clickButton()
    {
        QAbstractButton* button = pickVisible<QAbstractButton>();
        const QToolButton* tool = qobject_cast<QToolButton*>(button);
        const QPushButton* push = qobject_cast<QPushButton*>(button);
        if (!button || (push && push->menu())
            || (tool && (tool->menu() || (tool->defaultAction() && tool->defaultAction()->menu()))))
            return chooseFromMenu();
        QString name = "click " + button->objectName() + ' ' + button->text();
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
        return name;
    }

    QString dragSlider()
    {
        const QSlider* slider = pickVisible<QSlider>();
        if (!slider)
            return pressKey();
        QString name = "drag " + slider->objectName();
        const int middle = slider->height() / 2;
        const std::array<int, 3> targets = {0, slider->width() - 1, pointIn(*slider).x()};
        drag(*slider, slider->rect().center(), {pick(targets), middle});
        return name;
    }

    QString pressKey()
    {
        static const QStringList keys =
            QString("Space Space PgDown PgDown PgDown PgUp Left Right Up Down Shift+Left Shift+Up Home End "
                    "Tab Shift+Tab N Del + - Esc F5 B Ctrl+Z Ctrl+Z Ctrl+Shift+Z Ctrl+R Ctrl+K Ctrl+B Ctrl+Left "
                    "Ctrl+Right Ctrl+Up "
                    "1 1 2 4 5 Ctrl+Down Ctrl+S Ctrl+O Ctrl+N Return")
                .split(u' ');
        const QString name = pick(keys);
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(topWindow().windowHandle(), key.key(), key.keyboardModifiers());
        return "key " + name;
    }

    QString useMouse()
    {
        const QAbstractItemView* list =
            chance(0.3) || &topWindow() != &m_user.window() ? pickVisible<QAbstractItemView>() : nullptr;
        if (!list && &topWindow() != &m_user.window())
            return clickButton();
        const QWidget& area = list          ? *list->viewport()
                              : chance(0.6) ? *m_user.scene().viewport()
                                            : m_user.find("chart");
        if (!area.isVisible())
            return pressKey();
        QString name = "mouse in " + area.parent()->objectName() + '/' + area.objectName();
        QPoint from = pointIn(area);
        const std::vector<BallState>& balls = m_user.simulation().balls();
        if (&area == m_user.scene().viewport() && !balls.empty() && chance(0.5)) {
            if (const QPoint ball = m_user.pixelOf(pick(balls).position.xy()); area.rect().contains(ball))
                from = ball;
        }
        if (list)
            QTest::mouseClick(area.window()->windowHandle(), Qt::LeftButton, {}, area.mapTo(area.window(), from));
        else if (chance(0.2))
            QTest::mouseDClick(area.window()->windowHandle(), Qt::LeftButton, {}, area.mapTo(area.window(), from));
        else
            drag(area, from, pointIn(area));
        return name;
    }

    QString typeInField()
    {
        static const QStringList texts = {"0", "1", "-1", "0,5", "2", "30", "1e-9", "1e300", "nan", "", "<b>x", "0; 1"};
        QLineEdit* field = pickVisible<QLineEdit>();
        if (!field)
            return pressKey();
        const QString text = pick(texts);
        QString name = "type " + text + " in " + field->objectName();
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
        if (chance(0.7))
            QTest::keyClick(field, Qt::Key_Return);
        return name;
    }

    QString chooseFromList()
    {
        QComboBox* list = pickVisible<QComboBox>();
        if (!list)
            return pressKey();
        QString name = "list " + list->objectName();
        QTest::keyClick(list, chance(0.5) ? Qt::Key_Up : Qt::Key_Down);
        return name;
    }

    QString chooseFromMenu()
    {
        if (&topWindow() != &m_user.window())
            return pressKey();
        QStringList names;
        for (const QMenu* menu : m_user.window().findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                if (action->isEnabled() && action->isVisible() && !action->menu() && !action->objectName().isEmpty())
                    names.append(action->objectName());
            }
        }
        names.removeAll("quit");
        names.removeAll("print"); // A random Enter would send pages to the computer's printer.
        const QString name = pick(names);
        const QScopedValueRollback<bool> keepsMenuOpen(m_menuCloser.isEnabled, false);
        m_user.clickInMenu(name);
        return "menu " + name;
    }

    QString changeExperiment()
    {
        if (&topWindow() != &m_user.window() || chance(0.5))
            return clickButton();
        if (chance(0.5)) {
            const QString lesson = pick(lessonNames());
            m_user.tryToOpen(lesson);
            return "open " + lesson;
        }
        const QTabBar& tabs = m_user.find<QTabBar>("scenes");
        const QPoint tab =
            tabs.mapTo(&m_user.window(), tabs.tabRect(static_cast<int>(m_random.below(tabs.count()))).center());
        QTest::mouseClick(m_user.window().windowHandle(), Qt::LeftButton, {}, tab);
        return "tab " + m_user.simulation().scene().key();
    }

    void answer(QDialog& dialog)
    {
        if (const QMessageBox* box = qobject_cast<QMessageBox*>(&dialog)) {
            QTest::mouseClick(pick(box->buttons()), Qt::LeftButton);
        } else if (const QFileDialog& files = static_cast<QFileDialog&>(dialog); chance(0.3)) {
            dialog.reject();
        } else {
            const bool saves = files.acceptMode() == QFileDialog::AcceptSave;
            const QString saved =
                m_user.path(QString("file-%1.%2").arg(m_savedFiles.size()).arg(files.defaultSuffix()));
            if (!saves && m_savedFiles.isEmpty()) {
                dialog.reject();
                return;
            }
            QLineEdit* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(saves ? m_savedFiles.emplace_back(saved) : pick(m_savedFiles));
            QTest::keyClick(name, Qt::Key_Return);
        }
    }

    static void closePopups()
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

    /// Unlike `WindowDriver::settle`, this leaves a long search or replay unfinished, for the next move to interrupt.
    void letTimePass()
    {
        constexpr std::size_t crowd = 150;
        Simulation& simulation = m_user.simulation();
        const bool isHeavy = simulation.balls().size() > crowd;
        // Where a worker thread has got to depends on the machine, so its runs are either awaited or cancelled.
        if (simulation.comparison().isBusy() && isHeavy)
            simulation.cancelRuns();
        joinWorkersUntil([&] { return !simulation.comparison().isBusy() && !simulation.backfill().isBusy(); });
        if (isHeavy) {
            m_user.wait(17ms);
            simulation.playback().setPlaying(false);
            simulation.playback().seek(simulation.time());
        } else {
            m_user.wait(pick(std::array{0ms, 17ms, 100ms, 400ms}));
        }
        closePopups();
        if (!topWindow().isActiveWindow())
            topWindow().activateWindow();
        m_user.wait(0ms);
    }

    WindowDriver& m_user;
    Random m_random;
    MenuCloser m_menuCloser;
    QStringList m_savedFiles;
};

} // namespace

/// Whatever a class does, the window does not crash, shows finite numbers, and can save what it shows.
/// With CAROM_LONG_TESTS set, there are many more monkeys and each goes on for longer.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void clicksAndKeysAtRandom_data()
    {
        const bool isLong = qEnvironmentVariableIsSet("CAROM_LONG_TESTS");
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("moves");
        for (int seed = 0; seed < (isLong ? 20 : sceneKeys().size()); ++seed)
            QTest::addRow("seed %d", seed) << seed << (isLong ? 300 : 60);
    }
    void clicksAndKeysAtRandom()
    {
        QFETCH(const int, seed);
        QFETCH(const int, moves);
        WindowDriver user;
        user.chooseScene(sceneKeys()[seed % sceneKeys().size()]);
        Monkey monkey(user, static_cast<std::uint64_t>(seed));
        QStringList history;
        for (int move = 1; move <= moves; ++move) {
            history.append(monkey.act());
            const Simulation& simulation = user.simulation();
            const Ledger ledger = simulation.run().engine().ledger();
            QVERIFY2(std::isfinite(ledger.kinetic + ledger.potential + ledger.dissipated + ledger.work),
                     qPrintable(history.join(", ")));
            const QTabBar& tabs =
                user.find<QTabBar>(translated(simulation.scene().group).isEmpty() ? "scenes" : "group");
            QCOMPARE(tabs.tabText(tabs.currentIndex()).replace("&&", "&"), simulation.scene().title());

            constexpr int movesPerSave = 20;
            if (move % movesPerSave == 0) {
                Scenario saved = ScenarioReader::read(writeScenario(user.workspace().scenarioToSave())).scenario;
                // A lesson that is untouched at its first step is saved as written, and opens at that step again.
                if (saved.lesson && !saved.lesson->place && simulation.scenario().lesson->place)
                    saved = saved.lesson->stagedAt(0);
                QVERIFY2(saved.experiment.actions == simulation.run().experiment().actions,
                         qPrintable(history.join(", ")));
                QCOMPARE(saved.runs.size(), simulation.runs().size());
            }
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
