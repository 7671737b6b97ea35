#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/Lesson.h"
#include "tests/support/Scenarios.h"
#include "tests/support/WindowDriver.h"
#include "ui/panels/chart/ChartView.h"
#include "ui/render/chart/ChartLabels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSlider>

using namespace carom;
using namespace carom::test;

namespace {

ChartView& chartOf(WindowDriver& user)
{
    ChartView& chart = user.find<ChartView>("chart");
    chart.refresh();
    return chart;
}

QStringList legendOf(WindowDriver& user)
{
    QStringList labels;
    for (const LegendEntry& entry : chartOf(user).chartLayout().legend)
        labels.append(entry.label);
    return labels;
}

QPoint pixelAt(WindowDriver& user, Vec2 point)
{
    const ChartLayout& layout = chartOf(user).chartLayout();
    return layout.pointOf(layout.plots.front(), point).toPoint();
}

void runSweep(WindowDriver& user)
{
    QTest::mouseClick(user.window().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
    user.settle();
}

QString notesOf(WindowDriver& user)
{
    QStringList texts;
    for (const ChartNote& note : chartOf(user).chartLayout().notes)
        texts.append(note.text);
    return texts.join(u'|').replace(u'\u00a0', u' ');
}

void pick(WindowDriver& user, const char* list, const QString& data)
{
    QComboBox& box = user.find<QComboBox>(list);
    QVERIFY2(box.findData(data) >= 0, qPrintable(data));
    QTest::keyClick(&box, Qt::Key_Home);
    for (int presses = 0; presses < box.count() && box.currentData() != data; ++presses)
        QTest::keyClick(&box, Qt::Key_Down);
}

/// Walks along every curve a pixel at a time.
bool coversCurve(const ChartLayout& layout, const QRectF& place)
{
    for (const Plot& plot : layout.plots) {
        for (const ChartCurve& curve : plot.curves) {
            for (std::size_t index = 1; index < curve.points.size(); ++index) {
                const QLineF line(layout.pointOf(plot, curve.points[index - 1]),
                                  layout.pointOf(plot, curve.points[index]));
                const int steps = static_cast<int>(line.length()) + 1;
                for (int step = 0; step <= steps; ++step) {
                    if (place.contains(line.pointAt(static_cast<double>(step) / steps)))
                        return true;
                }
            }
        }
    }
    return false;
}

/// 2 kg at 1 m/s meets 2 kg at rest after a third of a second, at e = 1.
QByteArray benchCarts(const QByteArray& curves)
{
    return json("{'scene': 'bench', 'duration': 1, 'parameters': {'restitution': 1, 'stiffness': 2000, 'track': true}, "
                "'balls': ["
                "{'id': 'A', 'position': [1, 2], 'velocity': [1, 0], 'radius': 0.4, 'mass': 2},"
                "{'id': 'B', 'position': [2.13, 2], 'radius': 0.4, 'mass': 2}], 'view': {'curves': ["
                + curves + "]}}");
}

bool hasRepeatedKey(const std::vector<LegendEntry>& legend)
{
    return std::ranges::any_of(legend, [&legend](const LegendEntry& entry) {
        return std::ranges::count(legend, entry.pen, &LegendEntry::pen) > 1;
    });
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private slots:
    void scalesAreRoundIncludeZeroAndChangeSeldom()
    {
        QCOMPARE(AxisScale::covering({3, 9.3}, 5).ticks(), std::vector<double>({0, 2, 4, 6, 8, 10}));
        QCOMPARE(AxisScale::covering({0, 1}, 5, 1).ticks(), std::vector<double>({0, 1}));
        QVERIFY(AxisScale::covering({-3e-15, 1e-15}, 4).range.low < -2.9e-15);
        AxisScale scale;
        int changes = 0;
        for (int value = 1; value < 1000; ++value) {
            const AxisScale next = scale.updatedFor({0, static_cast<double>(value)}, 4);
            QVERIFY(next.range.high >= value);
            changes += std::exchange(scale, next).range.high != next.range.high ? 1 : 0;
        }
        QVERIFY(changes <= 20);
    }

    void theCurveIsDrawnWhereItsAxesSayAtEverySize()
    {
        WindowDriver user;
        user.open(headOn());
        user.play(1.5);
        for (const QSize size : {QSize(1024, 768), QSize(1500, 900), QSize(1100, 700)}) {
            user.window().resize(size);
            user.settle();
            const QImage picture = chartOf(user).grab().toImage();
            for (const Vec2 point : {Vec2{0.25, 9}, Vec2{1.2, 7.92}})
                QVERIFY(contrast(picture.pixelColor(pixelAt(user, point)), Qt::white) > 2.5);
            QVERIFY(contrast(picture.pixelColor(pixelAt(user, {1.2, 9})), Qt::white) < 1.5);
        }
    }

    void aDashedCurveHidesNothingUnderIt()
    {
        WindowDriver user;
        user.open(headOn(", 'actions': [{'time': 0.1, 'set': {'restitution': 0}}, {'time': 4, 'explode': true}]"));
        user.play(4.1);
        user.choose("curve-work");
        QVERIFY(contrast(chartOf(user).grab().toImage().pixelColor(pixelAt(user, {1, 6})), Qt::white) > 2.5);
    }

    void threeRestitutionsReachTheClipboardInThreeClicks()
    {
        WindowDriver user;
        user.click("sweep");
        runSweep(user);
        user.joinWorkers();
        user.click("copy");
        QCOMPARE(legendOf(user), QStringList({"e = 1", "e = 0.8", "e = 0.5"}));
        QCOMPARE(chartOf(user).chartLayout().plots.size(), 3U); // Kinetic, total and the count each have their own.
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(2040, 1440));
        const std::vector<ChartCurve>& curves = chartOf(user).chartLayout().plots.front().curves;
        QVERIFY(curves[0].pen.dashPattern() != curves[1].pen.dashPattern()
                && curves[0].pen.color() != curves[1].pen.color());
    }

    void aSweepRefusesBadValuesAndCanBeCancelled()
    {
        WindowDriver user;
        user.click("sweep");
        user.type("values", "1; 7");
        QVERIFY(user.find("values").isVisible() && user.simulation().runs().empty());
        user.find<QLineEdit>("values").setText("1");
        user.type("duration", "86400");
        QVERIFY(user.simulation().comparison().isBusy());
        user.click("close");
        QVERIFY(!user.simulation().comparison().isBusy() && user.simulation().runs().empty());
    }

    void keptCurvesShareTheChartAndCanBeRead()
    {
        WindowDriver user;
        user.open(headOn());
        user.play(1);
        user.click("keep");
        user.type("field-restitution", "0.5");
        user.play(1);
        QCOMPARE(legendOf(user), QStringList({"e = 0.8", "e = 0.5"}));
        const QStringList lines = chartOf(user).readOut(0.75);
        QVERIFY(lines[1].contains("7.92 J") && lines[2].contains("6.75 J"));
        user.choose("copy-data");
        QVERIFY(QApplication::clipboard()->text().startsWith(
            "\"Time (s)\"\t\"e = 0.8 · Kinetic energy (J)\"\t\"e = 0.5 · Kinetic energy (J)\"\t"));
        QVERIFY(QApplication::clipboard()->text().contains("\n0.75\t7.920\t6.750\t"));
        user.click("sweep");
        user.type("values", "0,25");
        user.joinWorkers();
        QCOMPARE(legendOf(user), QStringList({"e = 0.8", "e = 0.25"}));
        user.click("clear");
        QCOMPARE(legendOf(user), QStringList({"Kinetic", "Mechanical", "Dissipated"}));
    }

    void curvesComeOnRequestAndActionsLeaveMarkers()
    {
        WindowDriver user;
        user.play(1);
        user.click("explode");
        for (const char* name : {"curve-error", "curve-momentum_x"})
            user.choose(name);
        QCOMPARE(legendOf(user), QStringList({"Momentum x", "Kinetic", "Mechanical", "Dissipated", "Method error"}));
        QCOMPARE(chartOf(user).chartLayout().plots.size(), 3U);
        QCOMPARE(chartOf(user).chartLayout().markers.at(0).text, "Explode");
    }

    void draggingTheCursorRewindsAndTheAxisZooms()
    {
        WindowDriver user;
        user.type("field-restitution", "0.3");
        user.play(4);
        user.drag(chartOf(user), pixelAt(user, {4, 1}), pixelAt(user, {1, 1}));
        const Run& run = user.simulation().run();
        CHECK_NEAR(run.time(), 1, 0.02);
        QCOMPARE(fingerprint(run), fingerprint(runOf(run.experiment(), run.time())));
        user.click("zoom-in");
        const Range shown = chartOf(user).chartLayout().time.range;
        QVERIFY(shown.contains(1) && shown.high - shown.low < 5.01);
    }

    void aPredictionIsSketchedBeforeTheRun()
    {
        WindowDriver user;
        user.open(headOn());
        user.click("predict");
        user.drag(chartOf(user), pixelAt(user, {1, 8}), pixelAt(user, {5, 2}));
        const std::vector<Vec2> sketch = user.simulation().prediction();
        QVERIFY(sketch.size() > 3 && length(sketch.back() - Vec2{5, 2}) < 0.2);
        user.play(1);
        QVERIFY(legendOf(user).contains("Prediction") && !user.workspace().view().isSketching);
    }

    void noLabelCoversACurveInAnyLesson()
    {
        int titles = 0;
        int others = 0;
        for (const QString& name : lessonNames()) {
            const Scenario scenario = ScenarioReader::read(lessonFile(name), {}).scenario.lesson->original;
            std::vector<ComparedRuns::Curve> kept;
            for (const ComparedRun& variant : scenario.runs) {
                const Run run = runOf(variant.experiment, variant.duration ? variant.duration : scenario.duration);
                kept.push_back({variant, std::make_shared<const Recording>(Recording::of(run))});
            }
            const Run live = runOf(scenario.experiment, scenario.duration);
            const ChartContent content = ChartContent::of(live, kept, ViewState::of(scenario), {});
            // The window's chart at 1024×768 and in Present at 1920×1080, and an export.
            for (const auto& [size, em] :
                 {std::pair(QSizeF(640, 190), 14), {QSizeF(1150, 330), 23}, {QSizeF(1550, 760), 24}}) {
                const DrawStyle style = DrawStyle::of(Theme::light(), em);
                const ChartLayout layout = ChartLayout::of(content, {0, content.end()}, {{}, size}, style);
                for (const ChartLabel& label : placeChartLabels(layout, style)) {
                    QVERIFY2(!coversCurve(layout, label.place), qPrintable(name + ": " + label.text));
                    ++(label.isTitle ? titles : others);
                }
            }
        }
        QVERIFY(titles > 0 && others > 50);
    }

    void aMarkersTextGivesWayToTheCurve()
    {
        WindowDriver user;
        user.open(headOn(", 'actions': [{'time': 0.1, 'set': {'restitution': 1}}]"));
        user.play(1);
        const ChartLayout& layout = chartOf(user).chartLayout();
        const std::vector<ChartLabel> labels = placeChartLabels(layout, user.workspace().drawStyle());
        const auto label = std::ranges::find(labels, layout.markers.at(0).text, &ChartLabel::text);
        QVERIFY(label != labels.end() && !coversCurve(layout, label->place));
    }

    void legendKeysNeverRepeat()
    {
        const Run run = runOf(scenarioOf(headOn()).experiment, 0.1);
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            const DrawStyle style = DrawStyle::of(theme, 14);
            for (const qsizetype runCount : {qsizetype(1), qsizetype(7), maxRuns + 1}) {
                ChartContent content;
                for (qsizetype index = 0; index < runCount; ++index) {
                    content.runs.push_back({runCount == 1 ? QString() : QString::number(index), &run.recorder()});
                    QVERIFY(index < 6
                            || contrast(runPen(style, static_cast<std::size_t>(index)).color(), theme.paper) >= 3);
                }
                for (const Quantity quantity : allQuantities()) {
                    content.curves.append(quantity);
                    const std::vector<LegendEntry> legend =
                        ChartLayout::of(content, {0, 1}, {0, 0, 3000, 2000}, style).legend;
                    QVERIFY(std::ssize(legend) >= runCount);
                    QVERIFY(!hasRepeatedKey(legend));
                }
            }
        }
    }

