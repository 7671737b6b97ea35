#pragma once

#include "physics/model/lessons/Lesson.h"
#include "ui/common/ViewState.h"
#include "ui/style/Ink.h"

#include <QCoreApplication>
#include <QPainter>

class QPdfWriter;

namespace carom {

/// A lesson on A4 paper: the set-up, the questions with room to answer, and blank axes. It holds no result.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    static QByteArray pdf(const Lesson& lesson);

private:
    Worksheet(const Lesson& lesson, QPdfWriter& writer);

    /// The next strip of paper, on a new page if this one is too full.
    QRectF take(double height);
    void write(const QString& text, const QFont& font, const QColor& colour, double indent = 0);
    /// Labels side by side, each with a line to write on.
    void addBlanks(const QStringList& labels, const QString& unit = {}, double indent = 0);
    void addHeading();
    void addSetUp();
    QStringList values() const;
    void paintUnnamedCurves(const QRectF& area);
    void addQuestion(std::size_t place, int number);
    void addAxes();

    const Lesson& m_lesson;
    Scenario m_opening;
    ViewState m_view;
    QPdfWriter& m_writer;
    QPainter m_painter;
    Ink m_ink;
    QRectF m_page;
    double m_y = 0;
};

} // namespace carom
