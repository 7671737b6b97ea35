#pragma once

#include "physics/model/measurements/DataTable.h"

namespace carom {

// What a column is likely to hold, judged by its header and its numbers. Columns are given by their index in the table.

/// Its values without the gaps. There is at least one.
std::vector<double> numbersOf(const TableColumn& column);

bool isNamedAsTime(const TableColumn& column);
bool isNamedAsInterval(const TableColumn& column);
/// It has no unit, and its name is that of a height, a speed or an energy, which shrink from bounce to bounce too.
bool isNamedAsOtherThanTime(const TableColumn& column);
/// For a column in the place of a time: it gives the step from each row to the next.
bool holdsIntervals(const TableColumn& column);
/// For a column of impacts: it gives the time between them, and not the time of each.
bool holdsFlightTimes(const TableColumn& column);
/// It is one of "Interval 1", "Interval 2" and so on, and the values shrink along each row, as those of one drop do.
bool hasDropsInRows(const DataTable& table, const TableColumn& column);

/// The times of the run that a column belongs to: the nearest to its left, or else to its right.
std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column);
std::optional<std::size_t> frameColumnFor(const DataTable& table, std::size_t column);

/// Each of these lists columns with the likeliest first.
std::vector<std::size_t> valueColumns(const DataTable& table);
std::vector<std::size_t> heightColumns(const DataTable& table);
std::vector<std::size_t> positionColumns(const DataTable& table);
std::vector<std::size_t> impactColumns(const DataTable& table);

} // namespace carom