    void momentaThatCancelReadAsZero()
    {
        WindowDriver user;
        user.open(json("{'scene': 'disks', 'parameters': {'gravity': 0}, 'view': {'curves': ['momentum_x']}, 'balls': ["
                       "{'position': [1, 1], 'velocity': [0.1, 0], 'mass': 3}, {'position': [5, 4], 'velocity': [-0.3, "
                       "0], 'mass': 1}]}"));
        user.play(0.5);
        QVERIFY(user.simulation().run().engine().ledger().momentum.x != 0);
        QCOMPARE(chartOf(user).readOut(0.25).last(), "Momentum x 0.00 kg·m/s");
        QCOMPARE(chartOf(user).chartLayout().plots.front().scale.range.high, 1);
    }

    void eachBallsCurvesAppearForTheWholeRunInItsColour()
    {
        WindowDriver user;
        user.open(headOn(", 'view': {'curves': []}"));
        user.play(0.9);
        user.clickInMenu("curve-velocity_x:*");
        for (const char* name : {"curve-momentum_x", "curve-momentum_x:*"})
            user.choose(name);
        const ChartLayout& layout = chartOf(user).chartLayout();
        QCOMPARE(legendOf(user), QStringList({"A", "B", "Total"}));
        QCOMPARE(layout.plots.at(0).title, "Velocity x (m/s)");
        QCOMPARE(layout.time.range.high, 0.9);
        const std::vector<ChartCurve>& momenta = layout.plots.at(1).curves;
        const Theme& theme = user.workspace().drawStyle().theme;
        QVERIFY(momenta.at(0).pen.color() == theme.series[0] && momenta.at(1).pen.color() == theme.series[1]);
        QVERIFY(momenta.at(2).pen.color() == theme.text && momenta.at(2).pen.style() != Qt::SolidLine);
        QCOMPARE(chartOf(user).readOut(0.25).mid(1, 2),
                 QStringList({"A · Velocity x 3.00 m/s", "B · Velocity x 0.00 m/s"}));
        user.choose("copy-data");
        const QStringList rows = QApplication::clipboard()->text().split(u'\n');
        QVERIFY(rows[0].startsWith("\"Time (s)\"\t\"A: Velocity x (m/s)\"\t\"B: Velocity x (m/s)\"\t"));
        QCOMPARE(rows[1], "0.00\t3.000\t0.000\t6.000\t0.000\t6.000");
    }

