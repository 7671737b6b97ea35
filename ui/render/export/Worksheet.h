#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/scene/ScenePainter.h"
#include "ui/render/style/DrawStyle.h"

#include <QCoreApplication>
#include <QPainter>

class QPdfWriter;

namespace carom {

/// A lesson on A4 paper: the set-up with its values, the questions with room for reasoning, a table for the results,
/// and the axes that the first question is about.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    /// It holds no result.
    static QByteArray pdf(const Lesson& lesson, ScenePainterFactory makePainter);
    /// The same sheet with the right choices, the explanations, the measured values and the curves.
    static QByteArray answerKey(const Lesson& lesson, ScenePainterFactory makePainter);

private:
    enum class Edition { Blank, Answers };
    struct ResultEntry {
        QString name;
        QString value; ///< On the blank sheet, only the unit.
        std::size_t run = 0;
    };

    Worksheet(const Lesson& lesson, ScenePainterFactory makePainter, Edition edition, QPdfWriter& writer);
    static QByteArray print(const Lesson& lesson, ScenePainterFactory makePainter, Edition edition);

    bool hasAnswers() const { return m_edition == Edition::Answers; }
    /// Reserves the next strip of this height, on a new page if it does not fit on the current one.
    QRectF reserve(double height);
    /// Leaves a gap, and starts a new page unless this many lines fit below it.
    void beginSection(double minLines);
    void write(const QString& text, const QFont& font, const QColor& colour, double indent = 0);
    /// A label with a line to write on, which may end in a unit and hold an answer.
    void addBlank(const QRectF& strip, const QString& label, const QString& unit = {}, const QString& answer = {});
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
    QPdfWriter& m_writer;
    QPainter m_painter;
    DrawStyle m_style;
    QRectF m_page;
    double m_y = 0;
};

} // namespace carom
