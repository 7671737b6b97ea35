#include "physics/model/lessons/Arithmetic.h"

#include "physics/core/Units.h"
#include "physics/model/text/Errors.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace carom {
namespace {

using UnaryFunction = double (*)(double);

const QMap<QString, UnaryFunction>& functionsByName()
{
    static const QMap<QString, UnaryFunction> functions = {
        {"sqrt", [](double x) { return std::sqrt(x); }},
        {"abs", [](double x) { return std::abs(x); }},
        {"sin", [](double x) { return std::sin(toRadians(x)); }},
        {"cos", [](double x) { return std::cos(toRadians(x)); }},
        {"tan", [](double x) { return std::tan(toRadians(x)); }},
        {"asin", [](double x) { return toDegrees(std::asin(x)); }},
        {"acos", [](double x) { return toDegrees(std::acos(x)); }},
        {"atan", [](double x) { return toDegrees(std::atan(x)); }},
    };
    return functions;
}

QString tokenAt(const QRegularExpression& pattern, const QString& text, qsizetype position)
{
    return pattern.match(text, position, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .captured();
}

QString nameAt(const QString& text, qsizetype position)
{
    static const QRegularExpression name(QStringLiteral(R"(\p{L}[\p{L}0-9_]*)"));
    return tokenAt(name, text, position);
}

bool isPi(const QString& name)
{
    return name == u"pi" || name == u"π";
}

} // namespace

Arithmetic::Arithmetic(const QString& formula, const NamedValues& values)
    : m_formula(formula)
    , m_values(values)
{
}

double Arithmetic::evaluate(const QString& formula, const NamedValues& values)
{
    if (formula.size() > maxLength)
        throw InputError(tr("A formula can have at most %1 characters.").arg(maxLength));
    Arithmetic parser(formula, values);
    const double value = parser.sum();
    if (parser.m_position < formula.size())
        parser.refuse();
    return value;
}

bool Arithmetic::isName(const QString& text)
{
    return !text.isEmpty() && nameAt(text, 0) == text && !isPi(text) && !functionsByName().contains(text);
}

double Arithmetic::sum()
{
    for (double value = product();;) {
        if (accept(u"+"))
            value += product();
        else if (accept(u"-−–"))
            value -= product();
        else
            return value;
    }
}

double Arithmetic::product()
{
    for (double value = signedPower();;) {
        if (accept(u"*×·"))
            value *= signedPower();
        else if (accept(u"/÷"))
            value /= signedPower();
        else
            return value;
    }
}

double Arithmetic::signedPower()
{
    if (accept(u"-−–"))
        return -signedPower();
    const double base = operand();
    if (accept(u"²"))
        return base * base;
    return accept(u"^") ? std::pow(base, signedPower()) : base;
}

double Arithmetic::operand()
{
    if (accept(u"½"))
        return 0.5;
    if (accept(u"√"))
        return std::sqrt(operand());
    if (accept(u"(")) {
        const double value = sum();
        if (!accept(u")"))
            refuse();
        return value;
    }
    static const QRegularExpression number(QStringLiteral(R"((\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?)"));
    QString digits = tokenAt(number, m_formula, m_position);
    m_position += digits.size();
    return digits.isEmpty() ? namedOperand() : digits.replace(u',', u'.').toDouble();
}

double Arithmetic::namedOperand()
{
    const QString name = nameAt(m_formula, m_position);
    if (name.isEmpty())
        refuse();
    m_position += name.size();
    if (const UnaryFunction function = functionsByName().value(name))
        return function(operand());
    if (isPi(name))
        return std::numbers::pi;
    if (!m_values.contains(name))
        throw InputError(tr("“%1” is not the name of a number above this one.").arg(name));
    return m_values[name];
}

bool Arithmetic::accept(QStringView characters)
{
    while (m_position < m_formula.size() && m_formula[m_position].isSpace())
        ++m_position;
    const bool isThere = m_position < m_formula.size() && characters.contains(m_formula[m_position]);
    m_position += isThere ? 1 : 0;
    return isThere;
}

void Arithmetic::refuse() const
{
    if (m_position >= m_formula.size())
        throw InputError(tr("The formula “%1” is not complete.").arg(m_formula));
    throw InputError(
        tr("The formula cannot be read from “%1” on. Write it like m*u / (m + M).").arg(m_formula.mid(m_position)));
}

} // namespace carom
