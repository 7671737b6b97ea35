#pragma once

#include "physics/model/lessons/Lesson.h"

#include <QCoreApplication>

namespace carom {

/// The rules by which a teacher's lesson is put together. Whatever they return can be saved and opened again.
class LessonDraft {
    Q_DECLARE_TR_FUNCTIONS(LessonDraft)

public:
    enum class StepKind { Text, Choice, Number, Sketch, Play, Reveal };

    /// A question, a run and a reveal about this experiment, which has been run until `end`.
    static Lesson about(Scenario scenario, Seconds end);
    /// Without a class's predictions and progress. A built-in lesson gets a title of its own, and its texts in the
    /// user's language.
    static Lesson from(Lesson lesson);

    static StepKind kindOf(const LessonStep& step);
    static QString nameOf(StepKind kind);
    static LessonStep newStep(StepKind kind, std::size_t run);
    /// For a question that was left empty, because an empty one would be no question in a file.
    static QString defaultQuestion();

    /// The draft with the experiment and the kept curves of `onScreen`, unless its steps need something that is gone.
    /// It also takes the view, for as long as no step has one of its own.
    static Lesson following(Lesson draft, const Scenario& onScreen);
    /// Why `following` keeps the earlier set-up. Empty if it does not.
    static QString whyUnfit(const Lesson& draft, const Scenario& onScreen);
    /// After any edit: pulls the steps' times back into the run, drops the curves of balls that are gone, and gives
    /// each value the frame of its step.
    static Lesson settled(Lesson draft);
    /// What a class would miss in the lesson as it stands. Empty if nothing.
    static QString adviceOn(const Lesson& draft);
};

/// Those of the case's start, then those that its actions add.
QStringList ballIdsOf(const Scenario& scenario, std::size_t run);

} // namespace carom
