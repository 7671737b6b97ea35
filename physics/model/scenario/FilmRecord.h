#pragma once

#include "physics/core/Units.h"
#include "physics/core/Vector.h"

#include <QCoreApplication>

#include <algorithm>
#include <optional>
#include <vector>

namespace carom {

/// The times of one frame may differ by this much where they have been rounded.
constexpr Seconds sameFrameTolerance = 1e-4;

/// A place in a film, as a player shows it: its time, and pixels from the top left corner of the picture.
struct FilmMark {
    Seconds time = 0;
    Vec2 position;

    friend bool operator==(const FilmMark&, const FilmMark&) = default;
};

/// A body in one frame.
struct FilmPoint {
    FilmMark seen;
    Seconds taken = 0; ///< When the frame was really taken, at the pace of a player.
    Vec2 steady; ///< Where it would be in the picture if the camera had stood still.

    friend bool operator==(const FilmPoint&, const FilmPoint&) = default;
};

struct FilmBody {
    FilmMark click; ///< The user's, or where Carom found the body by itself.
    std::vector<FilmMark> corrections = {};
    std::vector<Seconds> deleted = {}; ///< The times of the frames whose points the user has removed.
    std::vector<FilmPoint> points = {}; ///< In order of time.
    double radius = 0; ///< In pixels, across it.
    Vec2 halfSize = {}; ///< Of the box around it.

    /// The point that is nearest in a player's time. There must be one.
    const FilmPoint& nearest(Seconds time) const;
    /// Null if the body has no point in the frame of that time.
    const FilmPoint* pointAt(Seconds time) const;
    /// The most that it reaches from its centre.
    double reach() const { return std::max({halfSize.x, halfSize.y, radius}); }
    bool isRound() const { return reach() < 1.4 * radius; }
    /// Whether a circle was found on its edge. Only then is its box the square around that circle.
    bool hasRoundEdge() const { return halfSize == Vec2{radius, radius}; }

    /// Notes where the body really is in a frame. The points follow once it is tracked again.
    void correct(const FilmMark& mark);
    void remove(Seconds time);

    friend bool operator==(const FilmBody&, const FilmBody&) = default;
};

/// How a camera has distorted a ball's heights. It shows the height h as floor + scale × h / (1 − convergence × h), in
/// pixels along the fall. The floor and the scale change as the ball comes nearer or moves away.
struct FilmPerspective {
    struct Knot {
        Seconds taken = 0;
        double floor = 0;
        double scale = 1;

        friend bool operator==(const Knot&, const Knot&) = default;
    };

    /// At the start, at each impact and at the end, with straight lines between. Without any, nothing is distorted.
    std::vector<Knot> knots = {};
    double convergence = 0;
    double doubt = 0; ///< The standard uncertainty of e that the correction brings.

    /// A corrected value is h above the floor of the first knot.
    double corrected(Seconds taken, double seen) const;
    double distorted(Seconds taken, double corrected) const;

    friend bool operator==(const FilmPerspective&, const FilmPerspective&) = default;

private:
    Knot at(Seconds taken) const;
};

/// What a scenario keeps of the film or the sound that its measurements come from. It holds no picture and no sound.
struct FilmRecord {
    Q_DECLARE_TR_FUNCTIONS(FilmRecord)

public:
    static constexpr Seconds maxDuration = 600;
    static constexpr int maxSide = 8192; ///< In pixels.

    QString path = {}; ///< Absolute, except in a saved file. It is empty in an exported picture.
    std::vector<Seconds> impacts = {}; ///< The marks on a sound, in order. A record with these has no bodies.

    Vec2 size = {}; ///< Of the picture, in pixels.
    std::vector<FilmBody> bodies = {};
    Seconds period = 0; ///< From one new picture to the next, at the pace of a player.
    /// For each measured series, the unit vector in the picture along which it grows.
    std::vector<Vec2> axes = {};

    std::optional<double> rate = {}; ///< The true frames a second, if the user has given them.
    std::optional<double> metresPerPixel = {};
    std::vector<Vec2> scaleLine = {}; ///< The two ends of the line that gave the scale, if one did.
    /// What a drop has shown in the place of either.
    std::optional<double> rateFromGravity = {};
    std::optional<double> metresPerPixelFromGravity = {};

    FilmPerspective perspective = {};
    /// The standard uncertainty of e from errors that neighbouring frames share, which no scatter of the points shows.
    double trackingDoubt = 0;

    bool hasUnusedBounces = false;
    bool hasRepeatedFrames = false;
    bool hasUnevenStamps = false;
    bool isCutOff = false;
    bool isShown = true; ///< In the scene, in the place of the model's own picture.

    bool isOfSound() const { return bodies.empty(); }
    /// The seconds that really pass in one of a player.
    double pace() const;
    /// The time of the point in the measured series.
    Seconds timeOf(const FilmPoint& point) const { return point.taken * pace(); }
    /// The body that a measured series belongs to.
    std::size_t bodyOf(std::size_t series) const { return series * bodies.size() / axes.size(); }
    /// Where a point is in the steady picture, along a series' axis. It counts from the bottom left corner, or from the
    /// opposite edge where the series grows downwards or to the left.
    double pixelsAlong(std::size_t series, const FilmPoint& point) const;
    /// What the measured series has for the point: the same, corrected for perspective, and in metres if they are
    /// known.
    double valueOf(std::size_t series, const FilmPoint& point) const;
    /// What was assumed.
    QStringList notes() const;

    friend bool operator==(const FilmRecord&, const FilmRecord&) = default;
};

struct Measurements;

/// What the source of some measurements knows of their errors, beyond what their scatter shows. A table knows nothing.
struct SourceErrors {
    double ofRestitution = 0; ///< A standard uncertainty.
    /// By about this much, positions may be off for many points in a row. It is in the unit of the measurements.
    double lasting = 0;

    static SourceErrors of(const Measurements& measurements);
};

} // namespace carom
