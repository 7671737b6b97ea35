#pragma once

#include "physics/model/lessons/Lesson.h"

#include <QCoreApplication>

#include <map>

namespace carom {

class JsonField;
class JsonObject;

/// Reads what stands under a scenario's key `lesson`, or throws an InputError.
class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    /// `around` is the scenario that the lesson is written in. If it is the lesson's set-up, it is given the numbers
    /// that a practice lesson draws.
    static Lesson read(const JsonField& field, Scenario& around);

    /// Empty if the key is absent.
    static QString text(const JsonObject& object, QStringView key, qsizetype maxLength);
    static void checkLength(const JsonField& list, qsizetype minLength, qsizetype maxLength);

private:
    explicit LessonReader(const Lesson& lesson)
        : m_original(lesson.original)
        , m_practice(lesson.practice)
    {
    }

    QStringList parameterKeys(const JsonField* field) const;
    std::size_t run(const JsonObject& object, std::size_t otherwise) const;
    LessonStep step(const JsonField& field, std::size_t previousRun);
    static double predictedAnswer(const JsonField& field, const LessonStep& step);
    static VersionWork::Answer studentsAnswer(const JsonObject& object, const LessonStep& step);
    static void readStudentWork(const JsonObject& object, Lesson& lesson);
    static void readQuestion(const JsonObject& object, LessonStep& step);
    void readMarking(const JsonObject& object, LessonStep& step) const;
    RunReading measurement(const JsonField& field, std::size_t stepRun, bool isDivisor);
    void readBalls(const JsonObject& object, RunReading& measurement);
    std::string ballId(const JsonField& field, std::size_t inRun);

    const Scenario& m_original;
    const Practice& m_practice;
    std::map<std::size_t, QStringList> m_ballIds; ///< By run, as far as they were needed.
};

} // namespace carom
