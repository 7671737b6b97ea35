#include "physics/model/lessons/Lesson.h"

#include "physics/model/lessons/StudentWork.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <algorithm>

namespace carom {
namespace {

/// The runs that the class has seen by the end of a step, each for as long as it has seen it.
std::vector<ComparedRun> seenRuns(const Lesson& lesson, std::size_t index, bool plotsResults)
{
    if (lesson.steps[index].showsAllRuns == false)
        return {};
    std::map<std::size_t, Seconds> seen;
    for (std::size_t run = 1; lesson.steps[index].showsAllRuns == true && run <= lesson.original.runs.size(); ++run)
        seen[run] = durationOf(lesson.original, run);
    for (std::size_t earlier = 0; earlier <= index; ++earlier) {
        const LessonStep& step = lesson.steps[earlier];
        if (step.plays)
            seen[step.run] = std::max(seen[step.run], lesson.timeAt(earlier).high);
        for (const RunReading& measurement : step.reveals)
            seen.try_emplace(measurement.run, durationOf(lesson.original, measurement.run));
    }
    // The case in the scene is drawn by the live run, so it is not also a compared run. A result plot has no live run.
    if (const LessonStep& step = lesson.steps[index]; !plotsResults && (step.plays || seen.size() == 1))
        seen.erase(step.run);

    std::vector<ComparedRun> runs;
    for (const auto& [run, duration] : seen) {
        runs.push_back(caseOf(lesson.original, run));
        runs.back().duration = duration;
    }
    return runs;
}

std::vector<ComparedRun> unnamedRuns(std::vector<ComparedRun> runs)
{
    constexpr std::size_t letters = 26;
    for (std::size_t index = 0; index < runs.size(); ++index)
        runs[index].label = index < letters ? QChar(u'A' + static_cast<int>(index)) : QString::number(index + 1);
    return runs;
}

QString followedByUnit(const QString& number, const QString& unit)
{
    return unit.isEmpty() || unit == u"°" ? number + unit : number + u'\u00a0' + unit;
}

} // namespace

void Lesson::settleFrames()
{
    ViewChoice view = original.view;
    for (LessonStep& step : steps) {
        view.update(step.view);
        for (RunReading& measurement : step.reveals) {
            measurement.frame = view.frame(original.scene());
            for (RunReading& divisor : measurement.over)
                divisor.frame = measurement.frame;
        }
    }
}

const LessonChoice* LessonStep::rightChoice() const
{
    const auto right = std::ranges::find_if(choices, &LessonChoice::isRight);
    return right == choices.end() ? nullptr : &*right;
}

Scenario Lesson::asWritten() const
{
    Lesson fresh = *this;
    fresh.place.reset();
    fresh.results.clear();
    if (!hasStudentWork(fresh)) {
        fresh.reached = 0;
        fresh.otherVersions.clear();
    }
    Scenario scenario = original;
    scenario.lesson = std::make_shared<const Lesson>(std::move(fresh));
    return scenario;
}

Scenario Lesson::stagedAt(std::size_t index) const
{
    const std::size_t last = std::min(index, steps.size() - 1);
    const ComparedRun shown = caseOf(original, steps[index < steps.size() ? index : 0].run);
    Scenario scenario = original;
    scenario.experiment = shown.experiment;
    scenario.duration = shown.duration;
    for (const LessonStep& step : std::span(steps).first(last + 1))
        scenario.view.update(step.view);
    if (index < steps.size()) {
        scenario.runs = steps[index].isUnnamed ? unnamedRuns(original.runs)
                                               : seenRuns(*this, index, scenario.view.result.has_value());
    } else {
        for (std::size_t run = 1; run <= original.runs.size(); ++run)
            scenario.runs[run - 1] = caseOf(original, run);
    }

    Lesson moved = *this;
    moved.place = index;
    moved.reached = std::max(reached, index);
    scenario.lesson = std::make_shared<const Lesson>(std::move(moved));
    return scenario;
}

Range Lesson::timeAt(std::size_t index) const
{
    if (index == steps.size())
        return {0, 0};
    const LessonStep& step = steps[index];
    const Seconds standing = index > 0 && steps[index - 1].run == step.run ? timeAt(index - 1).high : 0;
    if (!step.plays)
        return {standing, standing};
    const Seconds end = step.until.value_or(durationOf(original, step.run));
    return {standing < end ? standing : 0, end};
}

bool Lesson::isStagedIn(const Scenario& scenario) const
{
    const Scenario staged = stagedAt(place.value_or(0));
    return isSameRun(staged.experiment, scenario.experiment) && staged.runs == scenario.runs;
}

bool Lesson::isUntouchedIn(const Scenario& scenario) const
{
    return place == 0 && isStagedIn(scenario) && scenario.prediction.empty()
           && scenario.measurements == original.measurements;
}

QStringList Lesson::lockedNow() const
{
    return isOver() ? QStringList() : locked;
}

QStringList Lesson::hiddenNow() const
{
    const std::span<const LessonStep> ahead = std::span(steps).subspan(place ? std::min(*place + 1, steps.size()) : 0);
    const auto reveals = [](const LessonStep& step) { return !step.reveals.empty(); };
    const bool isRevealed = isOver() || (std::ranges::any_of(steps, reveals) && std::ranges::none_of(ahead, reveals));
    QStringList keys = isRevealed ? QStringList() : hidden;

    const Parameters& parameters = original.experiment.setup.parameters;
    for (const ParameterSpec& spec : parameters.specs()) {
        const auto differs = [&](const ComparedRun& variant) {
            return variant.experiment.setup.parameters.value(spec.key) != parameters.value(spec.key);
        };
        if (current() && current()->isUnnamed && std::ranges::any_of(original.runs, differs))
            keys.append(toQString(spec.key));
    }
    // A parameter that mirrors a hidden one would give it away.
    for (const ParameterSpec& spec : parameters.specs()) {
        if (keys.contains(toQString(spec.twin))
            || (keys.contains(toQString(spec.follows)) && !parameters.given(spec.key)))
            keys.append(toQString(spec.key));
    }
    keys.removeDuplicates();
    return keys;
}

std::optional<WindowLayout> Lesson::layoutNow() const
{
    for (std::size_t count = isOver() ? 0 : std::min(place.value_or(0) + 1, steps.size()); count > 0; --count) {
        if (steps[count - 1].layout)
            return steps[count - 1].layout;
    }
    return std::nullopt;
}

QString Lesson::caseLabel() const
{
    const LessonStep* step = current();
    return step && step->run > 0 && !step->isUnnamed ? original.runs[step->run - 1].label : QString();
}

QString Lesson::title() const
{
    return original.title.isEmpty() ? original.scene().title() : translatedData(original.title);
}

QString Lesson::versionLabel() const
{
    return practice.hasVersions() ? translated(CAROM_TEXT("Version %1")).arg(practice.version) : QString();
}

std::vector<std::size_t> Lesson::questions() const
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].asks())
            found.push_back(index);
    }
    return found;
}

