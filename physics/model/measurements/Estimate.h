#pragma once

#include <QString>

namespace carom {

/// A measured value with its standard uncertainty.
struct Estimate {
    double value = 0;
    double uncertainty = 0;
    /// No classroom measurement of e or of a speed is better than this, so data without noise gets no more places.
    int maxDecimals = 4;

    /// The decimal places that the uncertainty leaves meaningful: one figure of it, or two if that would be a 1.
    int decimals() const;
    /// To those places. The uncertainty is rounded up.
    Estimate rounded() const;
    /// Such as "0.781 ± 0.004", in the user's locale.
    QString text() const;
};

double roundToDecimals(double value, int decimals);
/// With the locale's decimal mark and a true minus sign.
QString formatFixed(double value, int decimals);

} // namespace carom
