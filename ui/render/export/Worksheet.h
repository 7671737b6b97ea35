#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/render/scene/ScenePainter.h"
#include "ui/render/style/DrawStyle.h"
#include "ui/render/view/ViewState.h"

#include <QCoreApplication>
#include <QPainter>

class QPdfWriter;

namespace carom {

/// A lesson on A4 paper: the set-up, the questions with room to answer, and blank axes. It holds no result.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static QByteArray pdf(const Lesson& lesson, ScenePainterFactory makePainter);

private:
    Worksheet(const Lesson& lesson, QPdfWriter& writer);

    /// Reserves the next strip of this height, on a new page if it does not fit on the current one.
    QRectF reserve(double height);
    void write(const QString& text, const QFont& font, const QColor& colour, double indent = 0);
    /// Labels side by side, each with a line to write on.
    void addBlanks(const QStringList& labels, const QString& unit = {}, double indent = 0);
    void addHeading();
    void addSetUp(ScenePainterFactory makePainter);
    QStringList values() const;
    void paintUnnamedCurves(const QRectF& area);
    void addQuestion(std::size_t place, int number);
    void addAxes();

    const Lesson& m_lesson;
    Scenario m_opening;
    ViewState m_view;
    QPdfWriter& m_writer;
    QPainter m_painter;
    DrawStyle m_style;
    QRectF m_page;
    double m_y = 0;
};

} // namespace carom