    void aClickOnABallOffersItsCurvesInAMenuThatStaysOpen()
    {
        WindowDriver user;
        user.open(headOn(", 'view': {'curves': ['speed:*']}"));
        QVERIFY(!user.find("ball-curves").isVisible());
        QTest::mouseClick(user.scene().viewport(), Qt::LeftButton, {}, user.pixelOf({4, 2.5}));
        user.settle();
        QCOMPARE(user.find<QToolButton>("ball-curves").text(), "Curves of B");
        QMenu* menu = user.find<QAction>("ball-curves").menu();
        for (const char* name : {"curve-x:B", "curve-speed:B"}) {
            QAction* action = menu->findChild<QAction*>(name);
            if (!menu->isVisible())
                menu->popup({});
            menu->setActiveAction(action);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            QVERIFY(menu->isVisible());
        }
        QTest::keyClick(menu, Qt::Key_Escape);
        QCOMPARE(user.workspace().scenarioToSave().view.curves.value(), QStringList({"x:B", "speed:A"}));
    }

    void measuringAVelocityGivesGravityAndTheDrop()
    {
        WindowDriver user({1280, 800});
        user.open(json(
            "{'scene': 'disks', 'parameters': {'gravity': 9.8}, 'view': {'curves': ['velocity_y:A'], 'y_up': true},"
            "'balls': [{'id': 'A', 'position': [1, 3.675], 'radius': 0.1}]}"));
        user.play(1);
        user.click("measure");
        // The drag ends a little past the impact, and is drawn back to it.
        user.drag(chartOf(user), pixelAt(user, {0, 0}), pixelAt(user, {0.5, -2}) + QPoint(3, 0));
        QVERIFY2(notesOf(user).endsWith("Slope: −9.80 m/s²|Area: −1.22 m")
                     || notesOf(user).endsWith("Slope: −9.80 m/s²|Area: −1.23 m"),
                 qPrintable(notesOf(user)));
        CHECK_NEAR(chartOf(user).chartLayout().plots.front().span.value().reading.area, -1.225, 1e-3);
        chartOf(user).setFocus();
        user.key(Qt::Key_Left);
        QVERIFY(user.workspace().view().span.value().time.high < 0.499);

        user.choose("time-range");
        user.find<QLineEdit>("from").setText("0,2");
        user.type("to", "0.1");
        QVERIFY(user.find("to").isVisible());
        user.type("to", "0.7");
        user.activate();
        user.choose("export-chart");
        user.find<QComboBox>("format").setCurrentText("SVG");
        user.expectFileDialog(user.path("chart.svg"));
        user.type("title", "<b>Ana & me</b>");
        QFile picture(user.path("chart.svg"));
        QVERIFY(picture.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(picture.readAll());
        QVERIFY(text.contains("Slope: −9.80") && text.contains("&lt;b&gt;Ana &amp; me") && text.contains(">0.7<")
                && !text.contains(">0.9<"));
    }

    void aMeasuredStretchHoldsAsPrintedAndShowsNoNoise()
    {
        WindowDriver user({1280, 800});
        const auto notesFor = [&user](const QByteArray& curve, const QByteArray& restitution) {
            user.open(json("{'scene': 'bench', 'parameters': {'restitution': " + restitution
                           + "}, 'balls': ["
                             "{'id': 'A', 'position': [1, 2], 'velocity': [1.5, 0], 'radius': 0.4, 'mass': 1},"
                             "{'id': 'B', 'position': [2, 2], 'radius': 0.4, 'mass': 1}], 'view': {'curves': ['"
                           + curve + "'], 'measure': {'curve': '" + curve + "', 'from': 0.1, 'to': 0.5}}}"));
            user.play(0.6);
            user.joinWorkers();
            return notesOf(user);
        };
        for (const auto& [curve, restitution, expected] : std::initializer_list<std::array<const char*, 3>>{
                 {"kinetic", "1", "1.13 J at 0.500 s|Change: 0.00 J in 0.400 s|Slope: 0.00"},
                 {"velocity_x:A", "1", "0.00 m/s at 0.500 s"},
                 {"dissipated", "1", "0.00 J at 0.500 s"},
                 {"kinetic", "0.8", "0.9225 J at 0.500 s|Change: −0.2025 J in 0.400 s|Slope: −0.506"}}) {
            const QString notes = notesFor(curve, restitution);
            QVERIFY2(notes.contains(expected), qPrintable(notes));
        }
    }

    void anExportLeavesOutThePlotsThatAreNotTicked()
    {
        WindowDriver user;
        user.play(1);
        user.choose("export-chart");
        user.find<QComboBox>("format").setCurrentText("SVG");
        user.click("plot-2");
        QVERIFY(!user.find("plot-1").isEnabled());
        user.expectFileDialog(user.path("chart.svg"));
        user.type("title", "Energy");
        QFile picture(user.path("chart.svg"));
        QVERIFY(picture.open(QIODevice::ReadOnly));
        const QByteArray text = picture.readAll();
        QVERIFY(text.contains("Energy (J)") && !text.contains("Collisions"));

        // The dialog remembers both choices, for as long as this experiment is open.
        user.activate();
        user.choose("export-chart");
        QCOMPARE(user.find<QLineEdit>("title").text(), "Energy");
        QVERIFY(user.find<QCheckBox>("plot-1").isChecked() && !user.find<QCheckBox>("plot-2").isChecked());
        QTest::keyClick(&user.find("title"), Qt::Key_Escape);
        user.activate();
        user.open(headOn());
        user.choose("export-chart");
        QVERIFY(user.find<QLineEdit>("title").text().isEmpty() && user.find<QCheckBox>("plot-2").isChecked());
    }

    void theOpeningSceneEndsPlaysAgainAndThenFollowsTheSlider()
    {
        WindowDriver user;
        user.simulation().playback().setPlaying(true);
        user.pass(30);
        const Seconds end = user.simulation().time();
        QVERIFY(user.simulation().playback().hasEnded() && chartOf(user).chartLayout().time.range.high < 1.25 * end);
        user.wait(std::chrono::seconds(5));
        QVERIFY(user.simulation().playback().isPlaying() && user.simulation().time() < 2);

        QSlider& slider = user.find<QSlider>("slider-restitution");
        const auto at = [&](double share) {
            return slider.mapTo(&user.window(), QPoint(qRound(share * slider.width()), slider.height() / 2));
        };
        QTest::mousePress(user.window().windowHandle(), Qt::LeftButton, {}, at(0.78));
        QTest::mouseMove(user.window().windowHandle(), at(0.6));
        QTest::mouseMove(user.window().windowHandle(), at(0.4));
        user.settle();
        QVERIFY(user.parameter("restitution") < 0.5 && !user.simulation().playback().isPlaying());
        QCOMPARE(legendOf(user), QStringList({"Kinetic", "Mechanical", "Dissipated", "Before: e = 0.8"}));
        const std::vector<ChartCurve>& curves = chartOf(user).chartLayout().plots.front().curves;
        QCOMPARE(curves.front().points.back().x, end);
        const std::vector<Vec2>& mechanical = curves.at(curves.size() - 2).points;
        QVERIFY(mechanical.back().x > 1 && mechanical.back().y < 0.2 * mechanical.front().y);
        QTest::mouseRelease(user.window().windowHandle(), Qt::LeftButton, {}, at(0.4));
        QVERIFY(user.simulation().playback().isPlaying());

        // Once it has been touched, it stays at its end.
        user.pass(30);
        user.wait(std::chrono::seconds(10));
        QVERIFY(user.simulation().playback().hasEnded());
        QVERIFY(!user.clock().hasTimers());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.parameter("restitution"), 0.8);
    }

