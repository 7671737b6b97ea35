#include "ui/scenes/disks/SpriteBatch.h"
#include "physics/core/Random.h"
#include "physics/core/Vector.h"
#include "tests/support/Checks.h"

#include <QPainter>

#include <span>

using namespace carom;

class SpriteBatchTest : public QObject {
    Q_OBJECT

private slots:
    void theNearestDiscIsOnTop_data()
    {
        QTest::addColumn<QRectF>("places");
        QTest::addColumn<int>("pixelRatio");
        QTest::newRow("over every edge") << QRectF(-20, -20, 240, 160) << 1;
        QTest::newRow("in one corner") << QRectF(150, 80, 30, 20) << 1;
        QTest::newRow("on a dense screen") << QRectF(150, 80, 30, 20) << 2;
        QTest::newRow("out of sight") << QRectF(-200, 0, 100, 100) << 1;
    }

    /// Wherever the nearest disc that touches a pixel covers it well, the pixel has that disc's colour.
    void theNearestDiscIsOnTop()
    {
        QFETCH(const QRectF, places);
        QFETCH(const int, pixelRatio);
        struct Disc {
            QPointF centre;
            double radius;
            QRgb colour;
        };
        Random random(2);
        std::vector<Disc> discs;
        discs.reserve(400);
        for (int index = 0; index < 400; ++index) {
            discs.push_back(
                {{random.uniform(places.left(), places.right()), random.uniform(places.top(), places.bottom())},
                 random.uniform(3, index % 50 == 49 ? 50 : 12),
                 static_cast<QRgb>(random.next()) | 0xFF000000U});
        }
        const QRect area(0, 0, 203, 120);
        QImage picture(area.size() * pixelRatio, QImage::Format_RGB32);
        picture.setDevicePixelRatio(pixelRatio);
        QPainter painter(&picture);

        // Nothing of an earlier frame may be left.
        SpriteBatch batch;
        batch.begin(area, pixelRatio);
        batch.drawBehind(area.center(), 120, qRgb(255, 0, 0), qRgb(0, 0, 0));
        batch.finish(painter);

        painter.fillRect(area, Qt::white);
        batch.begin(area, pixelRatio, 2);
        // The far half is given first, and must still end up behind.
        const std::size_t half = discs.size() / 2;
        for (const std::size_t depth : {1, 0}) {
            for (const Disc& disc : std::span(discs).subspan(depth * half, half))
                batch.drawBehind(disc.centre, disc.radius, disc.colour, qRgb(0, 0, 0), depth);
        }
        batch.finish(painter);
        painter.end();

        int checked = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            const QPoint at(pixel % picture.width(), pixel / picture.width());
            const Vec2 middle = Vec2{at.x() + 0.5, at.y() + 0.5} / pixelRatio;
            const auto depthIn = [middle](const Disc& disc) {
                return disc.radius - length(middle - Vec2{disc.centre.x(), disc.centre.y()});
            };
            const auto nearest = std::ranges::find_if(discs, [&](const Disc& disc) { return depthIn(disc) > -1.5; });
            if (nearest == discs.end() || depthIn(*nearest) > 4) {
                QCOMPARE(picture.pixel(at), nearest == discs.end() ? qRgb(255, 255, 255) : nearest->colour);
                ++checked;
            }
        }
        QVERIFY(checked > 1000);
    }
};

QTEST_MAIN(SpriteBatchTest)
#include "SpriteBatchTest.moc"
