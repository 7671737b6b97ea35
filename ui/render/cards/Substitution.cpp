#include "ui/render/cards/Substitution.h"

#include "physics/model/text/GuardFigures.h"
#include "physics/model/text/Translate.h"
#include "ui/render/cards/CardSymbols.h"
#include "ui/render/cards/PatternValue.h"
#include "ui/render/math/PlainText.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace carom {
namespace {

constexpr int maxNameLength = 7;
/// One letter can carry any number of accents, which would tower over the line.
constexpr qsizetype maxGraphemeLength = 4;

/// A user's name for a ball, short enough for a subscript and with nothing that steers the text's layout.
QString subscriptName(QString name)
{
    name = name.left(maxNameLength * 2 * maxGraphemeLength).simplified();
    name.removeIf([](QChar c) { return c.category() == QChar::Other_Control || c.category() == QChar::Other_Format; });
    QStringList letters;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position())
        letters.append(name.mid(start, std::min(finder.position() - start, maxGraphemeLength)));
    if (letters.size() <= maxNameLength)
        return letters.join(QString());
    // Names often differ only in a number at their end.
    return letters.first(maxNameLength - 2).join(QString()) + u'…' + letters.last();
}

/// The braces keep TeX from spacing a decimal comma as punctuation.
QString texOfDecimalMark()
{
    return QLocale().decimalPoint().replace(u',', QStringLiteral("{,}"));
}

QString texOfNumber(double value, int figures)
{
    if (value == 0)
        return QStringLiteral("0");
    RoundedValue rounded = roundValue(value, figures);
    rounded.mantissa.replace(u'−', u'-').replace(QLocale().decimalPoint(), texOfDecimalMark());
    if (rounded.exponent == 0)
        return rounded.mantissa;
    return rounded.mantissa + "{\\times}10^{" + QString::number(rounded.exponent) + u'}';
}

/// Turns `\mathbf{v}` into a plain `v`.
QString withoutBoldVectors(QString tex)
{
    static const QRegularExpression bold(QStringLiteral(R"(\\mathbf\{(\w)\})"));
    return tex.replace(bold, QStringLiteral("{\\1}"));
}

/// Whether a number would be misread between the pattern's text `before` and `after` it.
bool needsBrackets(const QString& number, QStringView before, QStringView after)
{
    before = before.trimmed();
    const bool isRaised = after.startsWith(u'^');
    const bool opensAGroup = before.isEmpty() || QStringView(u"({|,;").contains(before.back());
    if (number.startsWith(u'-') && (isRaised || !opensAGroup))
        return true;
    return number.contains(u'^') && (isRaised || before.endsWith(u'/'));
}

/// Rewrites a pattern in one pass, so that nothing that is put in is read again. `replace` gets a placeholder and the
/// text on either side of it.
template <typename Replace>
QString rewritten(QStringView pattern, QStringView product, Replace replace)
{
    QString tex;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == u'[') {
            const qsizetype end = std::max(at, pattern.indexOf(u']', at)) + 1;
            tex += replace(pattern.mid(at, end - at), pattern.first(at), pattern.mid(end));
            at = end - 1;
        } else if (pattern[at] == u'.' && at > 0 && pattern[at - 1].isDigit()) {
            tex += texOfDecimalMark();
        } else {
            tex += pattern[at] == u'*' ? product : pattern.mid(at, 1);
        }
    }
    return tex;
}

} // namespace

Substitution::Substitution(const CardVariables& variables, const FormulaInputs& inputs, const CardStyle& look)
    : m_variables(variables)
    , m_inputs(inputs)
    , m_look(look)
{
}

QString Substitution::symbols(const QString& pattern) const
{
    return rewritten(
        m_inputs.usesSchoolNotation ? withoutBoldVectors(pattern) : pattern, u"\\,",
        [this](QStringView placeholder, QStringView, QStringView) { return symbol(resolve(placeholder)); });
}

std::optional<QString> Substitution::numbers(const QString& pattern, int guard) const
{
    bool isComplete = true;
    const QString tex =
        rewritten(pattern, u"\\cdot ", [&](QStringView placeholder, QStringView before, QStringView after) {
            const Reference reference = resolve(placeholder);
            const Components value = valueOf(reference);
            isComplete = isComplete && !value.isEmpty();
            const QString digits = isComplete ? number(reference, value, guard) : QString();
            const bool isBracketed = value.size() == 1 && needsBrackets(digits, before, after);
            return isBracketed ? u'(' + styled(digits, reference) + u')' : styled(digits, reference);
        });
    return isComplete ? std::optional(tex) : std::nullopt;
}