    void aResultPlotHasAPointForEachRunWhichAClickOpens()
    {
        WindowDriver user({1280, 800});
        user.open(headOn());
        user.click("sweep");
        pick(user, "variable", "A.velocity_x");
        pick(user, "result", "velocity_x:B");
        user.click("line");
        // At 0.1 m/s the ball does not arrive within the run.
        user.type("values", "1:4:1; 0.1");
        user.joinWorkers();
        const ChartLayout& layout = chartOf(user).chartLayout();
        QCOMPARE(layout.timeTitle, "A: Starting velocity x (m/s)");
        QCOMPARE(layout.plots.at(0).dots.at(0).points.size(), 4U);
        QVERIFY2(notesOf(user).startsWith("Slope: 1.20|Intercept: 0.00 m/s"), qPrintable(notesOf(user)));
        QVERIFY(notesOf(user).endsWith("have no point: 1"));
        QTest::mouseClick(&chartOf(user), Qt::LeftButton, {}, pixelAt(user, {2, 2.4}));
        QVERIFY(user.simulation().playback().isPlaying() && user.simulation().balls().front().velocity.x == 2);
        user.click("results");
        QCOMPARE(legendOf(user).at(1), "A: vx = 2\u00a0m/s");
    }

    void theMenuHasHeadingsLeavesOutYOnTheTrackAndOrdersThePlots()
    {
        WindowDriver user({1366, 768});
        user.open(benchCarts("'force_x:*'"));
        user.play(1);
        for (const char* name : {"curve-momentum_x:*", "curve-x:*", "curve-acceleration_x:*", "curve-velocity_x:*"})
            user.choose(name);
        user.joinWorkers();
        QStringList titles;
        for (const Plot& plot : chartOf(user).chartLayout().plots)
            titles.append(plot.title);
        QCOMPARE(titles, QStringList({"Position x (m)", "Velocity x (m/s)", "Acceleration x (m/s²)",
                                      "Momentum x (kg·m/s)", "Force x (N)"}));

        QStringList lines;
        for (const QAction* action : qobject_cast<QMenu*>(user.find<QAction>("curve-x:*").parent())->actions()) {
            if (action->isVisible())
                lines.append(action->isCheckable() ? action->text() : u'#' + action->text());
        }
        QCOMPARE(lines.mid(0, 7), QStringList({"#Position (m)", "Position x", "#Velocity (m/s)", "Velocity x", "Speed",
                                               "#Acceleration (m/s²)", "Acceleration x"}));
        QVERIFY(lines.filter(QRegularExpression(" y$")).isEmpty());
        user.open(headOn());
        QVERIFY(user.find<QAction>("curve-velocity_y:*").isVisible());
    }

