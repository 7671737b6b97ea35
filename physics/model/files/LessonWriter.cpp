#include "physics/model/files/LessonWriter.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/LessonKeywords.h"
#include "physics/model/files/PracticeJson.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/text/Translate.h"

namespace carom {
namespace {

void addText(json::Object& object, const char* key, const QString& text)
{
    if (!text.isEmpty())
        object.add(key, json::text(text));
}

void addFlag(json::Object& object, const char* key, bool isOn)
{
    if (isOn)
        object.add(key, "true");
}

void addRun(json::Object& object, std::size_t run, std::size_t usual)
{
    if (run != usual)
        object.add("run", json::number(static_cast<double>(run)));
}

QByteArray measurementText(const RunReading& measurement, std::size_t defaultRun, std::optional<double> result = {})
{
    using Moment = RunReading::Moment;
    json::Object object;
    addText(object, "label", measurement.label);
    addText(object, "measure", keyOf(measurement.quantity));
    addRun(object, measurement.run, defaultRun);
    addText(object, "ball", toQString(measurement.ball));
    addText(object, "other", toQString(measurement.other));
    if (measurement.isOfBall)
        object.add("of_ball", *measurement.isOfBall ? "true" : "false");
    if (measurement.after > 0)
        object.add("after", json::number(static_cast<double>(measurement.after)));
    if (measurement.moment == Moment::Time)
        object.add("time", json::number(measurement.time));
    else if (measurement.moment != (measurement.after > 0 ? Moment::Collision : Moment::End))
        addText(object, "at", wordFor(measurement.moment, momentKeywords));
    for (const RunReading& divisor : measurement.over)
        object.add("over", measurementText(divisor, measurement.run));
    addFlag(object, "root", measurement.isRoot);
    addFlag(object, "percent", measurement.isPercent);
    if (result)
        object.add("measured", json::number(*result));
    return object.oneLine();
}

void addAnswer(json::Object& object, const LessonStep& step, const VersionWork::Answer& answer)
{
    const double offset = step.choices.empty() ? 0 : 1; // A file counts choices from 1.
    if (answer.predicted)
        object.add("predicted", json::number(*answer.predicted + offset));
    if (answer.notes.isRevised)
        object.add("first", answer.notes.first ? json::number(*answer.notes.first + offset) : "null");
    addText(object, "reason", answer.notes.reason);
}

void addStudentWork(json::Object& object, const Lesson& lesson)
{
    addText(object, "student", lesson.student);
    if (lesson.reached > lesson.place.value_or(0))
        object.add("reached", json::number(static_cast<double>(lesson.reached + 1)));
    QByteArrayList versions;
    for (const auto& [version, work] : lesson.otherVersions) {
        QByteArrayList steps;
        for (std::size_t index = 0; index < work.answers.size(); ++index) {
            json::Object answer;
            addAnswer(answer, lesson.steps[index], work.answers[index]);
            steps.append(answer.oneLine());
        }
        versions.append(json::Object()
                            .add("version", json::number(version))
                            .add("reached", json::number(static_cast<double>(work.reached + 1)))
                            .add("steps", json::list(steps))
                            .oneLine());
    }
    if (!versions.isEmpty())
        object.add("other_versions", json::lines(versions, 2));
}

QByteArray stepText(const Lesson& lesson, std::size_t index)
{
    const LessonStep& step = lesson.steps[index];
    const std::size_t previousRun = index > 0 ? lesson.steps[index - 1].run : 0;
    constexpr int depth = 3;
    json::Object object;
    addText(object, "text", step.text);
    addText(object, "equation", step.equation);
    addRun(object, step.run, previousRun);
    if (step.view != ViewChoice())
        object.add("view", viewJson(step.view));
    if (step.layout)
        addText(object, "layout", QLatin1String(windowLayoutRows[static_cast<std::size_t>(*step.layout)].key));
    addFlag(object, "unnamed", step.isUnnamed);
    if (step.showsAllRuns)
        object.add("all_runs", *step.showsAllRuns ? "true" : "false");
    addFlag(object, "recall", step.recalls);
    addText(object, "question", step.question);
    QByteArrayList choices;
    for (const LessonChoice& choice : step.choices) {
        json::Object line;
        line.add("label", json::text(choice.label));
        addFlag(line, "right", choice.isRight);
        choices.append(line.oneLine());
    }
    if (!choices.isEmpty())
        object.add("choices", json::lines(choices, depth + 1));
    else if (step.asks())
        addText(object, "predict", wordFor(step.prediction, predictionKeywords));
    if (step.isMarked())
        object.add("answer", json::text(step.answer)).add("tolerance", json::number(step.tolerance));
    addAnswer(object, step, {step.predicted, step.notes});
    addFlag(object, "play", step.plays);
    if (step.until)
        object.add("until", json::number(*step.until));
    if (step.speed != 1)
        object.add("speed", json::number(step.speed));
    QByteArrayList reveals;
    for (std::size_t value = 0; value < step.reveals.size(); ++value)
        reveals.append(measurementText(step.reveals[value], step.run, lesson.revealed(index, value)));
    if (!reveals.isEmpty())
        object.add("reveal", json::lines(reveals, depth + 1));
    return object.block(depth);
}

} // namespace

QByteArray writeLesson(const Lesson& lesson, bool ownScenario)
{
    json::Object object;
    addText(object, "sentence", lesson.sentence);
    addText(object, "note", lesson.note);
    addText(object, "topic", lesson.topic);
    if (lesson.level)
        addText(object, "level", wordFor(*lesson.level, levelKeywords));
    if (lesson.minutes)
        object.add("minutes", json::number(*lesson.minutes));
    if (!lesson.locked.isEmpty())
        object.add("locked", json::texts(lesson.locked));
    if (!lesson.hidden.isEmpty())
        object.add("hidden", json::texts(lesson.hidden));
    addFlag(object, "student_copy", lesson.isStudentCopy);
    if (!lesson.practice.numbers.empty())
        object.add("practice", PracticeJson::write(lesson.practice));
    QByteArrayList steps;
    for (std::size_t index = 0; index < lesson.steps.size(); ++index)
        steps.append(stepText(lesson, index));
    object.add("steps", json::lines(steps, 2));
    addStudentWork(object, lesson);
    if (ownScenario) {
        if (lesson.place)
            object.add("step", json::number(static_cast<double>(*lesson.place + 1)));
        object.add("scenario", writeScenario(lesson.original).trimmed().replace("\n", "\n    "));
    }
    return object.block(1);
}

} // namespace carom
