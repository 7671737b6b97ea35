#include "physics/disks/Grid.h"
#include "physics/core/Random.h"
#include "physics/disks/DiskScenes.h"

#include <QTest>

#include <set>

using namespace carom;
using namespace carom::disks;

/// The grid against a search through all the pairs, while balls are moved about.
class GridTest : public QObject {
    Q_OBJECT

private slots:
    void everyTouchingBallIsNear_data()
    {
        QTest::addColumn<Metres>("firstRadius");
        QTest::addColumn<Metres>("spread");
        QTest::newRow("scattered") << 0.1 << 5.0;
        QTest::newRow("heaped") << 0.1 << 0.8;
        QTest::newRow("with a giant") << 1.5 << 5.0;
    }

    void everyTouchingBallIsNear()
    {
        QFETCH(Metres, firstRadius);
        QFETCH(Metres, spread);
        constexpr Index balls = 150;
        Random random(1);
        const auto anywhere = [&] { return Vec2{random.uniform(0, spread), random.uniform(0, spread)}; };
        std::vector<Circle> circles;
        circles.reserve(balls);
        for (Index ball = 0; ball < balls; ++ball)
            circles.push_back({anywhere(), ball == 0 ? firstRadius : 0.1});
        Grid grid(circles, DiskSettings(SceneTraits::Disks, {5, 5}, scenes().front().defaultSetup().parameters));
        const auto sorted = [](std::span<const Index> list) { return std::multiset(list.begin(), list.end()); };

        for (int move = 0; move < 40; ++move) {
            for (Index ball = 0; ball < balls; ++ball) {
                const std::multiset<Index> found = sorted(grid.neighbours(ball));
                QCOMPARE(sorted(grid.cachedNeighbours(ball)), found);
                QVERIFY(!found.contains(ball));
                for (Index other = 0; other < ball; ++other) {
                    if (length(circles[ball].centre - circles[other].centre)
                        <= circles[ball].radius + circles[other].radius)
                        QCOMPARE(found.count(other), 1U);
                }
            }
            const Index moved = static_cast<Index>(random.below(balls));
            grid.moveTo(moved, circles[moved].centre = anywhere());
        }
    }
};

QTEST_APPLESS_MAIN(GridTest)
#include "GridTest.moc"
