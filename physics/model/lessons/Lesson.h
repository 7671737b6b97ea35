#pragma once

#include "physics/model/lessons/LessonResults.h"
#include "physics/model/lessons/Practice.h"
#include "physics/model/run/RunReading.h"
#include "physics/model/scenario/WindowLayout.h"

#include <map>

namespace carom {

struct LessonChoice {
    QString label;
    bool isRight = false;
};

/// What is on record about a student's answer, besides its present value.
struct AnswerNotes {
    QString reason = {};
    bool isRevised = false; ///< The answer was given or changed when the student knew how the first one had fared.
    std::optional<double> first = {}; ///< Of a revised answer. Nothing if there was none.
};

/// A student's work in a version of a practice lesson that is not the present one.
struct VersionWork {
    struct Answer {
        std::optional<double> predicted = {};
        AnswerNotes notes = {};

        bool isEmpty() const { return !predicted && !notes.first && notes.reason.isEmpty(); }
    };

    std::size_t reached = 0;
    std::vector<Answer> answers = {}; ///< One for each step.
};

/// One step of a lesson. It asks, plays or reveals, or else only says its text.
struct LessonStep {
    enum class Prediction { Choice, Number, Sketch };

    QString text;
    std::size_t run = 0; ///< The case in the scene, numbered as for a measurement.
    ViewChoice view = {}; ///< What it gives holds from this step on.
    bool isUnnamed = false; ///< The chart shows all the runs, but not which is which.
    /// Whether the chart has all the runs, or only the one in the scene. By default it has those seen so far.
    std::optional<bool> showsAllRuns = {};
    bool recalls = false; ///< The values of the latest reveal stay in view.

    QString question = {};
    Prediction prediction = Prediction::Number;
    std::vector<LessonChoice> choices = {};
    std::optional<double> predicted = {}; ///< The class's answer: a number, or the index of a choice.

    bool plays = false;
    std::optional<Seconds> until = {};
    double speed = 1;

    std::vector<RunReading> reveals = {};

    std::optional<WindowLayout> layout = {}; ///< Holds from this step on.

    /// The formula that explains a reveal, in TeX. `[1]` stands for the first of the revealed values, and so on.
    QString equation = {};

    QString answer = {}; ///< The name of the practice number against which a typed answer is marked.
    double tolerance = 2; ///< In per cent of that number.
    AnswerNotes notes = {};

    bool asks() const { return !question.isEmpty(); }
    bool isMarked() const { return !answer.isEmpty(); }
    /// Null if none is marked.
    const LessonChoice* rightChoice() const;
};

/// A lesson, and how far the class has come in it.
struct Lesson {
    enum class Level { Introductory, Intermediate, Advanced };

    /// The set-up and the cases as written. Steps and measurements use these, whatever is done in the window.
    Scenario original;
    QString sentence = {};
    QString note = {}; ///< Something to try after the last step.
    QStringList locked = {};
    QStringList hidden = {};
    std::vector<LessonStep> steps = {};
    /// Nothing until the lesson has begun. One past the last step is free exploring.
    std::optional<std::size_t> place = {};

    QString topic = {};
    std::optional<Level> level = {};
    std::optional<int> minutes = {};

    /// It is open in the form, and not being taught. A file does not keep this.
    bool isDraft = false;
    /// Empty, except in a lesson that is handed over to be saved or exported. They are never read from a file.
    LessonResults results = {};

    Practice practice = {}; ///< Its values are those in `original`.
    /// It offers neither its answer key nor the form, which shows the answers.
    bool isStudentCopy = false;
    QString student = {}; ///< The name under which the work is handed in.
    std::size_t reached = 0; ///< The furthest place so far.
    std::map<int, VersionWork> otherVersions = {};

    bool isOver() const { return place == steps.size(); }
    /// Null before the lesson has begun and when it is over.
    const LessonStep* current() const { return place && !isOver() ? &steps[*place] : nullptr; }

    /// Gives each measurement the frame of its step's view.
    void settleFrames();

    /// The original with this lesson, not yet begun.
    Scenario asWritten() const;
    /// The scenario to show at a place, carrying this lesson. It holds no curve that the class has yet to see.
    Scenario stagedAt(std::size_t index) const;
    /// The time at which a place begins and ends; they differ only for a step that plays.
    Range timeAt(std::size_t index) const;
    /// Whether this is still what `stagedAt` gave for the present place.
    bool isStagedIn(const Scenario& scenario) const;
    /// Whether the class is at the first step, and has neither changed the experiment nor sketched or measured.
    bool isUntouchedIn(const Scenario& scenario) const;

    /// The keys of the parameters that cannot be changed now.
    QStringList lockedNow() const;
    /// The keys of the parameters whose values must not be shown now.
    QStringList hiddenNow() const;
    /// The layout that the latest step so far has named. Nothing once the lesson is over.
    std::optional<WindowLayout> layoutNow() const;
    /// The label that the case in the scene has among the runs.
    QString caseLabel() const;

    /// In the user's language. A lesson without a title has that of its scene.
    QString title() const;
    /// Such as "Version 3". Empty unless the lesson draws numbers.
    QString versionLabel() const;

    /// The steps that ask.
    std::vector<std::size_t> questions() const;
    /// The steps whose questions the reveal at `index` answers.
    std::vector<std::size_t> questionsOf(std::size_t index) const;
    /// The step that reveals the answer to the question at `index`.
    std::optional<std::size_t> revealAfter(std::size_t index) const;
    /// The latest step before `index` that reveals values.
    std::optional<std::size_t> revealBefore(std::size_t index) const;
    /// What a predicted number is held against; null if nothing is revealed after the question at `index`.
    const RunReading* answerTo(std::size_t index) const;
    /// The unit of the number that the question at `index` asks for.
    QString answerUnit(std::size_t index) const;
    /// An answer to the question at `index` in words: a choice, or a number with its unit.
    QString answerText(std::size_t index, double answer) const;
    /// The right choice, or the number that is marked against. Empty if the question has neither.
    QString rightAnswerText(std::size_t index) const;
    /// What the class answered to the question at `index`, in words. Empty if it gave no answer.
    QString predictionText(std::size_t index, bool hasSketch) const;
    /// One of `results`, if the class has reached its step.
    std::optional<double> revealed(std::size_t index, std::size_t value) const;
    /// One of the lesson's texts as the class reads it: in the user's language, and with this version's numbers.
    QString words(const QString& text) const;
    /// In the user's language: its own label, or else that of its run, or else what it measures.
    QString labelOf(const RunReading& measurement) const;
};

/// In the user's language.
QString labelOf(Lesson::Level level);

/// Runs the lesson's cases and reads every value that its steps reveal.
Job<LessonResults> measuringAll(const Lesson& lesson);
/// The same, at once.
LessonResults measureAll(const Lesson& lesson);

/// The scenario with these results in its lesson, to be saved or exported beside the class's predictions.
Scenario withResults(Scenario scenario, LessonResults results);

/// Whether this is a lesson with a student's work in it: something written, or any progress beyond its start.
bool holdsAnswers(const Scenario& scenario);

/// Whether this is a lesson that lists its balls. Its text would no longer be true if they were scattered.
bool isHandBuiltLesson(const Scenario& scenario);

} // namespace carom
