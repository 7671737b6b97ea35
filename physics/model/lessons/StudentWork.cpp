#include "physics/model/lessons/StudentWork.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

/// Whether the student knows how the answer to this question has fared.
bool isSettled(const Lesson& lesson, std::size_t index)
{
    const LessonStep& step = lesson.steps[index];
    if (step.notes.isRevised || (step.isMarked() && step.predicted))
        return true;
    for (std::size_t seen = index + 1; seen <= lesson.reached; ++seen) {
        if (seen == lesson.steps.size() || lesson.steps[seen].plays || !lesson.steps[seen].reveals.empty())
            return true;
    }
    return false;
}

VersionWork presentWork(const Lesson& lesson)
{
    VersionWork work = {.reached = lesson.reached};
    for (const LessonStep& step : lesson.steps)
        work.answers.push_back({step.predicted, step.notes});
    return work;
}

void putWork(Lesson& lesson, VersionWork work)
{
    work.answers.resize(lesson.steps.size());
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        lesson.steps[index].predicted = work.answers[index].predicted;
        lesson.steps[index].notes = work.answers[index].notes;
    }
    lesson.reached = work.reached;
    lesson.place.reset();
    lesson.results.clear();
}

/// Puts the steps' answers away as those of one version, and takes out those of another.
void exchangeWork(Lesson& lesson, int left, int entered)
{
    lesson.otherVersions[left] = presentWork(lesson);
    putWork(lesson, lesson.otherVersions[entered]);
    lesson.otherVersions.erase(entered);
}

} // namespace

std::optional<Mark> markOf(const Lesson& lesson, std::size_t index, double answer)
{
    const LessonStep& step = lesson.steps[index];
    if (step.rightChoice())
        return step.choices[static_cast<std::size_t>(answer)].isRight ? Mark::Right : Mark::Wrong;
    if (!step.isMarked())
        return std::nullopt;
    const double exact = lesson.practice.values[step.answer];
    // An answer at the very edge of the tolerance is right, and so is zero where a formula leaves only its rounding.
    constexpr double slack = 1e-12;
    const double allowed = (step.tolerance / 100 + slack) * std::abs(exact) + slack;
    const auto isRight = [&](double value) {
        return std::abs(value - exact) <= allowed || value == roundToFigures(exact, 3);
    };
    return isRight(answer) ? Mark::Right : isRight(-answer) ? Mark::WrongSign : Mark::Wrong;
}

void enterAnswer(Lesson& lesson, std::size_t index, double answer)
{
    LessonStep& step = lesson.steps.at(index);
    if (isSettled(lesson, index)) {
        step.notes.first = firstAnswer(lesson, index);
        step.notes.isRevised = true;
    }
    step.predicted = answer;
}

std::optional<double> firstAnswer(const Lesson& lesson, std::size_t index)
{
    const LessonStep& step = lesson.steps[index];
    return step.notes.isRevised ? step.notes.first : step.predicted;
}

Scenario keepingFirstAnswers(Scenario earlier, const Scenario& present)
{
    // Undo can also lead into the form, or to an earlier draft of the lesson, whose steps are others.
    const auto asksTheSame = [](const LessonStep& a, const LessonStep& b) {
        return a.question == b.question && a.prediction == b.prediction && a.choices.size() == b.choices.size();
    };
    if (!present.lesson || !present.lesson->place || !earlier.lesson || !earlier.lesson->place
        || !std::ranges::equal(earlier.lesson->steps, present.lesson->steps, asksTheSame))
        return earlier;
    Lesson lesson = *earlier.lesson;
    Lesson seen = *present.lesson;
    exchangeWork(seen, seen.practice.version, lesson.practice.version);
    lesson.otherVersions = seen.otherVersions;
    lesson.reached = std::max(lesson.reached, seen.reached);
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        if (!isSettled(seen, index))
            continue;
        LessonStep& step = lesson.steps[index];
        const std::optional<double> first = firstAnswer(seen, index);
        step.notes.isRevised = first != step.predicted;
        step.notes.first = step.notes.isRevised ? first : std::nullopt;
    }
    earlier.lesson = std::make_shared<const Lesson>(std::move(lesson));
    return earlier;
}

bool hasStudentWork(const Lesson& lesson)
{
    return !lesson.student.isEmpty() || !versionsWorkedOn(lesson).empty();
}

Lesson withoutStudentWork(Lesson lesson)
{
    putWork(lesson, {});
    lesson.student.clear();
    lesson.otherVersions.clear();
    lesson.original.prediction.clear();
    return lesson;
}

std::vector<int> versionsWorkedOn(const Lesson& lesson)
{
    std::map<int, VersionWork> all = lesson.otherVersions;
    all[lesson.practice.version] = presentWork(lesson);
    std::vector<int> versions;
    for (const auto& [version, work] : all) {
        if (!std::ranges::all_of(work.answers, &VersionWork::Answer::isEmpty))
            versions.push_back(version);
    }
    return versions;
}

Lesson inVersion(Lesson lesson, int version)
{
    exchangeWork(lesson, lesson.practice.version, version);
    lesson.practice.draw(version);
    lesson.original = lesson.practice.appliedTo(std::move(lesson.original));
    return lesson;
}

int nextVersion(const Lesson& lesson)
{
    const int count = static_cast<int>(lesson_limits::versions.high);
    int version = lesson.practice.version % count + 1;
    while (lesson.otherVersions.contains(version))
        version = version % count + 1;
    return version;
}

} // namespace carom
