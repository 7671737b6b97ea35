#pragma once

#include "ui/render/cards/CardVariables.h"
#include "ui/render/style/Theme.h"

#include <functional>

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
    /// With up to `guard` guard figures on each number. Nothing if a number is missing.
    std::optional<QString> numbers(const QString& pattern, int guard = 0) const;
    /// What a calculator makes of `numbers`.
    Components worked(const QString& pattern, int guard) const;
    /// Whether the working, given this many guard figures, comes to the number that is shown for this `[quantity]`.
    bool isShownFor(const QString& placeholder, const std::function<Components(int guard)>& working, int guard) const;
    /// The same for the working of a pattern.
    bool isShownFor(const QString& placeholder, const QString& pattern, int guard) const;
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
    QString number(const Reference& reference, const Components& value, int guard = 0) const;
    QString styled(const QString& tex, const Reference& reference) const;
    bool isHidden(const CardQuantity& quantity) const;
    bool shows(const CardQuantity& quantity, const QString& parameterKey) const;
    BallTag tagOf(const QString& ball) const;

    const CardVariables& m_variables;
    const FormulaInputs& m_inputs;
    const CardStyle& m_look;
};

} // namespace carom
