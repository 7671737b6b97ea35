#include "ui/render/cards/PatternValue.h"

#include "physics/model/series/Statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace carom {
namespace {

/// NaN unless the value is a plain number.
double scalarOf(const Components& value)
{
    return value.size() == 1 ? value[0] : qQNaN();
}

/// Of two vectors, the scalar product.
Components productOf(Components first, Components second)
{
    if (first.size() > 1 && first.size() == second.size())
        return {std::inner_product(first.begin(), first.end(), second.begin(), 0.0)};
    if (first.size() == 1)
        std::swap(first, second);
    for (double& component : first)
        component *= scalarOf(second);
    return first;
}

/// A parser by recursive descent, which gives NaN for whatever it does not know.
class PatternCalculator {
public:
    PatternCalculator(QStringView pattern, const OperandSource& operand)
        : m_rest(pattern)
        , m_operand(operand)
    {
    }

    bool isDone() const { return m_rest.trimmed().isEmpty(); }

    Components sum()
    {
        Components total = product();
        for (;;) {
            if (take(u"+"))
                total = sumOf(total, product());
            else if (take(u"-"))
                total = sumOf(total, productOf(product(), {-1}));
            else
                return total;
        }
    }

private:
    bool take(QStringView token)
    {
        m_rest = m_rest.trimmed();
        const bool isNext = m_rest.startsWith(token);
        m_rest = m_rest.mid(isNext ? token.size() : 0);
        return isNext;
    }

    Components sumUntil(QStringView closing)
    {
        const Components value = sum();
        return take(closing) ? value : Components{qQNaN()};
    }

    Components product()
    {
        Components value = power();
        for (;;) {
            if (take(u"*") || take(u"\\cdot"))
                value = productOf(value, power());
            else if (take(u"/"))
                value = productOf(value, {1 / scalarOf(power())});
            else
                return value;
        }
    }

    Components power()
    {
        if (take(u"-"))
            return productOf(power(), {-1});
        const Components base = primary();
        return take(u"^") ? Components{std::pow(scalarOf(base), scalarOf(primary()))} : base;
    }

    Components primary()
    {
        if (take(u"{"))
            return sumUntil(u"}");
        if (take(u"(") || take(u"\\left("))
            return closed(sum());
        if (take(u"\\left|")) {
            const Components value = sumUntil(u"\\right|");
            return {std::sqrt(scalarOf(productOf(value, value)))};
        }
        if (take(u"\\frac") || take(u"\\tfrac")) {
            const Components numerator = primary();
            return productOf(numerator, {1 / scalarOf(primary())});
        }
        if (m_rest.startsWith(u'[')) {
            const QStringView placeholder = m_rest.first(m_rest.indexOf(u']') + 1);
            m_rest = m_rest.mid(placeholder.size());
            return m_operand(placeholder);
        }
        return {m_rest.startsWith(u'\\') ? function() : constant()};
    }

    Components closed(const Components& value) { return take(u")") || take(u"\\right)") ? value : Components{qQNaN()}; }

    double function()
    {
        if (take(u"\\pi"))
            return std::numbers::pi;
        if (take(u"\\sqrt"))
            return std::sqrt(scalarOf(primary()));
        if (take(u"\\exp"))
            return std::exp(scalarOf(primary()));
        if (take(u"\\ln"))
            return std::log(scalarOf(primary()));
        if (take(u"\\arctan"))
            return toDegrees(std::atan(scalarOf(primary())));
        const bool isLeast = take(u"\\min");
        if (!(isLeast || take(u"\\max")) || !(take(u"(") || take(u"\\left(")))
            return qQNaN();
        const double first = scalarOf(sumUntil(u";\\;"));
        const double second = scalarOf(closed(sum()));
        return isLeast ? std::min(first, second) : std::max(first, second);
    }

    double constant()
    {
        const auto isOfNumber = [](QChar character) { return character.isDigit() || character == u'.'; };
        const QStringView digits(m_rest.begin(), std::find_if_not(m_rest.begin(), m_rest.end(), isOfNumber));
        m_rest = m_rest.mid(digits.size());
        return digits.isEmpty() ? qQNaN() : digits.toDouble();
    }

    QStringView m_rest;
    const OperandSource& m_operand;
};

} // namespace

Components valueOfPattern(QStringView pattern, const OperandSource& operand)
{
    PatternCalculator calculator(pattern, operand);
    const Components value = calculator.sum();
    return calculator.isDone() ? value : Components();
}

Components sumOf(Components first, const Components& second)
{
    if (first.size() != second.size())
        return {};
    for (qsizetype index = 0; index < first.size(); ++index)
        first[index] = withoutResidue(first[index] + second[index], std::abs(first[index]));
    return first;
}

} // namespace carom
