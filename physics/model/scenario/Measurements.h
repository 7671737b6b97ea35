#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"
#include "physics/core/Vector.h"
#include "physics/model/scenario/LabExperiment.h"

#include <QMap>
#include <QString>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace carom {

/// A table with more rows than this is refused.
constexpr qsizetype maxMeasuredPoints = 1'000'000;
/// More series than this cannot be told apart on the chart.
constexpr qsizetype maxMeasuredSeries = 10;
/// A table's further runs are fitted up to this number.
constexpr qsizetype maxOtherRuns = 50;
/// Within this, sums of squares of measured values stay far from the end of a double.
constexpr double maxMeasuredValue = 1e15;

/// The points of one column, in order of their argument. Copies share them, because every undo step holds a scenario.
class MeasuredPoints {
public:
    explicit MeasuredPoints(std::vector<Vec2> points = {});

    const std::vector<Vec2>& all() const { return *m_points; }

    friend bool operator==(const MeasuredPoints& a, const MeasuredPoints& b)
    {
        return a.m_points == b.m_points || a.all() == b.all();
    }

private:
    std::shared_ptr<const std::vector<Vec2>> m_points;
};

/// Takes a measured position into the scene's frame: (value − zero) × scale, in metres.
struct Calibration {
    double zero = 0;
    double scale = 1; ///< Negative for an axis that points the other way.

    Metres operator()(double value) const { return (value - zero) * scale; }

    friend bool operator==(const Calibration&, const Calibration&) = default;
};

struct MeasuredSeries {
    QString label; ///< The user's own text.
    QString unit; ///< SI where the table's unit is known; else as the table gives it, or empty.
    MeasuredPoints points;
    std::optional<Calibration> calibration = {};
    /// In a table of trials, the key of its `ColumnRole`. A point's first coordinate is then the number of its trial.
    QString role = {};
    QString tableUnit = {}; ///< The unit in which trials were written down, and in which they are shown.

    QString shownUnit() const { return calibration ? QStringLiteral("m") : unit; }

    double shownValue(double value) const { return calibration ? (*calibration)(value) : value; }

    friend bool operator==(const MeasuredSeries&, const MeasuredSeries&) = default;
};

/// Which experiment the measurements are fitted as. The results follow from this and the points, and are not stored.
struct FitRequest {
    const LabExperiment* experiment = &labExperiment("bounce"); ///< Never null.
    /// The fit looks for the experiment between these times of the table.
    std::optional<Seconds> from = {};
    std::optional<Seconds> to = {};
    std::vector<Kilograms> masses = {}; ///< Of the bodies in their order, or none.

    friend bool operator==(const FitRequest&, const FitRequest&) = default;
};

/// The table that measurements were taken from, which is kept so that it can be corrected.
struct SourceTable {
    QByteArray text = {}; ///< In UTF-8. It is empty if the table is not kept.
    /// What the user chose in place of Carom's guess, by the key of a role or by the name of a field.
    QMap<QString, QString> choices = {};

    friend bool operator==(const SourceTable&, const SourceTable&) = default;
};

struct FilmRecord;

/// The film or the sound that measurements come from, if any. Copies share it, as they share the points.
class SharedFilm {
public:
    SharedFilm() = default;
    explicit SharedFilm(FilmRecord record);

    /// Null if there is none.
    const FilmRecord* get() const { return m_record.get(); }
    /// The same with another path, which `change` makes from the present one. An empty path stays empty.
    SharedFilm withPath(const std::function<QString(const QString&)>& change) const;

    friend bool operator==(const SharedFilm& a, const SharedFilm& b);

private:
    std::shared_ptr<const FilmRecord> m_record;
};

/// A class's own data, which the chart draws as dots.
struct Measurements {
    std::vector<MeasuredSeries> series = {};
    /// The unit of the points' first coordinate. With any but seconds, they belong on a result plot.
    QString argumentUnit = QStringLiteral("s");
    Seconds shift = 0; ///< Added to the table's times to give the run's.
    std::optional<FitRequest> fit = {};
    bool showsResiduals = false;
    /// Further runs of the same experiment, with the same series each. They are fitted, and not drawn.
    std::vector<std::vector<MeasuredSeries>> otherRuns = {};
    SourceTable table = {};
    bool showsModelCurves = false; ///< In place of the plot of the trials.
    SharedFilm film = {};

    /// What was assumed in getting the points from their source.
    QStringList sourceNotes() const;
    bool isEmpty() const { return series.empty(); }
    bool areTrials() const { return !isEmpty() && !series.front().role.isEmpty(); }
    /// Whether the scenario was built to replay them.
    bool isReplayed() const { return areTrials() || (!isEmpty() && series.front().calibration); }
    bool isAgainstTime() const { return argumentUnit == u"s"; }

    friend bool operator==(const Measurements&, const Measurements&) = default;
};

} // namespace carom
