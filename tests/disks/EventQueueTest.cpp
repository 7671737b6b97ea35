#include "physics/disks/exact/EventQueue.h"
#include "physics/core/Random.h"

#include <QTest>

using namespace carom;
using namespace carom::disks;

/// The queue against a search through all the times.
class EventQueueTest : public QObject {
    Q_OBJECT

    /// Uses the queue as the engine does: the earliest and some others get new times, which `delay` draws.
    static void serve(Index balls, const std::function<Seconds(Random&)>& delay)
    {
        Random random(balls);
        EventQueue queue(balls);
        std::vector<Seconds> times(balls, never);
        Seconds now = 0;
        const auto reschedule = [&](Index ball) { queue.set(ball, times[ball] = now + delay(random)); };
        for (int event = 0; event < 2000; ++event) {
            if (event % 700 == 0) {
                for (Index ball = 0; ball < balls; ++ball)
                    reschedule(ball);
            }
            if (event % 450 == 0)
                queue = EventQueue(queue);
            const auto earliest = std::ranges::min_element(times);
            QCOMPARE(queue.earliest().time, *earliest);
            if (*earliest != never) {
                QCOMPARE(queue.earliest().ball, earliest - times.begin());
                now = *earliest;
                reschedule(queue.earliest().ball);
            }
            reschedule(static_cast<Index>(random.below(balls)));
        }
    }

private slots:
    void anEmptyQueueHasNoEvent() { QCOMPARE(EventQueue().earliest().time, never); }

    void theEarliestAndThenTheLowestBallComesFirst_data()
    {
        QTest::addColumn<Index>("balls");
        for (const Index balls : {1, 2, 63, 64, 65, 900})
            QTest::addRow("%d", balls) << balls;
    }

    void theEarliestAndThenTheLowestBallComesFirst()
    {
        QFETCH(const Index, balls);
        serve(balls, [](Random& random) { return random.uniform(0, 1); });
        serve(balls, [](Random& random) { return static_cast<Seconds>(random.below(3)); });
        serve(balls, [](Random& random) { return std::pow(10, random.uniform(-320, 7)); });
        serve(balls, [](Random& random) { return random.below(20) == 0 ? random.uniform(0, 1) : never; });
    }
};

QTEST_GUILESS_MAIN(EventQueueTest)
#include "EventQueueTest.moc"
