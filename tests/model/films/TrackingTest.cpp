#include "physics/tracking/Follower.h"
#include "physics/tracking/FrameClock.h"
#include "physics/tracking/Onsets.h"
#include "tests/support/Films.h"

#include <QTest>

#include <random>

using namespace carom;
using namespace carom::tracking;
using namespace carom::test;

namespace {

struct Followed {
    Survey survey;
    std::vector<FollowedBody> bodies;
};

/// Without clicks, it follows what the survey suggests.
Followed followedIn(const MadeUpFilm& film, std::vector<Anchor> clicks, const std::vector<Anchor>& corrections = {})
{
    std::vector<Picture> frames;
    Surveyor surveyor;
    for (int index = 0; index < film.frameCount; ++index)
        surveyor.add(frames.emplace_back(film.frame(index)), index / film.rate);
    std::optional<Survey> survey;
    while (!survey)
        survey = surveyor.finishStep();
    Followed followed = {std::move(*survey), {}};
    Follower follower(followed.survey);
    clicks = clicks.empty() ? followed.survey.suggestions : clicks;
    for (const Anchor& click : clicks) {
        follower.addBody(frames[click.frame], click, corrections);
        while (follower.step()) {}
    }
    for (std::size_t index = 0; index < frames.size(); ++index) {
        follower.add(frames[index], index);
        while (follower.step()) {}
    }
    for (std::size_t body = 0; body < clicks.size(); ++body)
        followed.bodies.push_back(follower.readingsOf(body).front());
    return followed;
}

/// In pixels, for each frame in which the body was seen.
std::vector<double> errorsOf(const Trail& trail, const FilmedDisk& disk, Vec2 offset = {})
{
    std::vector<double> errors;
    for (std::size_t frame = 0; frame < trail.size(); ++frame) {
        if (const std::optional<Sighting>& seen = trail[frame])
            errors.push_back(length(seen->position - disk.path(static_cast<double>(frame) / 30) - offset));
    }
    return errors;
}

/// Two carts that meet at 1.3 s on a level track before a plain wall. The picture is lowered by `drop` pixels.
Picture cartsBeforeAPlainWall(Seconds time, int drop)
{
    Picture picture(640, 360, {210, 210, 205});
    // The track's edges are a little blurred, as by a lens.
    for (int y = 213; y < 228; ++y) {
        const std::uint8_t grey = static_cast<std::uint8_t>(210 - 32 * std::min({4, y - 212, 228 - y}));
        std::fill_n(picture.row(y + drop), picture.width, Pixel{grey, grey, grey});
    }
    const Seconds since = time - 1.3;
    for (const double centre : {290 + since * (since < 0 ? 160 : -32), 350 + since * (since < 0 ? -40 : 88)}) {
        for (int x = static_cast<int>(centre) - 31; x <= static_cast<int>(centre) + 31; ++x) {
            const double cover = std::clamp(30.5 - std::abs(x - centre), 0.0, 1.0);
            const std::uint8_t grey = static_cast<std::uint8_t>(210 - 115 * cover);
            for (int y = 186; y < 215; ++y)
                picture[{x, y + drop}] = {grey, grey, grey};
        }
    }
    return picture;
}

/// A ball's trail in frames that were taken at these times.
Trail trailAt(const std::vector<Seconds>& times)
{
    Trail trail;
    for (const Seconds time : times)
        trail.emplace_back(Sighting{3 * filmedDrop(0.85)(time + 0.25)});
    return trail;
}

/// How far the clock's steps from its first frame are off, at most, in seconds.
Seconds worstErrorOf(const FrameClock& clock, const std::vector<Seconds>& truth)
{
    std::vector<Seconds> offsets;
    for (std::size_t frame = 0; frame < truth.size(); ++frame) {
        if (const std::optional<Seconds>& time = clock.times[frame])
            offsets.push_back(*time - truth[frame]);
    }
    return std::ranges::max(offsets) - std::ranges::min(offsets);
}

void addKnock(std::vector<float>& sound, Seconds time, double size)
{
    const std::size_t start = static_cast<std::size_t>(time * Envelope::sampleRate);
    for (std::size_t index = 0; index < 600 && start + index < sound.size(); ++index)
        sound[start + index] += static_cast<float>(size * std::exp(-static_cast<double>(index) / 80)
                                                   * std::sin(0.7 * static_cast<double>(index)));
}

std::vector<float> hiss(Seconds duration, std::mt19937& random)
{
    std::vector<float> sound(static_cast<std::size_t>(duration * Envelope::sampleRate));
    for (float& sample : sound)
        sample = static_cast<float>(random() % 1000) * 4e-6F;
    return sound;
}

std::vector<Seconds> bouncesIn(const std::vector<float>& sound)
{
    Envelope envelope;
    envelope.add(sound);
    return bouncesAmong(onsetsIn(envelope));
}

} // namespace

