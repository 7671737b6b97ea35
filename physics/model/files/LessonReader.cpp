#include "physics/model/files/LessonReader.h"

#include "physics/model/files/JsonField.h"
#include "physics/model/files/LessonKeywords.h"
#include "physics/model/files/PracticeJson.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/lessons/LessonDraft.h"
#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/Translate.h"

#include <limits>

namespace carom {
namespace {

WindowLayout readLayout(const JsonField& field)
{
    QStringList keys;
    for (const WindowLayoutRow& row : windowLayoutRows)
        keys.append(QLatin1String(row.key));
    return windowLayoutRows[static_cast<std::size_t>(field.oneOf(keys))].layout;
}

bool isSet(const JsonObject& object, QStringView key)
{
    const JsonField* field = object.find(key);
    return field && field->flag();
}

Quantity readMeasure(const JsonField& field)
{
    const std::vector<Quantity> quantities = Quantity::all();
    QStringList keys;
    for (const Quantity quantity : quantities)
        keys.append(keyOf(quantity));
    return quantities[static_cast<std::size_t>(field.oneOf(keys))];
}

} // namespace

Lesson LessonReader::read(const JsonField& field, Scenario& around)
{
    const JsonObject object(field,
                            {"sentence", "note", "topic", "level", "minutes", "locked", "hidden", "steps", "scenario",
                             "step", "practice", "student_copy", "student", "reached", "other_versions"});
    const JsonField* own = object.find(u"scenario");
    Lesson lesson = {own ? ScenarioReader::readWithin(*own) : around};
    if (own && &lesson.original.scene() != &around.scene())
        own->refuse(tr("The lesson's scene must be that of its file, %1.").arg(around.scene().key()));

    if (const JsonField* practice = object.find(u"practice")) {
        lesson.practice = PracticeJson::read(*practice, lesson.original);
        if (!own)
            around = lesson.original;
    }
    lesson.isStudentCopy = isSet(object, u"student_copy");

    LessonReader reader(lesson);
    lesson.sentence = text(object, u"sentence", lesson_limits::textLength);
    lesson.note = text(object, u"note", lesson_limits::textLength);
    lesson.topic = text(object, u"topic", lesson_limits::labelLength);
    if (const JsonField* level = object.find(u"level"))
        lesson.level = level->oneOf(levelKeywords);
    if (const JsonField* minutes = object.find(u"minutes"))
        lesson.minutes = static_cast<int>(minutes->wholeNumber(lesson_limits::minutes));
    lesson.locked = reader.parameterKeys(object.find(u"locked"));
    lesson.hidden = reader.parameterKeys(object.find(u"hidden"));
    const JsonField& steps = object.require(u"steps");
    checkLength(steps, 1, lesson_limits::steps);
    steps.forEach([&](const JsonField& item) {
        lesson.steps.push_back(reader.step(item, lesson.steps.empty() ? 0 : lesson.steps.back().run));
    });
    lesson.settleFrames();
    // Only a file saved in mid-lesson has a scenario of the lesson's own, and a place to go on from.
    if (const JsonField* place = object.find(u"step"); own) {
        const Range places = {1, static_cast<double>(lesson.steps.size() + 1)};
        lesson.place = place ? static_cast<std::size_t>(place->wholeNumber(places)) - 1 : 0;
    }
    readStudentWork(object, lesson);
    return lesson;
}

void LessonReader::readStudentWork(const JsonObject& object, Lesson& lesson)
{
    const auto reachedIn = [&lesson](const JsonObject& work) {
        const JsonField* place = work.find(u"reached");
        const Range places = {1, static_cast<double>(lesson.steps.size() + 1)};
        return place ? static_cast<std::size_t>(place->wholeNumber(places)) - 1 : 0;
    };
    if (const JsonField* student = object.find(u"student"))
        lesson.student = student->text();
    lesson.reached = std::max(reachedIn(object), lesson.place.value_or(0));
    const JsonField* others = object.find(u"other_versions");
    if (!others)
        return;
    others->forEach([&](const JsonField& item) {
        const JsonObject other(item, {"version", "reached", "steps"});
        const int version = static_cast<int>(other.require(u"version").wholeNumber(lesson_limits::versions));
        if (version == lesson.practice.version || lesson.otherVersions.contains(version))
            item.refuse(tr("The file has work for version %1 twice.").arg(version));
        VersionWork& work = lesson.otherVersions[version];
        work.reached = reachedIn(other);
        const JsonField& steps = other.require(u"steps");
        checkLength(steps, std::ssize(lesson.steps), std::ssize(lesson.steps));
        steps.forEach([&](const JsonField& answer) {
            work.answers.push_back(studentsAnswer(JsonObject(answer, {"predicted", "first", "reason"}),
                                                  lesson.steps[work.answers.size()]));
        });
    });
}

/// What a student writes has no limit, so that their file always opens.
VersionWork::Answer LessonReader::studentsAnswer(const JsonObject& object, const LessonStep& step)
{
    VersionWork::Answer answer;
    if (const JsonField* predicted = object.find(u"predicted"))
        answer.predicted = predictedAnswer(*predicted, step);
    if (const JsonField* first = object.find(u"first")) {
        answer.notes.isRevised = true;
        if (!first->isNull())
            answer.notes.first = predictedAnswer(*first, step);
    }
    if (const JsonField* reason = object.find(u"reason"))
        answer.notes.reason = reason->text();
    return answer;
}

void LessonReader::readMarking(const JsonObject& object, LessonStep& step) const
{
    const JsonField* tolerance = object.find(u"tolerance");
    const JsonField* answer = tolerance ? &object.require(u"answer") : object.find(u"answer");
    if (!answer)
        return;
    if (!step.asks() || step.prediction != LessonStep::Prediction::Number)
        answer->refuse(tr("Only a step that asks for a number can have “answer”."));
    step.answer = answer->text();
    if (!m_practice.find(step.answer))
        answer->refuse(tr("“%1” is not one of the lesson's numbers.").arg(step.answer.left(lesson_limits::nameLength)));
    if (tolerance)
        step.tolerance = tolerance->number(lesson_limits::tolerances);
}

QString LessonReader::text(const JsonObject& object, QStringView key, qsizetype maxLength)
{
    const JsonField* field = object.find(key);
    const QString words = field ? field->text().trimmed() : QString();
    if (field && words.size() > maxLength)
        field->refuse(tr("This text has %1 characters; the limit is %2.").arg(words.size()).arg(maxLength));
    return words;
}

void LessonReader::checkLength(const JsonField& list, qsizetype minLength, qsizetype maxLength)
{
    if (list.listSize() < minLength || list.listSize() > maxLength)
        list.refuse(tr("The length of this list is %1; it must be from %2 to %3.")
                        .arg(list.listSize())
                        .arg(minLength)
                        .arg(maxLength));
}

QStringList LessonReader::parameterKeys(const JsonField* field) const
{
    QStringList known;
    for (const ParameterSpec& spec : m_original.scene().physics->parameters)
        known.append(toQString(spec.key));
    return field ? ScenarioReader::readNames(*field, known) : QStringList();
}

std::size_t LessonReader::run(const JsonObject& object, std::size_t otherwise) const
{
    const JsonField* field = object.find(u"run");
    return field ? static_cast<std::size_t>(field->wholeNumber({0, static_cast<double>(m_original.runs.size())}))
                 : otherwise;
}

LessonStep LessonReader::step(const JsonField& field, std::size_t previousRun)
{
    const JsonObject object(field, {"text",    "run",      "view",      "unnamed",   "all_runs", "recall", "question",
                                    "predict", "choices",  "predicted", "play",      "until",    "speed",  "reveal",
                                    "layout",  "equation", "answer",    "tolerance", "first",    "reason"});
    LessonStep found = {text(object, u"text", lesson_limits::textLength), run(object, previousRun)};
    if (const JsonField* view = object.find(u"view"))
        found.view = ViewReader(m_original).view(*view);
    if (const JsonField* layout = object.find(u"layout"))
        found.layout = readLayout(*layout);
    found.isUnnamed = isSet(object, u"unnamed");
    if (const JsonField* all = object.find(u"all_runs"))
        found.showsAllRuns = all->flag();
    found.recalls = isSet(object, u"recall");
    readQuestion(object, found);
    readMarking(object, found);
    const VersionWork::Answer given = studentsAnswer(object, found);
    found.predicted = given.predicted;
    found.notes = given.notes;
    if (const QString unknown = m_practice.unknownNameIn(found.text + found.question); !unknown.isEmpty())
        field.warn(tr("“%1” is not one of the lesson's numbers.").arg(unknown));

    if (const JsonField* until = object.find(u"until"))
        found.until = until->number({0, durationOf(m_original, found.run)});
    if (const JsonField* speed = object.find(u"speed"))
        found.speed = speed->number(lesson_limits::speeds);
    found.plays = isSet(object, u"play") || found.until || object.find(u"speed");

    if (const JsonField* reveal = object.find(u"reveal")) {
        checkLength(*reveal, 1, lesson_limits::reveals);
        reveal->forEach([&](const JsonField& item) { found.reveals.push_back(measurement(item, found.run, false)); });
    }
    found.equation = text(object, u"equation", lesson_limits::textLength);
    if (int(found.asks()) + int(found.plays) + int(!found.reveals.empty()) > 1)
        field.refuse(tr("A step takes only one of “question”, “play” and “reveal”. Give each a step of its own."));
    return found;
}

void LessonReader::readQuestion(const JsonObject& object, LessonStep& step)
{
    step.question = text(object, u"question", lesson_limits::textLength);
    const JsonField* predict = object.find(u"predict");
    if (!predict && !object.find(u"choices"))
        return;
    if (!step.asks())
        object.require(u"question").refuse(tr("The question is empty; write one."));
    step.prediction = predict ? predict->oneOf(predictionKeywords) : LessonStep::Prediction::Choice;
    if (step.prediction != LessonStep::Prediction::Choice)
        return;
    const JsonField& choices = object.require(u"choices");
    checkLength(choices, lesson_limits::minChoices, lesson_limits::choices);
    choices.forEach([&](const JsonField& item) {
        const JsonObject choice(item, {"label", "right"});
        choice.require(u"label");
        step.choices.push_back({text(choice, u"label", lesson_limits::labelLength), isSet(choice, u"right")});
    });
}

double LessonReader::predictedAnswer(const JsonField& field, const LessonStep& step)
{
    if (!step.asks() || step.prediction == LessonStep::Prediction::Sketch)
        field.refuse(tr("Only a step that asks for a choice or a number can have “predicted”."));
    if (step.prediction == LessonStep::Prediction::Choice)
        return static_cast<double>(field.wholeNumber({1, static_cast<double>(step.choices.size())})) - 1;
    return field.number({std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()});
}

RunReading LessonReader::measurement(const JsonField& field, std::size_t stepRun, bool isDivisor)
{
    QStringList keys = {"measure", "run", "ball", "other", "of_ball", "after", "at", "time"};
    if (!isDivisor)
        keys += {"label", "over", "root", "percent", "measured"}; // The last is only there for people to read.
    const JsonObject object(field, keys);
    const JsonField& named = object.require(u"measure");
    const CurveKey curve = named.text().contains(u':') ? ViewReader(m_original).singleCurve(named) : readMeasure(named);
    RunReading found = {text(object, u"label", lesson_limits::labelLength), curve.quantity, run(object, stepRun),
                        curve.ball};

    if (const JsonField* after = found.quantity->needsCollision ? &object.require(u"after") : object.find(u"after")) {
        found.after = ViewReader::collisionNumber(*after);
        found.moment = RunReading::Moment::Collision;
    }
    if (const JsonField* time = object.find(u"time")) {
        if (object.find(u"at"))
            time->refuse(tr("Give “at” or “time”, not both."));
        found.time = time->number({0, durationOf(m_original, found.run)});
        found.moment = RunReading::Moment::Time;
    } else if (const JsonField* at = object.find(u"at")) {
        found.moment = at->oneOf(momentKeywords);
    } else if (found.quantity->key == "period" && found.after == 0) {
        found.moment = RunReading::Moment::Time; // The swings are counted from the start.
    }
    if (!curve.isOfBall())
        readBalls(object, found);
    else if (found.hasBallShare())
        found.isOfBall = true;

    found.isRoot = isSet(object, u"root");
    found.isPercent = isSet(object, u"percent");
    const QString unit = unitOf(found.quantity->dimension);
    // The root or the percentage of a value with a unit would mean nothing.
    const bool needsDivisor = (found.isRoot || found.isPercent) && !unit.isEmpty();
    if (const JsonField* over = needsDivisor ? &object.require(u"over") : object.find(u"over")) {
        found.over.push_back(measurement(*over, found.run, true));
        if (found.over.front().unit() != unit)
            over->refuse(tr("The divisor must have the unit of “%1”.").arg(keyOf(found.quantity)));
    }
    return found;
}

void LessonReader::readBalls(const JsonObject& object, RunReading& measurement)
{
    const auto ignore = [&](QStringView key) {
        if (const JsonField* field = object.find(key))
            field->warn(tr("“%1” does not depend on this key, so it was ignored.").arg(keyOf(measurement.quantity)));
    };
    if (const JsonField* ofBall = object.find(u"of_ball"); ofBall && measurement.hasBallShare())
        measurement.isOfBall = ofBall->flag();
    else
        ignore(u"of_ball");

    const bool wantsShare =
        measurement.hasBallShare() && measurement.isOfBall.value_or(object.find(u"ball") != nullptr);
    if (measurement.requiredBalls() > 0 || wantsShare)
        measurement.ball = ballId(object.require(u"ball"), measurement.run);
    else
        ignore(u"ball");
    if (wantsShare && !measurement.readsBallShare()) {
        object.require(u"ball").warn(
            tr("The ball only gives the moment, and “%1” is that of all balls. Add \"of_ball\": true for the ball's "
               "own, or false to keep the total.")
                .arg(keyOf(measurement.quantity)));
    }

    if (measurement.requiredBalls() > 1)
        measurement.other = ballId(object.require(u"other"), measurement.run);
    else
        ignore(u"other");
}

std::string LessonReader::ballId(const JsonField& field, std::size_t inRun)
{
    QStringList& ids = m_ballIds[inRun];
    if (ids.isEmpty())
        ids = ballIdsOf(m_original, inRun);
    const QString wanted = field.text();
    for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& id : std::as_const(ids)) {
            if (id.compare(wanted, letters) == 0)
                return id.toStdString();
        }
    }
    constexpr qsizetype maxListed = 10;
    const QString listed = ids.mid(0, maxListed).join(", ") + (ids.size() > maxListed ? ", …" : "");
    field.refuse(
        tr("This run has no ball “%1”. Its balls are: %2").arg(wanted.left(lesson_limits::labelLength), listed));
}

} // namespace carom