    void aNewPlotLeavesThePredictionOnItsOwn()
    {
        WindowDriver user;
        user.open(headOn());
        user.click("predict");
        user.drag(chartOf(user), pixelAt(user, {1, 8}), pixelAt(user, {5, 2}));
        user.choose("curve-x:*");
        QVERIFY(chartOf(user).chartLayout().plots.front().dimension == Dimension::Energy);
    }

    void accelerationFollowsNewtonsSecondLawInEveryFrame()
    {
        const auto valueOf = [](const Run& run, const char* key, ReferenceFrame frame = {}) {
            std::vector<BallState> balls;
            run.engine().readBalls(balls);
            const Instant now = Instant::of(run.engine(), balls, run.engine().ledger(), frame);
            return CurveKey::parse(key).value().valueAt(now, &balls.front());
        };
        double hardest = 0;
        for (int step = 0; step < 30; ++step) {
            const Run run = runOf(scenarioOf(benchCarts("")).experiment, 0.33 + step * 0.003);
            CHECK_NEAR(2 * valueOf(run, "acceleration_x:A"), valueOf(run, "force_x:A"), 1e-3);
            hardest = std::min(hardest, valueOf(run, "force_x:A"));
        }
        QVERIFY(hardest < -30);

        const Run falling =
            runOf(scenarioOf("{'scene': 'bench', 'parameters': {'track': false, 'gravity': 9.81}, 'balls': "
                             "[{'position': [1, 1]}, {'position': [3, 1], 'mass': 3}]}")
                      .experiment,
                  0.2);
        CHECK_NEAR(valueOf(falling, "acceleration_y:A", {.isYUp = true}), -9.81, 1e-9);
        CHECK_NEAR(valueOf(falling, "acceleration_y:A", {.isCentreOfMass = true}), 0, 1e-9);
    }

