#include "physics/model/files/ScenarioReader.h"
#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/text/NumberFormat.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/render/cards/PatternValue.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/math/PlainText.h"
#include "ui/scenes/SceneList.h"

#include <QScrollBar>
#include <QStatusBar>

using namespace carom;
using namespace carom::test;

namespace {

void present(WindowDriver& user, QSize screen)
{
    user.key(Qt::Key_F5);
    user.window().resize(screen);
    user.settle();
    QCOMPARE(user.window().size(), screen);
}

void openLesson(WindowDriver& user, const QString& name)
{
    QVERIFY(user.tryToOpen(name));
    user.settle();
    user.joinWorkers();
}

/// The widgets in view that carry words or a formula.
QList<const QWidget*> writingIn(const QWidget& parent)
{
    QList<const QWidget*> found;
    for (const QWidget* widget : parent.findChildren<QWidget*>()) {
        const bool hasWords = !widget->property("text").toString().isEmpty() || widget->objectName() == u"equation";
        if (widget->isVisible() && hasWords)
            found.append(widget);
    }
    return found;
}

bool isWhole(const QWidget& widget)
{
    const int neededHeight =
        widget.hasHeightForWidth() ? widget.heightForWidth(widget.width()) : widget.minimumSizeHint().height();
    return widget.visibleRegion().boundingRect() == widget.rect() && widget.height() >= neededHeight
           && widget.width() >= widget.minimumSizeHint().width();
}

/// What is cut off or covered in the lesson's panel and the slim row, or has to be scrolled to.
QStringList cutOff(WindowDriver& user)
{
    QStringList faults;
    const QList<const QWidget*> parts = writingIn(user.find("lesson")) + writingIn(user.find("slim-row"));
    const auto placeOf = [&](const QWidget* part) {
        return QRect(part->mapTo(&user.window(), QPoint()), part->size());
    };
    for (const QWidget* part : parts) {
        const auto overlaps = [&](const QWidget* other) {
            return other != part && placeOf(other).intersects(placeOf(part));
        };
        if (!isWhole(*part) || std::ranges::any_of(parts, overlaps))
            faults.append("cut off: " + part->objectName() + ' ' + part->property("text").toString().left(30));
    }
    for (const QScrollBar* bar : user.window().findChildren<QScrollBar*>()) {
        if (bar->isVisible())
            faults.append("scrolls");
    }
    return faults;
}

/// What the back row could not read.
QStringList tooSmall(WindowDriver& user)
{
    QStringList faults;
    const double screen = user.window().height();
    for (const QWidget* part : writingIn(user.find("lesson-page")) + writingIn(*user.window().statusBar())) {
        const bool isLabel =
            part->property("role") == QStringLiteral("caption") || part->objectName().startsWith("status");
        if (part->font().pixelSize() < screen / (isLabel ? 36 : 24))
            faults.append(QStringLiteral("%1 px: %2")
                              .arg(part->font().pixelSize())
                              .arg(part->property("text").toString().left(30)));
    }
    if (user.workspace().renderContext().style.em() < screen / 36)
        faults.append("small labels");
    const ChartView& chart = user.find<ChartView>("chart");
    for (const Plot& plot : chart.chartLayout().plots) {
        if (chart.isVisible() && plot.area.height() < screen / 8)
            faults.append(QStringLiteral("a plot of %1 px").arg(plot.area.height()));
    }
    return faults;
}

/// The largest body is at least as tall as a label, in a picture of 16:9.
QStringList tinyBodies(WindowDriver& user)
{
    // The gas is about the crowd, and not about any one of its bodies.
    constexpr std::size_t crowd = 20;
    const SceneView& scene = user.find<SceneView>("scene");
    const std::vector<BallState>& balls = user.simulation().balls();
    if (!scene.isVisible() || balls.size() >= crowd)
        return {};
    const double largest = 2 * std::ranges::max(balls, {}, &BallState::radius).radius * scene.camera().scale;
    return largest < user.window().width() / 64.0 ? QStringList{QStringLiteral("a body of %1 px").arg(largest)}
                                                  : QStringList();
}

/// All the words and numbers in view but for the lesson's own, without white space.
QString textsAroundTheLesson(WindowDriver& user)
{
    QString texts;
    for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
        if (widget->isVisible() && !user.find("lesson").isAncestorOf(widget))
            texts += u'|' + widget->property("text").toString() + u'|' + widget->accessibleDescription();
    }
    const ExportRenderer pictures(user.workspace().renderContext(), user.workspace().scenarioToSave(),
                                  makeScenePainter);
    const QString scene = QString::fromUtf8(pictures.encode(PictureSubject::Scene, PictureFormat::Svg, {800, 450}));
    for (const QRegularExpressionMatch& text : QRegularExpression(">([^<]+)</text>").globalMatch(scene))
        texts += u'|' + text.captured(1);
    return texts.remove(QRegularExpression("\\s", QRegularExpression::UseUnicodePropertiesOption));
}

} // namespace