/// Follows bodies through pictures, and finds impacts in samples, which are all made here.
class TrackingTest : public QObject {
    Q_OBJECT

private slots:
    void aBlurredBallIsFoundBesideItsShadowAndBehindAPost()
    {
        const FilmedDisk ball = {filmedDrop(0.8)};
        const FilmedDisk shadow = {.path =
                                       [&](Seconds time) {
                                           return ball.path(time) + Vec2{8, 3};
                                       },
                                   .isShadow = true};
        const Followed followed = followedIn(
            {.disks = {shadow, ball}, .isHidden = [](Vec2 place) { return place.x > 84 && place.x < 92; }}, {});
        QVERIFY(!followed.bodies.empty());
        const Trail& trail = followed.bodies.front().trail;
        const std::vector<double> errors = errorsOf(trail, ball);
        QVERIFY(errors.size() > 45 && trail.back() && !trail[35]);
        QVERIFY(quantile(errors) < 0.25);
        QVERIFY(std::ranges::max(errors) < 1.5);
        QVERIFY(std::abs(followed.bodies.front().radius - ball.radius) < 0.5);
    }

    void aClickInALateFrameIsFollowedBothWaysThroughAShakingFilm()
    {
        const FilmedDisk ball = {filmedDrop(0.7)};
        const auto shake = [](Seconds time) { return Vec2{4 * std::sin(9 * time), 3 * std::cos(13 * time)}; };
        const Followed followed =
            followedIn({.disks = {ball}, .shake = shake}, {{45, ball.path(1.5) + shake(1.5) + Vec2{2, -2}}});
        // The room's pixels are those of the middle frame.
        const std::vector<double> errors = errorsOf(followed.bodies.front().trail, ball, shake(1));
        QVERIFY(errors.size() >= 58);
        QVERIFY(quantile(errors, 0.9) < 0.5);
    }

    void cartsBeforeAPlainWallDoNotMoveTheCamera()
    {
        // The track's edges show a shake across it, and nothing shows one along it.
        for (const double shake : {0, 4}) {
            CameraMotion camera;
            for (int frame = 0; frame < 60; ++frame) {
                const Cell drop = Cell::nearest({0, shake * std::sin(frame / 4.0)});
                const Pose pose = camera.follow(cartsBeforeAPlainWall(frame / 30.0, drop.y));
                for (const Vec2 place : {Vec2{80, 200}, {560, 200}}) {
                    const double error = length(pose(place) - place - drop.centre());
                    QVERIFY2(error < 0.5, QByteArray::number(error));
                }
            }
        }
    }

    void lookAlikesThatTouchAreNotSwappedThoughOneRestsForMostOfTheFilm()
    {
        const MadeUpFilm film = {.disks = filmedPucks(0.95, 0.02), .frameCount = 70};
        const Followed followed = followedIn(film, {{5, film.disks[0].path(5 / 30.0)}, {5, film.disks[1].path(0)}});
        for (std::size_t body = 0; body < 2; ++body) {
            const std::vector<double> errors = errorsOf(followed.bodies[body].trail, film.disks[body]);
            QVERIFY(errors.size() > (body == 0 ? 65 : 40));
            QVERIFY(std::ranges::max(errors) < 1);
        }
    }

    void aCorrectionMovesTheRestOfTheTrailToTheOtherBody()
    {
        const FilmedDisk upper = {[](Seconds time) { return Vec2{20 + 120 * time, 30}; }};
        const FilmedDisk lower = {[](Seconds time) { return Vec2{20 + 120 * time, 110}; }};
        const Trail trail =
            followedIn({.disks = {upper, lower}, .frameCount = 30}, {{3, upper.path(0.1)}}, {{15, lower.path(0.5)}})
                .bodies.front()
                .trail;
        for (std::size_t frame = 0; frame < trail.size(); ++frame)
            QVERIFY(std::abs(trail[frame].value_or(Sighting()).position.y - (frame < 15 ? 30 : 110)) < 0.5);
    }

    void aLongSlowBodyLeavesNoTraceInTheBackground()
    {
        MadeUpFilm film;
        for (int along = 0; along <= 40; along += 5)
            film.disks.push_back({[=](Seconds time) {
                                      return Vec2{70 + along + std::max(-18 * time, 100 * time - 130), 70};
                                  },
                                  8,
                                  {230, 40, 130}});
        for (const Pixel pixel : followedIn(film, {}).survey.background.picture.values)
            QVERIFY(pixel.red < pixel.green + 60);
    }

    void anEmptyRoomHasNothingToFollow()
    {
        const Followed followed = followedIn({.frameCount = 10}, {{2, {50, 50}}});
        QVERIFY(followed.survey.suggestions.empty());
        QVERIFY(std::ranges::none_of(followed.bodies.front().trail,
                                     [](const std::optional<Sighting>& sighting) { return sighting.has_value(); }));
    }