std::vector<std::size_t> Lesson::questionsOf(std::size_t index) const
{
    std::vector<std::size_t> found;
    while (index-- > 0 && steps[index].reveals.empty()) {
        if (steps[index].asks())
            found.insert(found.begin(), index);
    }
    return found;
}

std::optional<std::size_t> Lesson::revealAfter(std::size_t index) const
{
    for (; index < steps.size(); ++index) {
        if (!steps[index].reveals.empty())
            return index;
    }
    return std::nullopt;
}

std::optional<std::size_t> Lesson::revealBefore(std::size_t index) const
{
    while (index-- > 0) {
        if (!steps[index].reveals.empty())
            return index;
    }
    return std::nullopt;
}

const RunReading* Lesson::answerTo(std::size_t index) const
{
    const std::optional<std::size_t> reveal = revealAfter(index);
    return reveal ? &steps[*reveal].reveals.front() : nullptr;
}

QString Lesson::answerUnit(std::size_t index) const
{
    if (const PracticeNumber* number = practice.find(steps[index].answer))
        return number->unit;
    const RunReading* answer = answerTo(index);
    return answer ? answer->unit() : QString();
}

QString Lesson::answerText(std::size_t index, double answer) const
{
    const LessonStep& step = steps[index];
    return step.prediction == LessonStep::Prediction::Choice
               ? words(step.choices[static_cast<std::size_t>(answer)].label)
               : followedByUnit(formatPlain(answer), answerUnit(index));
}

QString Lesson::rightAnswerText(std::size_t index) const
{
    const LessonStep& step = steps[index];
    if (step.isMarked())
        return followedByUnit(practice.printed(step.answer), answerUnit(index));
    return step.rightChoice() ? words(step.rightChoice()->label) : QString();
}

QString Lesson::predictionText(std::size_t index, bool hasSketch) const
{
    const LessonStep& step = steps[index];
    if (step.prediction == LessonStep::Prediction::Sketch)
        return hasSketch ? translated(CAROM_TEXT("The dotted curve")) : QString();
    return step.predicted ? answerText(index, *step.predicted) : QString();
}

std::optional<double> Lesson::revealed(std::size_t index, std::size_t value) const
{
    return place && index <= *place && !results.empty() ? results[index][value] : std::nullopt;
}

QString Lesson::words(const QString& text) const
{
    return practice.filled(translatedData(text));
}

QString Lesson::labelOf(const RunReading& measurement) const
{
    if (!measurement.label.isEmpty())
        return words(measurement.label);
    if (measurement.run > 0)
        return Captions(hiddenNow()).curveLabels(original.runs)[static_cast<qsizetype>(measurement.run) - 1];
    const QString name = measureNameOf(measurement.quantity);
    return measurement.ball.empty() ? name : QStringLiteral("%1 · %2").arg(name, shownBallName(measurement.ball));
}

QString labelOf(Lesson::Level level)
{
    constexpr std::array labels =
        std::to_array<Text>({CAROM_TEXT("Introductory"), CAROM_TEXT("Intermediate"), CAROM_TEXT("Advanced")});
    return translated(labels[static_cast<std::size_t>(level)]);
}

Job<LessonResults> measuringAll(const Lesson& lesson)
{
    std::vector<Job<LessonResults::value_type>> steps;
    for (const LessonStep& step : lesson.steps) {
        std::vector<Job<std::optional<double>>> values;
        values.reserve(step.reveals.size());
        for (const RunReading& measurement : step.reveals)
            values.push_back(measuring(lesson.original, measurement));
        steps.push_back(inTurn(std::move(values)));
    }
    return inTurn(std::move(steps));
}

LessonResults measureAll(const Lesson& lesson)
{
    return finish(measuringAll(lesson));
}

Scenario withResults(Scenario scenario, LessonResults results)
{
    if (scenario.lesson && scenario.lesson->place && results.size() == scenario.lesson->steps.size()) {
        Lesson measured = *scenario.lesson;
        measured.results = std::move(results);
        scenario.lesson = std::make_shared<const Lesson>(std::move(measured));
    }
    return scenario;
}

bool holdsAnswers(const Scenario& scenario)
{
    const Lesson* lesson = scenario.lesson.get();
    return lesson && (hasStudentWork(*lesson) || (lesson->place && !lesson->isUntouchedIn(scenario)));
}

bool isHandBuiltLesson(const Scenario& scenario)
{
    return scenario.lesson && scenario.lesson->original.experiment.setup.balls;
}

} // namespace carom
