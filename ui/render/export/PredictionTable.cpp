#include "ui/render/export/PredictionTable.h"

#include "ui/render/style/ModelLabel.h"

#include <QPainter>

namespace carom {

PredictionTable::PredictionTable(const Scenario& scenario)
    : m_isBesideMeasurements(!scenario.measurements.isEmpty())
{
    if (!scenario.lesson || !scenario.lesson->place)
        return;
    const Lesson& lesson = *scenario.lesson;
    for (std::size_t index = 0; index < lesson.steps.size() && index <= *lesson.place; ++index) {
        const LessonStep& step = lesson.steps[index];
        if (!step.asks())
            continue;
        Row row = {lesson.words(step.question), lesson.predictionText(index, !scenario.prediction.empty()), {}};
        if (const std::optional<std::size_t> reveal = lesson.revealAfter(index); reveal && *reveal <= *lesson.place) {
            if (const QString right = lesson.rightAnswerText(index); !right.isEmpty())
                row.results.append(right);
            const std::vector<RunReading>& values = lesson.steps[*reveal].reveals;
            for (std::size_t value = 0; value < values.size(); ++value) {
                if (const std::optional<double> result = lesson.revealed(*reveal, value))
                    row.results.append(tr("%1: %2").arg(lesson.labelOf(values[value]), values[value].format(*result)));
            }
        }
        if (!row.prediction.isEmpty() || !row.results.isEmpty())
            m_rows.push_back(std::move(row));
    }
}

double PredictionTable::paint(QPainter& painter, const QRectF& area, DrawStyle style) const
{
    if (m_rows.empty())
        return 0;
    while (style.font.pixelSize() > 1 && layOut(nullptr, area, style) > area.height())
        style.font.setPixelSize(style.font.pixelSize() - 1);
    painter.save();
    const double height = layOut(&painter, area, style);
    painter.restore();
    return height;
}

double PredictionTable::layOut(QPainter* painter, const QRectF& area, const DrawStyle& style) const
{
    const double em = style.em();
    const double split = 0.36 * area.width();
    double y = area.top();
    const auto cell = [&](double left, double right, const QString& text, const QFont& font, const QColor& colour) {
        const QRectF room(area.left() + left, y, right - left, area.height());
        const QString shown = text.isEmpty() ? QStringLiteral("–") : text;
        if (painter) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(room, Qt::TextWordWrap, shown);
        }
        return QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, shown).height();
    };
    const auto pair = [&](const QString& left, const QString& right, const QFont& font, const QColor& colour) {
        y += std::max(cell(0, split - em, left, font, colour), cell(split, area.width(), right, font, colour))
             + 0.25 * em;
        if (painter) {
            painter->setPen(style.pen(style.theme.line, 0.4));
            painter->drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        }
        y += 0.25 * em;
    };
    pair(tr("My prediction"), m_isBesideMeasurements ? ModelLabel::of(tr("Result")) : tr("Result"), style.boldFont(),
         style.theme.accent);
    for (const Row& row : m_rows) {
        y += cell(0, area.width(), row.question, style.boldFont(), style.theme.text);
        pair(row.prediction, row.results.join(u'\n'), style.font, style.theme.text);
    }
    return y - area.top() + 0.5 * em;
}

} // namespace carom
