#pragma once

#include "physics/model/measurements/Findings.h"
#include "physics/model/measurements/Slowing.h"
#include "physics/model/run/Job.h"
#include "physics/model/scenario/Measurements.h"

#include <QCoreApplication>

#include <array>
#include <map>
#include <variant>

namespace carom {

constexpr double standardGravity = 9.81;

/// A drop in the same record as the one that was fitted.
struct OtherDrop {
    Range window; ///< In the table's time.
    Estimate restitution;
};

/// A ball that is dropped and bounces. Lengths are in the unit of the measurements.
struct FittedDrop {
    Seconds release = 0; ///< In the table's time.
    double floor = 0;
    double upward = 1; ///< −1 where the values grow downwards.
    Estimate height;
    /// With the release and the floor, these are the drop in a vacuum that suits all the flights with one e. The scene
    /// has no air, so it replays this one.
    double modelHeight = 0;
    double modelGravity = 0;
    double modelRestitution = 0;
    Estimate gravity;
    bool isGravityMeasured = false; ///< Else the scale is unknown, or g was assumed.
    bool showsDrag = false; ///< Whether the air's drag stands clear of the noise.
    std::vector<Estimate> bounces = {}; ///< Each bounce's own restitution.
    /// What those come from: the height of the drop and of each flight, or else the duration of each flight.
    std::vector<double> heights = {};
    std::vector<Seconds> flightTimes = {};
    /// Where heights show drag, they come from the speeds instead: just before each bounce, and just after it.
    std::vector<std::array<double, 2>> speeds = {};
    std::vector<OtherDrop> others = {};
};

/// Two carts that collide once. Lengths are in the unit of the measurements.
struct FittedCollision {
    Seconds time = 0; ///< In the table's time.
    Range contact = {}; ///< The times around it that were left out.
    std::array<double, 2> positions = {}; ///< At that time. So are the velocities.
    std::array<Estimate, 2> before = {};
    std::array<Estimate, 2> after = {};
    /// −1 if the second cart's positions grow the other way than the first's. Its velocities are turned round already.
    double secondDirection = 1;
    std::optional<Estimate> momentumKept = {}; ///< Not where the total momentum is too near zero to divide by.
    std::optional<Estimate> energyKept = {};
    std::optional<Balance> momentum = {}; ///< These two need the masses.
    std::optional<Balance> energy = {};
    std::array<Slowing, 2> slowing = {};
};

/// One body as a scene replays it. Lengths are in the unit of the measurements, and y points up.
struct ReplayedBody {
    Kilograms mass = 1;
    Vec2 velocity = {}; ///< Before the impact.
    Vec2 position = {}; ///< At the impact.
    Slowing slowing = {};
};

/// The one impact that a scene replays, for an experiment that needs no more of its fit to be staged.
struct ReplayedImpact {
    std::vector<ReplayedBody> bodies;
    Seconds time = 0; ///< In the table's time.
};

/// One of the runs of a table that has several.
struct FittedRun {
    QString name;
    Estimate restitution;
};

/// What a fit found.
struct Fit {
    Q_DECLARE_TR_FUNCTIONS(Fit)

public:
    FitRequest request;
    Range window; ///< The part of the record that is the experiment, in the table's time.
    std::size_t points = 0;
    double rms = 0; ///< Of the residuals: in the unit of the measurements, and for impacts in seconds.
    Estimate restitution; ///< Of the run that is on the chart.
    std::variant<FittedDrop, FittedCollision, ReplayedImpact> motion;
    QStringList notes = {}; ///< What was assumed, and what the user should check.
    Findings findings = {};
    std::vector<FittedRun> runs = {}; ///< Empty unless there are several.
    QString shownRun = {}; ///< The name of that one of them which is on the chart.

    /// Needs no starting values. Throws an InputError with the reason if the data is not that experiment.
    static Job<Fit> fitting(const Measurements& measurements, const FitRequest& request);
    /// The same, at once.
    static Fit of(const Measurements& measurements, const FitRequest& request);
    /// The first step of that job, which leaves out the other runs.
    static Fit ofFirstRun(const Measurements& measurements, const FitRequest& request);
    /// Its further steps, one for each of the other runs. `known` has the results of some of them, by their places.
    static Job<Fit> withOtherRuns(Fit first, const Measurements& measurements,
                                  const std::map<std::size_t, Estimate>& known = {});

    /// The fit that the measurements ask for. Nothing if they ask for none, or if it fails.
    static std::optional<Fit> asked(const Measurements& measurements);

    /// The mean of all the runs.
    Estimate restitutionOfAll() const;
    /// Whether there are several runs, and they are near enough to each other to be repeats of one experiment.
    bool hasRepeats() const;
    /// The answer: the e of all the runs if they are repeats, and otherwise that of the run on the chart.
    Estimate result() const { return hasRepeats() ? restitutionOfAll() : restitution; }

    /// Whether the air took so much that the scene, which has none, replays the drop with a lower e than the fit's.
    bool hasLossToAir() const;

    /// As `carom fit` prints it.
    QByteArray json() const;
};

/// Gives a fit of two tracked bodies its closing sentences. `onPositions` says what else holds for the chart.
void explainVelocities(Fit& fit, bool isInMetres, bool hasMasses, const QString& onPositions = {});

/// A tracker writes an exact zero while it has lost its marker. Those are the zeros that the values jump to and from.
/// Returns how many were removed.
std::size_t removeLostPoints(std::vector<Vec2>& points);

} // namespace carom