Components Substitution::worked(const QString& pattern, int guard) const
{
    return valueOfPattern(pattern, [&](QStringView placeholder) {
        const Reference reference = resolve(placeholder);
        Components value = valueOf(reference);
        for (double& component : value)
            component = roundToFigures(component, reference.quantity.figures + guard);
        return value;
    });
}

bool Substitution::isShownFor(const QString& placeholder, const std::function<Components(int)>& working,
                              int guard) const
{
    const Reference reference = resolve(placeholder);
    const Components exact = valueOf(reference);
    for (qsizetype index = 0; index < exact.size(); ++index) {
        const Working component = [&](int figures) { return working(figures).value(index, qQNaN()); };
        if (!holdsAsPrinted(component, exact[index], reference.quantity.figures, guard))
            return false;
    }
    return true;
}

bool Substitution::isShownFor(const QString& placeholder, const QString& pattern, int guard) const
{
    return isShownFor(
        placeholder, [&](int figures) { return worked(pattern, figures); }, guard);
}

std::optional<QString> Substitution::valueWithUnit(const QString& placeholder, bool isAnswer) const
{
    const Reference reference = resolve(placeholder);
    const Components value = valueOf(reference);
    if (value.isEmpty())
        return std::nullopt;
    const QString digits = number(reference, value);
    const QString tex = styled(isAnswer ? "\\mathbf{" + digits + u'}' : digits, reference);
    const QString& unit = reference.quantity.unit;
    return unit.isEmpty() ? tex : tex + (unit == u"°" ? "" : "\\;") + "\\mathrm{" + unit + u'}';
}

Substitution::Reference Substitution::resolve(QStringView placeholder)
{
    const QString inside = placeholder.mid(1).chopped(1).toString();
    const QString name = inside.section(u':', 0, 0);
    const bool isAfter = name.endsWith(u'\'');
    // An unknown name becomes an unknown command, which the typesetter reports.
    const CardQuantity unknown = {.tex = "\\unknown", .unit = {}, .fact = {}, .parameters = {}};
    return {CardLibrary::instance().quantities.value(isAfter ? name.chopped(1) : name, unknown),
            inside.section(u':', 1), isAfter ? "'" : ""};
}

Components Substitution::valueOf(const Reference& reference) const
{
    return m_variables.value(reference.quantity.fact + reference.prime, reference.ball);
}

QString Substitution::symbol(const Reference& reference) const
{
    const QString name = tagOf(reference.ball).name;
    QString tex =
        symbolOf(reference.quantity, name.isEmpty() ? name : texOfText(subscriptName(name))) + reference.prime;
    if (m_inputs.usesSchoolNotation)
        tex = withoutBoldVectors(tex);
    return styled(tex, reference);
}

QString Substitution::number(const Reference& reference, const Components& value, int guard) const
{
    if (isHidden(reference.quantity))
        return QStringLiteral("?");
    QStringList components;
    for (const double component : value)
        components.append(texOfNumber(component, figuresWithGuard(component, reference.quantity.figures, guard)));
    return value.size() == 1 ? components[0] : "\\begin{pmatrix}" + components.join(u" \\\\ ") + "\\end{pmatrix}";
}

QString Substitution::styled(const QString& tex, const Reference& reference) const
{
    if (!m_look.theme)
        return tex;
    QString result = tex;
    if (const QColor colour = tagOf(reference.ball).colour; colour.isValid())
        result = "\\textcolor{" + m_look.theme->textShade(colour).name() + "}{" + result + u'}';
    if (!m_look.highlightedParameter.isEmpty() && shows(reference.quantity, m_look.highlightedParameter))
        result = "\\colorbox{" + m_look.theme->highlight.name() + "}{" + result + u'}';
    return result;
}

bool Substitution::isHidden(const CardQuantity& quantity) const
{
    return std::any_of(m_inputs.hidden.begin(), m_inputs.hidden.end(),
                       [&](const QString& key) { return shows(quantity, key); });
}

bool Substitution::shows(const CardQuantity& quantity, const QString& parameterKey) const
{
    const Parameters& parameters = m_inputs.parameters;
    const auto takesFrom = [&parameters](const QString& key, const QString& other) {
        const ParameterSpec* spec = parameters.find(key.toStdString());
        return spec
               && (toQString(spec->twin) == other
                   || (toQString(spec->follows) == other && !parameters.given(spec->key)));
    };
    return std::any_of(quantity.parameters.begin(), quantity.parameters.end(),
                       [&](const QString& key) { return key == parameterKey || takesFrom(key, parameterKey); });
}

BallTag Substitution::tagOf(const QString& ball) const
{
    if (ball.isEmpty())
        return {};
    // Before there is a ball to name, the formulas speak of A and B.
    const std::optional<BallKey> key = m_variables.key(ball);
    return key ? m_inputs.tags.value(*key, {ball, {}}) : BallTag{ball, {}};
}

} // namespace carom
