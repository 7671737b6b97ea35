#pragma once

#include "ui/render/cards/CardVariables.h"
#include "ui/render/style/Theme.h"

namespace carom {

/// The colours and the highlight of a card. Without a theme its TeX has no colours, and is fit to paste into a
/// document.
struct CardStyle {
    std::optional<Theme> theme = {};
    QString highlightedParameter = {};
};

/// Turns a pattern such as `[m:A] * [v:A]` into TeX, with symbols or with their numbers.
class Substitution {
public:
    /// Keeps all three by reference.
    Substitution(const CardVariables& variables, const FormulaInputs& inputs, const CardStyle& look);

    QString symbols(const QString& pattern) const;
    /// Nothing if a number is missing.
    std::optional<QString> numbers(const QString& pattern) const;
    /// The number of one `[quantity]`, with its unit; bold if it is an answer.
    std::optional<QString> valueWithUnit(const QString& placeholder, bool isAnswer) const;

private:
    struct Reference {
        CardQuantity quantity;
        QString ball;
        QString prime;
    };

    static Reference resolve(QStringView placeholder);
    Components valueOf(const Reference& reference) const;
    QString symbol(const Reference& reference) const;
    QString number(const Reference& reference, const Components& value) const;
    QString styled(const QString& tex, const Reference& reference) const;
    bool isHidden(const CardQuantity& quantity) const;
    bool shows(const CardQuantity& quantity, const QString& parameterKey) const;
    BallTag tagOf(const QString& ball) const;

    const CardVariables& m_variables;
    const FormulaInputs& m_inputs;
    const CardStyle& m_look;
};

} // namespace carom
