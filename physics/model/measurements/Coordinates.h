#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Samples.h"

namespace carom {

/// A column's name, parted into its axis and the rest: "red X", "x_1", "mass A: y", "xB", "posZ".
struct CoordinateName {
    QChar axis; ///< x, y or z, or null.
    QString body;

    static CoordinateName of(const TableColumn& column);
};

/// The same body's column for another axis. Where names repeat, a body's x stands before its y and z.
std::optional<std::size_t> otherAxisOf(const DataTable& table, std::size_t column, QChar axis);

/// A body's positions, at the times for which all its coordinates were measured.
struct MeasuredPath {
    std::vector<Seconds> times;
    std::vector<Vec3> positions;

    /// From up to three coordinates. Points that a tracker had lost are left out.
    static MeasuredPath of(const std::vector<std::vector<Vec2>>& coordinates);
    /// With the chosen column as its x, and with the other axes that the table has for that body. It is empty if the
    /// table has none.
    static MeasuredPath around(const DataTable& table, ColumnChoice choice, std::size_t column);

    std::vector<Vec2> along(Vec3 direction) const;
};

/// The line along which some vectors mostly lie.
struct PrincipalAxis {
    Vec3 direction = {1, 0, 0}; ///< A unit vector whose x is not negative.
    double share = 0; ///< Of the vectors' squares, that lies along it.

    /// A few wild vectors must not decide, so none counts as longer than this share of them are. It is below 1.
    static PrincipalAxis of(std::span<const Vec3> vectors, double trustedShare);
};

/// The direction of that axis. Nothing if the vectors share no line.
std::optional<Vec3> commonDirection(std::span<const Vec3> vectors);

/// Replaces the series by the paths' components along the direction, and notes that, unless it nearly is their own
/// axis.
void projectSeries(Measurements& measurements, std::span<const MeasuredPath> paths, std::optional<Vec3> direction,
                   QStringList& notes);

} // namespace carom
