#include "physics/model/lessons/LessonDraft.h"

#include "physics/model/lessons/BuiltInLessons.h"
#include "physics/model/lessons/StudentWork.h"
#include "physics/model/scenario/Variable.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/Translate.h"

#include <cmath>
#include <map>

namespace carom {

namespace {

void translateTexts(Lesson& lesson)
{
    const auto translate = [](auto&... texts) { ((texts = translatedData(texts)), ...); };
    translate(lesson.original.title, lesson.sentence, lesson.note, lesson.topic);
    for (ComparedRun& variant : lesson.original.runs)
        translate(variant.label);
    for (LessonStep& step : lesson.steps) {
        translate(step.text, step.question, step.equation);
        for (LessonChoice& choice : step.choices)
            translate(choice.label);
        for (RunReading& measurement : step.reveals)
            translate(measurement.label);
    }
}

/// Calls `visit` for each measurement of the step, and for each divisor.
template <typename Step, typename Visit>
void forEachMeasurement(Step& step, const Visit& visit)
{
    for (auto& measurement : step.reveals) {
        visit(measurement);
        for (auto& divisor : measurement.over)
            visit(divisor);
    }
}

} // namespace

Lesson LessonDraft::about(Scenario scenario, Seconds end)
{
    scenario.lesson.reset();
    scenario.prediction.clear();
    if (!scenario.duration && end > 0)
        scenario.duration = std::ceil(10 * end) / 10;
    scenario.duration = durationOf(scenario, 0);
    if (scenario.title.isEmpty() || !lessonTitled(scenario.title).isEmpty())
        scenario.title = tr("My lesson");
    return {.original = std::move(scenario),
            .steps = {newStep(StepKind::Number, 0), newStep(StepKind::Play, 0), newStep(StepKind::Reveal, 0)},
            .isDraft = true};
}

Lesson LessonDraft::from(Lesson lesson)
{
    if (!lessonTitled(lesson.original.title).isEmpty()) {
        translateTexts(lesson);
        lesson.original.title = tr("%1 (my copy)").arg(lesson.original.title);
    }
    lesson.isDraft = true;
    return withoutStudentWork(std::move(lesson));
}

LessonDraft::StepKind LessonDraft::kindOf(const LessonStep& step)
{
    if (!step.asks())
        return step.plays ? StepKind::Play : step.reveals.empty() ? StepKind::Text : StepKind::Reveal;
    if (step.prediction == LessonStep::Prediction::Choice)
        return StepKind::Choice;
    return step.prediction == LessonStep::Prediction::Number ? StepKind::Number : StepKind::Sketch;
}

QString LessonDraft::nameOf(StepKind kind)
{
    switch (kind) {
    case StepKind::Text:
        return tr("Say something");
    case StepKind::Choice:
        return tr("Ask for a choice");
    case StepKind::Number:
        return tr("Ask for a number");
    case StepKind::Sketch:
        return tr("Ask for a sketch");
    case StepKind::Play:
        return tr("Play the run");
    case StepKind::Reveal:
        break;
    }
    return tr("Reveal values");
}

LessonStep LessonDraft::newStep(StepKind kind, std::size_t run)
{
    LessonStep step = {.text = {}, .run = run, .plays = kind == StepKind::Play};
    if (kind == StepKind::Choice || kind == StepKind::Number || kind == StepKind::Sketch)
        step.question = defaultQuestion();
    if (kind == StepKind::Sketch)
        step.prediction = LessonStep::Prediction::Sketch;
    if (kind == StepKind::Choice) {
        step.prediction = LessonStep::Prediction::Choice;
        step.choices = {{tr("Yes")}, {tr("No")}};
    }
    if (kind == StepKind::Reveal)
        step.reveals = {{.label = {}, .run = run}};
    return step;
}

QString LessonDraft::defaultQuestion()
{
    return tr("What do you predict?");
}

Lesson LessonDraft::following(Lesson draft, const Scenario& onScreen)
{
    if (whyUnfit(draft, onScreen).isEmpty()) {
        draft.original.experiment = onScreen.experiment;
        draft.original.runs = onScreen.runs;
        draft.original.measurements = onScreen.measurements;
    }
    if (std::ranges::all_of(draft.steps, [](const LessonStep& step) { return step.view == ViewChoice(); }))
        draft.original.view = onScreen.view;
    return settled(std::move(draft));
}

QString LessonDraft::whyUnfit(const Lesson& draft, const Scenario& onScreen)
{
    std::map<std::size_t, QStringList> idsByRun;
    for (std::size_t index = 0; index < draft.steps.size(); ++index) {
        bool lacksRun = draft.steps[index].run > onScreen.runs.size();
        QString missingBall;
        forEachMeasurement(draft.steps[index], [&](const RunReading& measurement) {
            lacksRun |= measurement.run > onScreen.runs.size();
            if (lacksRun || measurement.ball.empty())
                return;
            if (!idsByRun.contains(measurement.run))
                idsByRun[measurement.run] = ballIdsOf(onScreen, measurement.run);
            for (const QString& id : {toQString(measurement.ball), toQString(measurement.other)}) {
                if (!id.isEmpty() && !idsByRun[measurement.run].contains(id))
                    missingBall = id;
            }
        });
        if (lacksRun)
            return tr("Step %1 needs a curve that is gone, so the lesson keeps its earlier set-up.").arg(index + 1);
        if (!missingBall.isEmpty())
            return tr("Step %1 needs ball %2, which is gone, so the lesson keeps its earlier set-up.")
                .arg(QString::number(index + 1), missingBall);
    }
    try {
        draft.practice.check(onScreen);
        draft.practice.appliedTo(onScreen);
    } catch (const InputError& error) {
        return tr("The numbers do not fit this set-up, so the lesson keeps its earlier one. %1").arg(error.message());
    }
    return {};
}

Lesson LessonDraft::settled(Lesson draft)
{
    draft.original.dropUnknownBallsFromView();
    for (LessonStep& step : draft.steps) {
        Scenario shown = draft.original;
        shown.view = step.view;
        shown.dropUnknownBallsFromView();
        step.view = shown.view;
        if (step.until)
            step.until = std::min(*step.until, durationOf(draft.original, step.run));
        forEachMeasurement(step, [&](RunReading& measurement) {
            measurement.time = std::min(measurement.time, durationOf(draft.original, measurement.run));
        });
    }
    draft.settleFrames();
    return draft;
}

QString LessonDraft::adviceOn(const Lesson& draft)
{
    for (std::size_t index = 0; index < draft.steps.size(); ++index) {
        const LessonStep& step = draft.steps[index];
        if (step.asks() && !draft.revealAfter(index))
            return tr("No step reveals the answer to step %1.").arg(index + 1);
        if (!step.choices.empty() && !step.rightChoice())
            return tr("Mark the right choice in step %1.").arg(index + 1);
        if (const QString unknown = draft.practice.unknownNameIn(step.text + step.question); !unknown.isEmpty())
            return tr("%1 in step %2 is not one of the lesson's numbers.").arg(unknown).arg(index + 1);
    }
    return {};
}

QStringList ballIdsOf(const Scenario& scenario, std::size_t run)
{
    QStringList ids;
    for (const std::string& id : ballIdsOf(caseOf(scenario, run).experiment))
        ids.append(toQString(id));
    return ids;
}

} // namespace carom