    void theEarlierRunSetsNoScaleAndGoesWithTheBin()
    {
        WindowDriver user;
        user.simulation().playback().setPlaying(true);
        user.pass(30);
        const Seconds earlierEnd = user.simulation().time();
        user.type("field-restitution", "0.2");
        user.pass(30);
        QCOMPARE(legendOf(user).last(), "Before: e = 0.8");
        const Range time = chartOf(user).chartLayout().time.range;
        const Range count = chartOf(user).chartLayout().plots.back().scale.range;
        QVERIFY(time.high < 0.8 * earlierEnd);
        user.click("clear");
        QCOMPARE(legendOf(user).last(), "Dissipated");
        QVERIFY(chartOf(user).chartLayout().time.range == time);
        QVERIFY(chartOf(user).chartLayout().plots.back().scale.range == count);
        QVERIFY(!user.find("clear").isEnabled() && !user.window().isWindowModified());
    }

    void theEarlierRunIsNamedByTheSliderThatMoved()
    {
        WindowDriver user;
        user.open(json("{'scene': 'bench', 'duration': 1, 'parameters': {'track': false, 'gravity': 10}, 'balls': "
                       "[{'id': 'A', 'position': [1, 3.75], 'radius': 0.25}], 'view': {'sliders': ['A.height']}}"));
        user.play(2);
        user.type("field-A.height", "0.5");
        QCOMPARE(legendOf(user).last(), "Before: A: h = 1\u00a0m");
    }

