#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/Lesson.h"
#include "tests/support/Scenarios.h"
#include "ui/render/scene/OverlayPainter.h"
#include "ui/scenes/disks/BoxPainter.h"

#include <QPainter>

using namespace carom;
using namespace carom::test;

namespace {

/// A box scene as it is drawn at the end of a run.
struct Drawing {
    Drawing(const Experiment& experiment, Seconds time, const QStringList& overlays)
        : run(runOf(experiment, time))
    {
        run.engine().readBalls(balls);
        view.overlays = Overlays::fromKeys(overlays);
        BoxPainter scene(BoxPainter::Depth::Flat);
        camera = scene.cameraFor(image.rect(), context());
        image.fill(style.theme.paper);
        QPainter painter(&image);
        scene.paint(painter, image.rect(), context(), camera);
    }

    RenderContext context() const { return {run, balls, kept, view, style}; }

    Run run;
    std::vector<BallState> balls;
    std::vector<ComparedRuns::Curve> kept;
    ViewState view;
    DrawStyle style = DrawStyle::of(Theme::light(), 20);
    Camera camera;
    QImage image = QImage(1000, 640, QImage::Format_RGB32);
};

} // namespace

class ScenePainterTest : public QObject {
    Q_OBJECT

private slots:
    void theSpeedKeyCoversNoBall()
    {
        const Scenario gas = ScenarioReader::read(lessonFile("gas"), {}).scenario.lesson->original;
        for (const Seconds time : {0.0, 0.5, 1.0}) {
            const Drawing drawing(gas.experiment, time, {"speed_colours"});
            for (const BallState& ball : drawing.balls) {
                QCOMPARE(drawing.image.pixel(drawing.camera.centreOf(ball).toPoint()),
                         speedColour(speedShade(length(ball.velocity)), drawing.style.theme).rgb());
            }
            int keyPixels = 0;
            for (int x = 0; x < drawing.image.width(); ++x)
                keyPixels +=
                    drawing.image.pixelColor(x, drawing.image.height() - 14) != drawing.style.theme.paper ? 1 : 0;
            QVERIFY(keyPixels > 80);
        }
    }

    void aNameAvoidsTheBallAbove()
    {
        const Drawing drawing(scenarioOf("{'scene': 'disks', 'balls': [{'position': [2, 2], 'radius': 0.05},"
                                         "{'position': [2, 1.7], 'radius': 0.25}]}")
                                  .experiment,
                              0, {});
        const QPointF centre = drawing.camera.centreOf(drawing.balls[0]);
        const double radius = 0.05 * drawing.camera.scale;
        const QRectF place = placeBesideBall({40, 20}, centre, radius, drawing.camera, drawing.context()).value();
        QVERIFY(place.top() > centre.y());
    }

    void theTrackGoesOnBeyondTheBox()
    {
        const Experiment experiment =
            scenarioOf("{'scene': 'disks', 'parameters': {'walls': false, 'track': true, 'gravity': 0},"
                       "'balls': [{'position': [4, 2.5], 'velocity': [5, 0]}]}")
                .experiment;
        for (const Seconds time : {0.0, 1.0, 20.0}) {
            const Drawing drawing(experiment, time, {"follow"});
            for (const int x : {2, drawing.image.width() - 3}) {
                int edgePixels = 0;
                for (int y = 0; y < drawing.image.height(); ++y)
                    edgePixels += contrast(drawing.image.pixelColor(x, y), drawing.style.theme.paper) >= 3 ? 1 : 0;
                QCOMPARE(edgePixels, 2);
            }
        }
    }
};

QTEST_MAIN(ScenePainterTest)
#include "ScenePainterTest.moc"
