#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"

namespace carom {

/// What a table says about two carts beyond their two columns: the run, the body and the axis of each, and the carts'
/// motion along the other axes.
class CartColumns {
    Q_DECLARE_TR_FUNCTIONS(CartColumns)

public:
    /// The pairs of columns that may be two carts, with the likeliest first. If there is none, the first two positions.
    static std::vector<Columns> pairsIn(const DataTable& table);
    /// The chosen positions, measured along the track if the table's other axes show that it lies askew.
    static Measurements alongTrack(const DataTable& table, const ColumnChoice& choice, QStringList& notes);

    /// Throws an InputError if the columns are of different runs or axes.
    static void checkPair(const DataTable& table, const ColumnChoice& choice);
    /// Throws an InputError if the other axes show a glancing collision.
    static void checkHeadOn(const DataTable& table, const ColumnChoice& choice, const Fit& fit);

private:
    /// Why the two cannot be carts that collide, or an empty text if they can.
    static QString mismatchOf(const DataTable& table, std::size_t first, std::size_t second);
};

} // namespace carom