/// A lesson in Present, as the back row sees it.
class PresentTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageIsLargeAndWhole_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<QStringList>("lessons");
        for (const char* language : {"en", "de", "fr", "es"})
            QTest::newRow(language) << language << QSize(1280, 720) << lessonNames();
        QTest::newRow("4:3") << "de" << QSize(1024, 768) << lessonNames();
        QTest::newRow("4K") << "fr" << QSize(3840, 2160) << QStringList{"what-survives"};
    }

    void everyPageIsLargeAndWhole()
    {
        QFETCH(const QString, language);
        QFETCH(const QSize, screen);
        QFETCH(const QStringList, lessons);
        WindowDriver user;
        user.reopen(screen, language);
        present(user, screen);
        // Painting would take most of the time, and the layout does not depend on it.
        user.window().setUpdatesEnabled(false);
        const LessonController& controller = *user.window().findChild<LessonController*>();
        QStringList faults;
        for (const QString& name : lessons) {
            openLesson(user, name);
            for (bool isOver = false; !isOver;) {
                isOver = controller.lesson()->isOver();
                // These show a whole billiard table: to play on, or for paths that run all across it.
                const bool showsTable =
                    user.simulation().scene().key() == "billiards" && (isOver || name == "four-cushions");
                for (const QString& fault :
                     cutOff(user) + tooSmall(user) + (showsTable ? QStringList() : tinyBodies(user)))
                    faults.append(QStringLiteral("%1 %2: %3").arg(name).arg(controller.place() + 1).arg(fault));
                if (!isOver)
                    user.key(Qt::Key_PageDown);
            }
        }
        QCOMPARE(user.window().size(), screen);
        for (const QString& fault : std::as_const(faults))
            qInfo().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void theClosingTaskHasItsSliderAtHand()
    {
        WindowDriver user;
        present(user, {1280, 720});
        const LessonController& controller = *user.window().findChild<LessonController*>();
        const auto isAtHand = [&user](const QString& name) {
            return user.find(name).isVisible() && user.find("slim-row").isAncestorOf(&user.find(name));
        };
        for (const auto& [name, slider] : {std::pair("ballistic-pendulum", "slider-A.velocity_x"),
                                           {"counting-pi", "slider-B.mass"},
                                           {"recoil", "slider-A.mass"}}) {
            for (openLesson(user, name); !controller.lesson()->isOver(); user.key(Qt::Key_PageDown))
                QVERIFY(!user.find(slider).isVisible());
            QVERIFY2(isAtHand(slider), name);
        }
        user.type("field-A.mass", "20");
        QCOMPARE(user.simulation().balls().front().mass, 20.0);
        // The menu makes its entries as it opens.
        QMenu& menu = *user.find<QAction>("sliders").menu();
        menu.popup({});
        menu.setActiveAction(&user.find<QAction>("use-B.mass"));
        QTest::keyClick(&menu, Qt::Key_Return);
        user.settle();
        QVERIFY(isAtHand("slider-B.mass"));
    }

    void nothingInViewAnswersAnOpenQuestion()
    {
        WindowDriver user;
        user.window().setUpdatesEnabled(false);
        const LessonController& controller = *user.window().findChild<LessonController*>();
        QStringList givenAway;
        int checked = 0;
        for (const QString& name : lessonNames()) {
            for (openLesson(user, name); !controller.lesson()->isOver(); user.key(Qt::Key_PageDown)) {
                const Lesson& lesson = *controller.lesson();
                const LessonStep& step = *lesson.current();
                if (!step.asks())
                    continue;
                user.workspace().chooseLayout(WindowLayout::Everything);
                user.settle();
                QCOMPARE(user.find<QLabel>("status-energy").text().count(u'?'), 1);
                const RunReading* reading = lesson.answerTo(controller.place());
                if (step.prediction != LessonStep::Prediction::Number || !reading)
                    continue;
                const double answer = step.isMarked() ? lesson.practice.values.value(step.answer)
                                                      : measure(lesson.original, *reading).value();
                const QString number = formatValue(std::abs(answer)) + lesson.answerUnit(controller.place());
                const QRegularExpression alone("(?<![\\d.])" + QRegularExpression::escape(number) + "(?![\\d/·])");
                if (textsAroundTheLesson(user).contains(alone))
                    givenAway.append(QStringLiteral("%1 %2: %3").arg(name).arg(controller.place() + 1).arg(number));
                ++checked;
            }
            QVERIFY(!user.find<QLabel>("status-energy").text().contains(u'?'));
        }
        QCOMPARE(givenAway.join("; "), "");
        QVERIFY(checked >= 20);
    }

    void theClickerLeadsFromTheQuestionToTheFormulaAndBack()
    {
        WindowDriver user;
        present(user, {1280, 720});
        user.open(headOn(
            ", 'duration': 1, 'lesson': {'steps': ["
            "{'question': 'Which?', 'choices': [{'label': 'This'}, {'label': 'That', 'right': true}]},"
            "{'play': true}, {'text': 'Because.', 'equation': 'N = [1]', 'reveal': [{'measure': 'collisions'}]}]}"));
        user.joinWorkers();
        const auto inView = [&] {
            QStringList names = {"scene",      "chart",    "choice-2", "right-letter",
                                 "measured-1", "equation", "edit",     "edit-lesson"};
            names.removeIf([&](const QString& name) { return !user.find(name).isVisible(); });
            return names.join(u' ');
        };
        QCOMPARE(inView(), "scene choice-2");
        QCOMPARE(user.find("choice-2").accessibleName(), "B: That");
        user.key(Qt::Key_2);
        user.click("choice-1");
        QCOMPARE(inView(), "scene chart choice-2");
        user.key(Qt::Key_PageDown);
        QCOMPARE(inView(), "scene chart");
        user.key(Qt::Key_PageDown);
        QCOMPARE(inView(), "chart right-letter measured-1");
        QCOMPARE(user.find<QLabel>("right-letter").text(), "B");
        user.key(Qt::Key_PageDown);
        QCOMPARE(inView(), "chart equation");
        QCOMPARE(user.find("equation").accessibleName().remove(u' '), "N=" + user.find<QLabel>("measured-1").text());
        user.key(Qt::Key_PageDown);
        QCOMPARE(inView(), "scene chart");

        user.key(Qt::Key_PageUp);
        QCOMPARE(inView(), "chart equation");
        user.key(Qt::Key_PageUp);
        QCOMPARE(inView(), "chart right-letter measured-1");
        user.key(Qt::Key_PageDown);
        user.key(Qt::Key_Escape);
        QCOMPARE(inView(), "scene chart right-letter measured-1 edit edit-lesson");
        QVERIFY(user.find("scenes").isVisible() && user.find("play").isVisible());
    }

    void everyRevealHasAFormulaWhoseNumbersGiveItsResult()
    {
        // The last two links of a chain: one of numbers alone, and a measured or a written result.
        const QRegularExpression ending(R"(= ([^=]+) (?:=|\\approx) (?:\[(\d)\]|([\d.]+)(?:\\;.*)?)$)");
        const QRegularExpression symbol(R"(\\quad|(?<![\\a-z])[A-Za-z])");
        int checked = 0;
        QStringList withoutFormula;
        for (const QString& name : lessonNames()) {
            const Lesson lesson = *ScenarioReader::read(lessonFile(name)).scenario.lesson;
            const LessonResults results = measureAll(lesson);
            for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
                const LessonStep& step = lesson.steps[place];
                if (!step.reveals.empty() && plainTextOfTex(step.equation).isEmpty())
                    withoutFormula.append(name);
                const QRegularExpressionMatch match = ending.match(step.equation);
                if (!match.hasMatch() || match.captured(1).contains(symbol))
                    continue;
                const auto measured = [&](QStringView placeholder) {
                    const std::size_t index = placeholder.sliced(1, 1).toUInt() - 1;
                    return Components{results[place].at(index).value() / (step.reveals[index].isPercent ? 100 : 1)};
                };
                const double result = match.hasCaptured(2) ? measured(QString(u'[' + match.captured(2)))[0]
                                                           : match.captured(3).toDouble();
                const double worked =
                    valueOfPattern(match.captured(1).replace("\\times", "*"), measured).value(0, qQNaN());
                // Three figures are shown, and the sign of approximation allows for a count's lost fraction.
                const double share = step.equation.contains("\\approx") ? 0.015 : 0.002;
                QVERIFY2(std::abs(worked - result) <= share * std::abs(result) + 1e-9,
                         qPrintable(QStringLiteral("%1: %2 is not %3").arg(name).arg(worked).arg(result)));
                ++checked;
            }
        }
        QVERIFY2(checked >= 30, qPrintable(QString::number(checked)));
        QCOMPARE(withoutFormula.join(u' '), "");
    }

    void theLongestTextsThatALessonCanHaveShrinkToFit()
    {
        WindowDriver user;
        present(user, {1024, 768});
        const QByteArray text = QByteArray("Many words ").repeated(45);
        const QByteArray choice = "{'label': '" + text.left(60) + "'}";
        user.open(headOn(", 'duration': 1, 'lesson': {'steps': [{'text': '" + text + "', 'question': '" + text
                         + "', 'choices': [" + QByteArrayList(6, choice).join(',') + "]}, {'text': '" + text
                         + "', 'equation': 'x^', 'reveal': [{'measure': 'kinetic'}]}]}"));
        user.joinWorkers();
        QVERIFY(user.find("choice-6").isVisible());
        QCOMPARE(cutOff(user).join(u'\n'), "");
        user.key(Qt::Key_PageDown);
        QCOMPARE(cutOff(user).join(u'\n'), "");
        user.key(Qt::Key_PageDown);
        QCOMPARE(cutOff(user) + tooSmall(user), QStringList());
        QCOMPARE(user.find("equation").accessibleName(), "x^");
    }
};

QTEST_MAIN(PresentTest)
#include "PresentTest.moc"
