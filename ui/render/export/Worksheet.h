#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/export/Paper.h"
#include "ui/render/scene/ScenePainter.h"

#include <QCoreApplication>

namespace carom {

/// A lesson on paper: the set-up with its values, the questions with room for reasoning, a table for the results,
/// and the axes that the first question is about. Where every answer is marked, it has room for the working instead.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    enum class Edition {
        Blank, ///< It holds no result.
        Answers, ///< With the right choices, the explanations, the measured values and the curves.
    };

    static void add(Paper& paper, const Lesson& lesson, ScenePainterFactory makePainter, Edition edition);

private:
    struct ResultEntry {
        QString name;
        QString value; ///< On the blank sheet, only the unit.
        std::size_t run = 0;
    };

    Worksheet(Paper& paper, const Lesson& lesson, ScenePainterFactory makePainter, Edition edition);

    bool hasAnswers() const { return m_edition == Edition::Answers; }
    void addHeading();
    void addSetUp();
    QStringList values() const;
    void addQuestion(std::size_t place, int number);
    void addChoices(const LessonStep& step);
    std::vector<ResultEntry> resultEntries() const;
    void addResults();
    void addSketch();
    QString resultText(std::size_t step, std::size_t value) const;

    const Lesson& m_lesson;
    ScenePainterFactory m_makePainter;
    Edition m_edition;
    LessonResults m_results; ///< Empty on the blank sheet.
    Paper& m_paper;
    QPainter& m_painter;
    const DrawStyle& m_style;
};

} // namespace carom
