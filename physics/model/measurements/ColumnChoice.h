#pragma once

#include "physics/model/measurements/DataTable.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/Errors.h"

#include <QCoreApplication>

namespace carom {

/// The table has no times, so the caller should ask for a rate.
class MissingTime : public InputError {
public:
    using InputError::InputError;
};

using Columns = std::vector<std::size_t>;

/// Which columns of a table are wanted, and what they mean. Columns are given by their index in the table.
struct ColumnChoice {
    Q_DECLARE_TR_FUNCTIONS(ColumnChoice)

public:
    static constexpr Range allowedRate = {1e-3, 1e7};
    static constexpr Range allowedScale = {1e-9, 1e6}; ///< Metres per unit.

    /// Stands among the values for an optional role that has no column.
    static constexpr std::size_t noColumn = SIZE_MAX;

    Columns values = {}; ///< In the order of the experiment's roles.
    /// The time, or whatever else the values are plotted against. Without it and without a rate, each column takes
    /// the time of its own run.
    std::optional<std::size_t> argument = {};
    std::optional<double> rate = {}; ///< In rows or frames a second.
    std::optional<TableUnit> argumentUnit = {}; ///< In place of the header's.
    std::optional<TableUnit> valueUnit = {}; ///< In place of the headers'.
    std::vector<Columns> otherRuns = {}; ///< The values of each further run.

    /// The chosen points in SI units. What is assumed is added to `notes`. Throws an InputError for a bad cell, a time
    /// that runs backwards, or a missing time.
    Measurements extract(const DataTable& table, QStringList& notes) const;
    /// The same for a table with one trial in each row.
    Measurements extractTrials(const DataTable& table, const LabExperiment& experiment, QStringList& notes) const;

    /// Gives listed columns their roles, by the number of them.
    static Columns inRoles(const Columns& listed, const LabExperiment& experiment);
    /// Throws an InputError if the column has a bad cell.
    static const TableColumn& soundColumn(const DataTable& table, std::size_t index);
    /// Throws an InputError if the column's times run both ways.
    static void checkOrder(const DataTable& table, const TableColumn& column);

    /// By its header, with or without the unit, or by its number. Throws an InputError unless there is exactly one.
    static std::size_t find(const DataTable& table, const QString& headerOrNumber);
    static QString labelOf(const TableColumn& column);

private:
    std::vector<double> argumentsFor(const DataTable& table, std::size_t column, QStringList& notes) const;
};

} // namespace carom
