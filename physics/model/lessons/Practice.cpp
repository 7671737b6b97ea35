#include "physics/model/lessons/Practice.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <random>

namespace carom {
namespace {

constexpr int printedFigures = 3;

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern(QStringLiteral(R"(\{(\p{L}[\p{L}0-9_]*)\})"));
    return pattern;
}

double drawnValue(const PracticeNumber& number, std::mt19937_64& random)
{
    // A range that is a whole number of steps long includes its end, whatever the rounding of the division.
    constexpr double slack = 1e-9;
    const double low = number.from.value_or(0);
    const std::uint64_t count = static_cast<std::uint64_t>((number.to.value_or(0) - low) / number.step + slack) + 1;
    // The standard's distributions differ between libraries, but its engines do not.
    const double value = low + number.step * static_cast<double>(random() % count);
    // The experiment gets the very number that is printed, which has at most nine figures.
    return std::abs(value) < slack * number.step ? 0 : QString::number(value, 'g', 9).toDouble();
}

bool isWithinLimits(const PracticeNumber& number, double value)
{
    return std::isfinite(value) && value >= number.from.value_or(value) && value <= number.to.value_or(value);
}

void setTarget(Scenario& scenario, const Variable& target, double value)
{
    const ReferenceFrame frame = scenario.view.frame(scenario.scene());
    try {
        // An edit would move a value into the allowed range, and the scene would then differ from the text.
        const ParameterSpec* spec =
            target.ball.empty() ? scenario.experiment.setup.parameters.find(target.key) : nullptr;
        if (spec)
            spec->check(value);
        else if (!target.ball.empty() && !target.ballSpec().allowed.contains(value))
            throw Refusal(target.text(), outOfRange(value, target.ballSpec().allowed));
        if (target.valueIn(scenario.experiment, frame) == value)
            return;
        // A lesson's steps are timed by its own duration.
        const std::optional<Seconds> duration = scenario.duration;
        setInEveryRun(scenario, target, value);
        scenario.duration = duration;
        startEngine(scenario.experiment);
    } catch (const Refusal& refusal) {
        throw InputError(refusal);
    }
}

} // namespace

bool Practice::hasVersions() const
{
    return std::ranges::any_of(numbers, &PracticeNumber::isDrawn);
}

const PracticeNumber* Practice::find(const QString& name) const
{
    const auto found = std::ranges::find(numbers, name, &PracticeNumber::name);
    return found == numbers.end() ? nullptr : &*found;
}

void Practice::check(const Scenario& scenario) const
{
    NamedValues above;
    for (const PracticeNumber& number : numbers) {
        try {
            checkNumber(number, above, scenario);
        } catch (const InputError& error) {
            throw InputError(number.name, error.message());
        }
        above.insert(number.name, 1);
    }
}

void Practice::checkNumber(const PracticeNumber& number, const NamedValues& above, const Scenario& scenario) const
{
    if (!Arithmetic::isName(number.name))
        throw InputError(tr("A name is a letter, followed by letters or digits, and is not that of a function."));
    if (above.contains(number.name))
        throw InputError(tr("Two numbers have this name."));
    if (number.from && number.to && *number.from > *number.to)
        throw InputError(tr("The range ends before it begins."));
    const auto setsTheSame = [&](const PracticeNumber& other) { return other.target == number.target; };
    if (number.target && std::ranges::count_if(numbers, setsTheSame) > 1)
        throw InputError(tr("Another number sets %1 too.").arg(toQString(number.target->text())));
    if (!number.isDrawn()) {
        Arithmetic::evaluate(number.formula, above);
        return;
    }
    if (!number.from || !number.to)
        throw InputError(tr("A number needs a formula, or else both ends of a range."));
    if (!(number.step > 0) || (*number.to - *number.from) / number.step > lesson_limits::valuesInRange)
        throw InputError(tr("The step must be above zero, and the range can have at most a million steps."));
    for (const double end : {*number.from, *number.to}) {
        if (Scenario tried = scenario; number.target)
            setTarget(tried, *number.target, end);
    }
}

/// A student who follows a worked solution calculates with the rounded values that it prints, and must arrive at the
/// figures that it prints next.
bool Practice::staysTrueWhenRounded(const NamedValues& exact) const
{
    NamedValues shown = exact;
    for (const PracticeNumber& number : numbers) {
        if (number.isDrawn())
            continue;
        const double followed = Arithmetic::evaluate(number.formula, shown);
        shown[number.name] = roundToFigures(exact[number.name], printedFigures);
        if (roundToFigures(followed, printedFigures) != shown[number.name])
            return false;
    }
    return true;
}

void Practice::draw(int wanted)
{
    const int attempts = hasVersions() ? 2000 : 1;
    std::mt19937_64 random(static_cast<std::uint64_t>(wanted));
    std::optional<NamedValues> best;
    QString stray;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        NamedValues drawn;
        const auto fits = [&](const PracticeNumber& number) {
            const double value =
                number.isDrawn() ? drawnValue(number, random) : Arithmetic::evaluate(number.formula, drawn);
            drawn.insert(number.name, value);
            return number.isDrawn() || isWithinLimits(number, value);
        };
        if (const auto misfit = std::ranges::find_if_not(numbers, fits); misfit != numbers.end()) {
            stray = misfit->name;
            continue;
        }
        best = drawn;
        if (staysTrueWhenRounded(drawn))
            break;
    }
    if (!best)
        throw InputError(stray, tr("No numbers were found for which this formula has a value within its limits."));
    version = wanted;
    values = *best;
}

Scenario Practice::appliedTo(Scenario scenario) const
{
    for (const PracticeNumber& number : numbers) {
        try {
            if (number.target)
                setTarget(scenario, *number.target, values[number.name]);
        } catch (const InputError& error) {
            throw InputError(tr("%1 in version %2").arg(number.name).arg(version), error.message());
        }
    }
    return scenario;
}

QString Practice::printed(const QString& name) const
{
    const PracticeNumber* number = find(name);
    return number && number->isDrawn() ? formatPlain(values[name]) : formatValue(values[name], printedFigures);
}

QString Practice::filled(const QString& text) const
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        const QString name = match.captured(1);
        if (!values.contains(name))
            continue;
        result += text.mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        // A negative number is bracketed after an operator and before a power, as in 2 × (−3) and (−3)².
        const QString before = result.trimmed().right(1);
        const QString after = text.mid(copied, 1);
        const bool isOperand = (!before.isEmpty() && QStringLiteral("+-−×·*/÷").contains(before))
                               || (!after.isEmpty() && QStringLiteral("²³^").contains(after));
        result += values[name] < 0 && isOperand ? u'(' + printed(name) + u')' : printed(name);
    }
    return result + text.mid(copied);
}

QString Practice::unknownNameIn(const QString& text) const
{
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        if (!numbers.empty() && !find(match.captured(1)))
            return match.captured();
    }
    return {};
}

} // namespace carom
