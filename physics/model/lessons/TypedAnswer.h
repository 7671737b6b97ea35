#pragma once

#include <QCoreApplication>

#include <optional>

namespace carom {

/// Reads a number as a student writes it: "1,25", "−0.4 m/s", "v = 125 cm/s" or "3 × 10^2 J".
class TypedAnswer {
    Q_DECLARE_TR_FUNCTIONS(TypedAnswer)

public:
    /// The value in `unit`. Throws an InputError if the text is no number, or has a unit of another kind.
    /// "1,250" is read as the window's language means it, unless its other meaning is of the size of `expected`.
    static double read(const QString& text, const QString& unit, std::optional<double> expected = {});

private:
    static double conversionFactor(const QString& typed, const QString& wanted);
};

} // namespace carom
