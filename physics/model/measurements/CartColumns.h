#pragma once

#include "physics/model/measurements/ColumnChoice.h"
#include "physics/model/measurements/Fit.h"

namespace carom {

/// What a table says about two carts beyond their two columns: the run, the body and the axis of each, and the carts'
/// motion along the other axes.
class CartColumns {
    Q_DECLARE_TR_FUNCTIONS(CartColumns)

public:
    /// The pairs of these columns that may be two carts, with the likeliest first. If there is none, the first two.
    static std::vector<std::vector<std::size_t>> pairsAmong(const DataTable& table,
                                                            const std::vector<std::size_t>& columns);

    /// `Fit::of` for two carts that `choice` took from the table. They are refused too if their columns are of
    /// different runs or axes, or if the other axes show a glancing collision.
    static Fit checkedFit(const DataTable& table, const ColumnChoice& choice, const Measurements& measurements,
                          const FitRequest& request);

private:
    /// Why the two cannot be carts that collide, or an empty text if they can.
    static QString mismatchOf(const DataTable& table, std::size_t first, std::size_t second);
    static void checkHeadOn(const DataTable& table, const ColumnChoice& choice, Fit& fit);
};

} // namespace carom