    void comparedAreasAreAllShaded()
    {
        WindowDriver user;
        const QByteArray view =
            "'force_x:*'], 'measure': {'curve': 'force_x:B', 'from': 0.2, 'to': 0.9, 'area_only': true}, 'overlays': [";
        user.open(benchCarts(view));
        user.play(1);
        QCOMPARE(notesOf(user), "Area under Force x|A: −2.00 N·s|B: 2.00 N·s");
        const auto isTinted = [&user](Vec2 point) {
            return contrast(chartOf(user).grab().toImage().pixelColor(pixelAt(user, point)), Qt::white) > 1.3;
        };
        QVERIFY(isTinted({0.362, 12}) && isTinted({0.362, -12}) && !isTinted({0.7, -12}));

        user.click("keep");
        user.type("field-stiffness", "500");
        user.play(1);
        user.joinWorkers();
        QCOMPARE(notesOf(user).count("2.00 N·s"), 2);
        QCOMPARE(chartOf(user).chartLayout().plots.front().comparedSpans.size(), 1U);
    }

    void aZoomedAxisFollowsThePresent()
    {
        WindowDriver user;
        user.open(headOn());
        for (int click = 0; click < 3; ++click)
            user.click("zoom-in");
        user.play(3);
        QVERIFY(user.workspace().view().zoom.value().contains(3));
    }
};

QTEST_MAIN(ChartTest)
#include "ChartTest.moc"
