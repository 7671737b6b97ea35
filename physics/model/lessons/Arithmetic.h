#pragma once

#include <QCoreApplication>
#include <QMap>

namespace carom {

using NamedValues = QMap<QString, double>;

/// Works out a formula as a teacher types it, such as `m*u / (m + M)` or `√(2 × g × h)`. Angles are in degrees.
class Arithmetic {
    Q_DECLARE_TR_FUNCTIONS(Arithmetic)

public:
    /// This also bounds the depth of the recursion.
    static constexpr qsizetype maxLength = 200;

    /// Throws an InputError if the text is no formula, or has an unknown name. The result may not be finite.
    static double evaluate(const QString& formula, const NamedValues& values = {});
    /// Whether a formula can refer to a value by this name.
    static bool isName(const QString& text);

private:
    Arithmetic(const QString& formula, const NamedValues& values);

    double sum();
    double product();
    double signedPower();
    double operand();
    double namedOperand();
    /// Passes over spaces, and then over the next character if it is one of these.
    bool accept(QStringView characters);
    [[noreturn]] void refuse() const;

    const QString& m_formula;
    const NamedValues& m_values;
    qsizetype m_position = 0;
};

} // namespace carom