    void theMotionShowsWhenTheFramesWereTaken_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("period");
        for (const char* kind : {"even", "uneven", "doubled", "jittering", "lost"})
            QTest::newRow(kind) << kind << 1 / 30.0;
        QTest::newRow("30 in 24") << "30 in 24" << 1 / 30.0;
        QTest::newRow("25 in 30") << "25 in 30" << 1 / 25.0;
    }

    void theMotionShowsWhenTheFramesWereTaken()
    {
        QFETCH(QString, kind);
        QFETCH(double, period);
        std::vector<Seconds> stamps;
        std::vector<Seconds> truth;
        for (int frame = 0; frame < (kind == "doubled" ? 150 : 75); ++frame) {
            const double count = frame;
            const Seconds uneven = (count + (frame > 50 ? 0.4 * (count - 50) : 0)) / 30;
            truth.push_back(kind == "doubled"    ? std::floor(count / 2) / 30
                            : kind == "25 in 30" ? std::floor(count * 25 / 30) / 25
                            : kind == "30 in 24" ? std::floor((count + 0.5) * 30 / 24) / 30
                            : kind == "lost"     ? (count + (frame > 17 ? 1 : 0)) / 30
                            : kind == "uneven"   ? uneven
                                                 : count / 30);
            stamps.push_back(kind == "doubled"     ? count / 60
                             : kind == "30 in 24"  ? count / 24
                             : kind == "jittering" ? count / 30 + 0.008 * std::sin(2.3 * count)
                             : kind == "uneven"    ? uneven
                                                   : count / 30);
        }
        const FrameClock clock = FrameClock::of(stamps, std::array{trailAt(truth)});
        QVERIFY2(worstErrorOf(clock, truth) < 0.002, QByteArray::number(worstErrorOf(clock, truth)));
        QVERIFY(std::abs(clock.period / period - 1) < 0.01);
        QCOMPARE(clock.repeatedCount > 0, kind == "doubled" || kind == "25 in 30");
        QCOMPARE(clock.isEvenedOut, kind == "jittering" || kind == "lost" || kind.contains(" in "));
    }

    void repeatsThatCompressionHasShiftedAreFound()
    {
        std::vector<Seconds> stamps;
        Trail trail;
        for (int frame = 0; frame < 60; ++frame) {
            stamps.push_back(frame / 60.0);
            trail.emplace_back(Sighting{{6 * std::floor(frame / 2.0) + (frame % 6 == 3 ? 1 : 0), 50}});
        }
        QCOMPARE(FrameClock::of(stamps, std::array{trail}).repeatedCount, 30);
    }

    void smallBouncesAreNoRepeatedFrames()
    {
        // The ball drifts down the picture, and is often in nearly the same place before and after a top or an impact.
        std::size_t repeats = 0;
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Seconds> stamps;
            Trail trail;
            for (int frame = 0; frame < 90; ++frame) {
                const Seconds time = stamps.emplace_back(frame / 30.0);
                trail.emplace_back(Sighting{{5 * time, 2 * filmedDrop(0.6 + trial / 200.0)(time).y + 4 * time}});
            }
            repeats += FrameClock::of(stamps, std::array{trail}).repeatedCount;
        }
        QVERIFY2(repeats <= 2, QByteArray::number(repeats));
    }

    void impactsAreHeardAmongEchoesAndKnocks()
    {
        std::mt19937 random(1);
        for (const double ratio : {0.6, 0.75, 0.9}) {
            std::vector<float> sound = hiss(5, random);
            std::vector<Seconds> impacts = {0.7};
            for (Seconds flight = 0.6; impacts.size() < 6; flight *= ratio)
                impacts.push_back(impacts.back() + flight);
            double size = 0.5;
            for (const Seconds time : impacts) {
                addKnock(sound, time, size *= ratio);
                addKnock(sound, time + 0.023, size / 3);
            }
            for (const Seconds time : {0.25, 1.03, 4.4})
                addKnock(sound, time, 0.7);
            const std::vector<Seconds> heard = bouncesIn(sound);
            QCOMPARE(heard.size(), impacts.size());
            for (std::size_t index = 0; index < heard.size(); ++index)
                QVERIFY(std::abs(heard[index] - impacts[index]) < 0.001);
        }
    }

    void ticksAndRandomKnocksAreNoBall()
    {
        std::mt19937 random(2);
        for (int trial = 0; trial < 12; ++trial) {
            std::vector<float> sound = hiss(4, random);
            for (int knock = 0; knock < 8 + 2 * trial; ++knock)
                addKnock(sound, trial == 0 ? 0.2 + 0.4 * knock : static_cast<double>(random() % 4000) / 1000,
                         0.1 + static_cast<double>(random() % 100) / 200);
            QVERIFY2(bouncesIn(sound).empty(), QByteArray::number(trial));
        }
    }
};

QTEST_GUILESS_MAIN(TrackingTest)
#include "TrackingTest.moc"
