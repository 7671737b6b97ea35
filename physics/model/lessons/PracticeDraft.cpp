#include "physics/model/lessons/PracticeDraft.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom::practice_draft {

std::vector<Variable> targetsOf(const Lesson& draft)
{
    constexpr std::size_t maxBalls = 4;
    const Scenario& scenario = draft.original;
    const Parameters& parameters = scenario.experiment.setup.parameters;
    const ReferenceFrame frame = scenario.view.frame(scenario.scene());
    std::vector<Variable> targets;
    std::vector<std::string> balls = ballIdsOf(scenario.experiment);
    balls.resize(std::min(balls.size(), maxBalls));
    for (const std::string& ball : balls) {
        for (const QString& property : Variable::ballProperties(scenario.scene())) {
            const Variable target = {property.toStdString(), ball};
            if (!isFixedByTrack(target, parameters) && target.valueIn(scenario.experiment, frame))
                targets.push_back(target);
        }
    }
    for (const ParameterSpec& spec : parameters.specs()) {
        if (spec.kind != ParameterSpec::Kind::Flag && spec.kind != ParameterSpec::Kind::Choice)
            targets.push_back({std::string(spec.key)});
    }
    for (const PracticeNumber& number : draft.practice.numbers) {
        if (number.target && std::ranges::count(targets, *number.target) == 0)
            targets.push_back(*number.target);
    }
    return targets;
}

QString freeName(const Practice& practice, const QString& wanted)
{
    const bool isUsable = Arithmetic::isName(wanted) && wanted.size() < lesson_limits::nameLength - 1;
    const QString stem = isUsable ? wanted : QStringLiteral("x");
    QString name = stem;
    for (int suffix = 2; practice.find(name); ++suffix)
        name = stem + QString::number(suffix);
    return name;
}

PracticeNumber drawnFor(const Lesson& draft, const Variable& target)
{
    const Scenario& scenario = draft.original;
    const double value = target.valueIn(scenario.experiment, scenario.view.frame(scenario.scene())).value_or(0);
    const ParameterSpec* spec = target.ball.empty() ? scenario.experiment.setup.parameters.find(target.key) : nullptr;
    const QString symbol = spec ? toQString(spec->symbol) : toQString(target.ballSpec().slider.symbol);
    const Range allowed = spec ? spec->allowed : target.ballSpec().allowed;
    // The values have two figures, as in a textbook, and lie within half of the present one.
    const double size = value == 0 ? 1 : std::abs(value);
    const double step = std::pow(10.0, std::floor(std::log10(size)) - 1);
    const auto end = [&](double offset) {
        return std::clamp(roundToFigures(std::round((value + offset) / step) * step, 3), allowed.low, allowed.high);
    };
    PracticeNumber number = {.name = freeName(draft.practice, symbol + toQString(target.ball)),
                             .from = end(-size / 2),
                             .to = end(size / 2),
                             .step = roundToFigures(step, 1),
                             .unit = target.unit(scenario.scene()),
                             .target = target};
    // Where that range does not fit, as for a ball close to another, the teacher widens it from the present value.
    try {
        Practice{{number}}.check(scenario);
    } catch (const InputError&) {
        number.from = number.to = value;
    }
    return number;
}

void add(Lesson& draft, const PracticeNumber& number)
{
    std::vector<PracticeNumber>& numbers = draft.practice.numbers;
    numbers.insert(number.isDrawn() ? std::ranges::find_if_not(numbers, &PracticeNumber::isDrawn) : numbers.end(),
                   number);
}

void rename(Lesson& draft, std::size_t index, const QString& name)
{
    const QString old = std::exchange(draft.practice.numbers.at(index).name, name);
    const QRegularExpression word(QStringLiteral(R"((?<![\p{L}0-9_])%1(?![\p{L}0-9_]))").arg(old));
    for (PracticeNumber& number : draft.practice.numbers)
        number.formula.replace(word, name);
    const auto renameIn = [&](QString& text, qsizetype maxLength) {
        if (text.replace(u'{' + old + u'}', u'{' + name + u'}').size() > maxLength)
            throw InputError(Practice::tr("With this name, a text would have more than %1 characters.").arg(maxLength));
    };
    renameIn(draft.note, lesson_limits::textLength);
    for (LessonStep& step : draft.steps) {
        renameIn(step.text, lesson_limits::textLength);
        renameIn(step.question, lesson_limits::textLength);
        for (LessonChoice& choice : step.choices)
            renameIn(choice.label, lesson_limits::labelLength);
        for (RunReading& reading : step.reveals)
            renameIn(reading.label, lesson_limits::labelLength);
        if (step.answer == old)
            step.answer = name;
    }
}

void remove(Lesson& draft, std::size_t index)
{
    std::vector<PracticeNumber>& numbers = draft.practice.numbers;
    for (LessonStep& step : draft.steps) {
        if (step.answer == numbers.at(index).name)
            step.answer.clear();
    }
    numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(index));
}

void redraw(Lesson& draft)
{
    constexpr int triedVersions = 8;
    draft.practice.check(draft.original);
    for (int version = 1; version <= triedVersions; ++version) {
        Practice tried = draft.practice;
        tried.draw(version);
        tried.appliedTo(draft.original);
    }
    draft.practice.draw(draft.practice.version);
    draft.original = draft.practice.appliedTo(draft.original);
}

} // namespace carom::practice_draft
