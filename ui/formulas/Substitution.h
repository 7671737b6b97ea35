#pragma once

#include "ui/formulas/Facts.h"
#include "ui/style/Theme.h"

namespace carom {

/// The colours and the highlight of a card. Without a theme its TeX has no colours, and is fit to paste into a
/// document.
struct CardLook {
    std::optional<Theme> theme = {};
    QString litParameter = {};
};

/// Turns a pattern such as `[m:A] * [v:A]` into TeX, with symbols or with their numbers.
class Substitution {
public:
    /// Keeps all three by reference.
    Substitution(const Facts& facts, const Working& working, const CardLook& look);

    QString symbols(const QString& pattern) const;
    /// Nothing if a number is missing.
    std::optional<QString> numbers(const QString& pattern) const;
    /// The number of one `[quantity]`, with its unit; bold if it is an answer.
    std::optional<QString> measured(const QString& placeholder, bool isAnswer) const;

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
    QString dressed(const QString& tex, const Reference& reference) const;
    bool isHidden(const CardQuantity& quantity) const;
    bool shows(const CardQuantity& quantity, const QString& parameterKey) const;
    BallTag tagOf(const QString& ball) const;

    const Facts& m_facts;
    const Working& m_working;
    const CardLook& m_look;
};

} // namespace carom
