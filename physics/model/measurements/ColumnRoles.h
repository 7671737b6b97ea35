#pragma once

#include "physics/model/measurements/DataTable.h"

class QRegularExpression;

namespace carom {

// What a column is likely to hold, judged by its header and its numbers. Columns are given by their index in the table.

/// Its values without the gaps. There is at least one.
std::vector<double> numbersOf(const TableColumn& column);

/// Matches any of the words where it stands by itself in a name. Digits and underscores part words, as in x_1.
QRegularExpression anyWord(const char* words);
/// The name without the object or run before it, which may hold any word.
QString ownName(const TableColumn& column);
/// That name without its digits, which repeats of a column share.
QString stemOf(const TableColumn& column);

/// The numbers 1, 2, 3 … or 0, 1, 2 … of the rows.
bool isCounter(const TableColumn& column);
/// Its name says that it was worked out from other columns, as a mean, a ratio or an uncertainty is.
bool isNamedAsWorkedOut(const TableColumn& column);
bool isNamedAsMean(const TableColumn& column);
/// The rows follow a motion at even steps of time, and so are no separate trials.
bool isRecordOfMotion(const DataTable& table);
bool isNamedAsTime(const TableColumn& column);
bool isNamedAsInterval(const TableColumn& column);
/// It has no unit, and its name is that of a height, a speed or an energy, which shrink from bounce to bounce too.
bool isNamedAsOtherThanTime(const TableColumn& column);
/// For a column in the place of a time: it gives the step from each row to the next.
bool holdsIntervals(const TableColumn& column);
/// For a column of impacts: it gives the time between them, and not the time of each.
bool holdsFlightTimes(const TableColumn& column);

/// The times of the run that a column belongs to: the nearest to its left, or else to its right.
std::optional<std::size_t> timeColumnFor(const DataTable& table, std::size_t column);
std::optional<std::size_t> frameColumnFor(const DataTable& table, std::size_t column);

/// Each of these lists columns with the likeliest first.
std::vector<std::size_t> valueColumns(const DataTable& table);
std::vector<std::size_t> heightColumns(const DataTable& table);
std::vector<std::size_t> positionColumns(const DataTable& table);
std::vector<std::size_t> impactColumns(const DataTable& table);

} // namespace carom
