#include "ui/export/Pictures.h"

#include "physics/model/Numbers.h"
#include "physics/model/Revision.h"
#include "physics/model/Wording.h"
#include "ui/chart/ChartPainter.h"
#include "ui/export/ScenarioPng.h"
#include "ui/formulas/CardSheet.h"
#include "ui/scene/Look.h"
#include "ui/scene/ScenePainter.h"
#include "ui/scene/StageWorking.h"

#include <QPainter>

namespace carom {

Pictures::Pictures(const Stage& stage, Scenario scenario)
    : m_stage(stage)
    , m_scenario(std::move(scenario))
    , m_view(stage.view)
{
    m_view.isEditing = m_view.isSketching = false;
}

QByteArray Pictures::encode(PictureSubject subject, PictureFormat format, const PictureSize& size) const
{
    if (format == PictureFormat::Png)
        return ScenarioPng::encode(image(subject, size), m_scenario);
    return format == PictureFormat::Svg ? canvas(subject, size).svg(title()) : canvas(subject, size).pdf(title());
}

QImage Pictures::image(PictureSubject subject, const PictureSize& size) const
{
    return canvas(subject, size).image();
}

Canvas Pictures::canvas(PictureSubject subject, const PictureSize& size) const
{
    const double linesHigh = subject == PictureSubject::Sheet ? 56 : 37.5;
    return {size, linesHigh, [this, subject](QPainter& painter, const QRectF& bounds, const Ink& ink) {
                const QRectF area = paintFrame(painter, bounds, ink, subject);
                if (subject == PictureSubject::Chart)
                    paintChart(painter, area, ink);
                else if (subject == PictureSubject::Scene)
                    paintScene(painter, area, ink);
                else
                    paintSheet(painter, area, ink);
            }};
}

QString Pictures::title() const
{
    return m_scenario.title.isEmpty() ? m_scenario.scene().title() : translatedData(m_scenario.title);
}

QRectF Pictures::paintFrame(QPainter& painter, const QRectF& bounds, const Ink& ink, PictureSubject subject) const
{
    const double em = ink.em();
    QRectF area = bounds.adjusted(1.1 * em, 0.8 * em, -1.1 * em, -0.8 * em);
    const QString time =
        subject == PictureSubject::Chart ? QString() : tr("t = %1 s").arg(formatValue(m_stage.run.time()));
    Ink large = ink;
    large.font = ink.boldFont();
    large.font.setPixelSize(qRound(1.3 * em));
    const QPointF top(0, 0.8 * em);
    large.drawText(painter, large.elided(title(), area.width() - ink.widthOf(time) - em), area.topLeft() + top,
                   Qt::AlignLeft, ink.theme.text);
    if (!time.isEmpty())
        ink.drawText(painter, time, area.topRight() + top, Qt::AlignRight, ink.theme.text);
    area.setTop(area.top() + 2 * em);

    // The caption names the runs that are in the picture, and breaks only between two parameters.
    std::vector<Experiment> shown;
    const ChartContent content = ChartContent::of(m_stage.run, m_stage.kept, m_view, {});
    for (const Comparison::Curve& curve : m_stage.kept) {
        if (curve.recording && (subject != PictureSubject::Scene || m_scenario.scene().playsShots))
            shown.push_back(curve.asRecorded());
    }
    if (shown.size() < content.runs.size() || subject != PictureSubject::Chart)
        shown.push_back(
            upTo(m_stage.run.experiment(), subject == PictureSubject::Scene ? m_stage.run.time() : m_stage.run.end()));
    Ink small = ink;
    small.font.setPixelSize(qRound(0.85 * em));
    QStringList lines;
    for (const QString& part : Captions(m_view.hidden).parameters(shown)) {
        const QString joined = lines.isEmpty() ? part : lines.last() + QStringLiteral("   ·   ") + part;
        if (!lines.isEmpty() && small.widthOf(joined) <= area.width())
            lines.last() = joined;
        else
            lines.append(small.elided(part, area.width()));
    }
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        small.drawText(painter, *line, area.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, ink.theme.quietText);
        area.setBottom(area.bottom() - 1.2 * em);
    }
    return area.adjusted(0, 0, 0, -0.4 * em);
}

void Pictures::paintChart(QPainter& painter, const QRectF& area, const Ink& ink) const
{
    const ChartContent content = ChartContent::of(m_stage.run, m_stage.kept, m_view, m_scenario.prediction);
    constexpr int steps = 20;
    const Range time = m_view.zoom.value_or(Scale::covering({0, content.end()}, steps).range);
    ChartPainter().paint(painter, ChartLayout::of(content, time, area, ink), ink);
}

Stage Pictures::stageIn(const Ink& ink) const
{
    return {m_stage.run, m_stage.balls, m_stage.kept, m_view, ink, m_stage.frozen, m_stage.selected, true};
}

void Pictures::paintScene(QPainter& painter, const QRectF& area, const Ink& ink) const
{
    const std::unique_ptr<ScenePainter> scene = lookOf(m_scenario.scene()).makePainter();
    const Stage stage = stageIn(ink);
    scene->paint(painter, area, stage, scene->cameraFor(area, stage));
}

void Pictures::paintSheet(QPainter& painter, const QRectF& area, const Ink& ink) const
{
    const double gap = 1.2 * ink.em();
    const bool isWide = area.width() > area.height();
    const QRectF figures(area.topLeft(), isWide ? QSizeF(0.56 * area.width(), area.height())
                                                : QSizeF(area.width(), 0.64 * area.height()));
    const QRectF cards(isWide ? figures.topRight() + QPointF(gap, 0) : figures.bottomLeft() + QPointF(0, gap),
                       area.bottomRight());
    const double cut = 0.5 * figures.height();
    paintScene(painter, figures.adjusted(0, 0, 0, -cut), ink);
    paintChart(painter, figures.adjusted(0, cut + gap / 2, 0, 0), ink);
    const Working working =
        workingOf(stageIn(ink), m_stage.run.progress().latest, *lookOf(m_scenario.scene()).makePainter());
    paintCardSheet(painter, cards, m_view.formulas, working, ink.theme, ink.font);
}

} // namespace carom
