#include "ui/scenes/disks/SpriteBatch.h"
#include "physics/core/Random.h"
#include "tests/support/Checks.h"

#include <QPainter>

using namespace carom;

class SpriteBatchTest : public QObject {
    Q_OBJECT

private slots:
    /// Wherever the nearest disc that touches a pixel covers it well, the pixel has that disc's colour.
    void theNearestDiscIsOnTop()
    {
        struct Disc {
            QPointF centre;
            double radius;
            QRgb colour;
        };
        Random random(2);
        std::vector<Disc> discs;
        discs.reserve(400);
        for (int index = 0; index < 400; ++index) {
            discs.push_back({{random.uniform(-20, 220), random.uniform(-20, 140)},
                             random.uniform(3, index % 50 == 49 ? 50 : 12),
                             static_cast<QRgb>(random.next()) | 0xFF000000U});
        }
        QImage picture(200, 120, QImage::Format_RGB32);
        picture.fill(Qt::white);
        SpriteBatch batch;
        batch.begin(picture.rect(), 1);
        for (const Disc& disc : discs)
            batch.drawBehind(disc.centre, disc.radius, disc.colour, qRgb(0, 0, 0));
        QPainter painter(&picture);
        batch.finish(painter);
        painter.end();

        int checked = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            const QPoint at(pixel % picture.width(), pixel / picture.width());
            const auto depthIn = [at](const Disc& disc) {
                return disc.radius - QLineF(QPointF(at) + QPointF(0.5, 0.5), disc.centre).length();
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
