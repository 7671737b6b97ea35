#include "ui/render/export/ExportRenderer.h"

#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/cards/CardSheet.h"
#include "ui/render/cards/FitCard.h"
#include "ui/render/chart/ChartPainter.h"
#include "ui/render/chart/PlotBuilder.h"
#include "ui/render/chart/TrialChart.h"
#include "ui/render/export/PredictionTable.h"
#include "ui/render/export/ScenarioPng.h"
#include "ui/render/film/FilmStill.h"
#include "ui/render/scene/CollectFormulaInputs.h"
#include "ui/render/style/ModelLabel.h"

#include <QPainter>

namespace carom {

ExportRenderer::ExportRenderer(const RenderContext& context, Scenario scenario, ScenePainterFactory makePainter)
    : m_context(context)
    , m_scenario(std::move(scenario))
    , m_makePainter(makePainter)
    , m_view(context.view)
    , m_fit(ReplayedFit::asked(m_scenario))
{
    m_view.isEditing = m_view.isSketching = m_view.isMeasuring = false;
    // The rest of a class's table, such as their names, must not travel unseen in a picture.
    m_scenario.measurements.table = {};
}

void ExportRenderer::leaveOut(const QList<CurveKey>& curves)
{
    if (curves.isEmpty())
        return;
    const ChartContent content = chartContent();
    // A prediction is sketched on the first plot, and means nothing on another.
    if (curves.contains(PlotBuilder::plotsFor(content).front().keys.value(0)))
        m_scenario.prediction.clear();
    m_view.curves = content.curves;
    m_view.curves.removeIf([&curves](const CurveKey& curve) { return curves.contains(curve); });
    m_scenario.view.curves = m_view.choice(m_scenario.scene()).curves;
    m_scenario.dropUnknownBallsFromView();
}

ChartContent ExportRenderer::chartContent() const
{
    ChartContent content = ChartContent::of(m_context.run, m_context.kept, m_view, m_scenario.prediction);
    if (content.results) {
        for (ChartResults::Point& point : content.results->points)
            point.isInScene = false;
    }
    content.addMeasurements(m_scenario.measurements, m_fit, m_view);
    const std::shared_ptr<const ScenePainter> scene = m_makePainter(m_scenario.scene());
    content.ballColour = [scene, engine = &m_context.engine()](BallKey ball, const Theme& theme) {
        return scene->colourOf(*engine, ball, theme);
    };
    return content;
}

QByteArray ExportRenderer::encode(PictureSubject subject, PictureFormat format, const PictureSize& size) const
{
    if (format == PictureFormat::Png)
        return ScenarioPng::encode(image(subject, size), m_scenario);
    return format == PictureFormat::Svg ? encoder(subject, size).svg(title()) : encoder(subject, size).pdf(title());
}

QImage ExportRenderer::image(PictureSubject subject, const PictureSize& size) const
{
    return encoder(subject, size).image();
}

LabReport ExportRenderer::report(LabReport::Heading heading) const
{
    if (!m_fit)
        throw InputError(tr("These measurements have no fit to report."));
    if (heading.title.isEmpty())
        heading.title = m_scenario.title;
    const std::optional<TrialChart> trials = TrialChart::of(&m_fit->fit(), &m_context.run);
    return {m_fit->fit(), m_scenario.measurements,
            trials ? Drawing(std::bind_front(&TrialChart::paint, *trials))
                   : std::bind_front(&ExportRenderer::paintCurves, *this),
            std::move(heading)};
}

ImageEncoder ExportRenderer::encoder(PictureSubject subject, const PictureSize& size) const
{
    const double linesHigh = subject == PictureSubject::Sheet ? 56 : 37.5;
    return {size, linesHigh, [this, subject](QPainter& painter, const QRectF& bounds, const DrawStyle& style) {
                const QRectF area = paintFrame(painter, bounds, style, subject);
                if (subject == PictureSubject::Chart)
                    paintChart(painter, area, style);
                else if (subject == PictureSubject::Scene)
                    paintScene(painter, area, style);
                else
                    paintSheet(painter, area, style);
            }};
}

QString ExportRenderer::title() const
{
    if (!m_title.isEmpty())
        return m_title;
    return m_scenario.title.isEmpty() ? m_scenario.scene().title() : translatedData(m_scenario.title);
}

QRectF ExportRenderer::paintFrame(QPainter& painter, const QRectF& bounds, const DrawStyle& style,
                                  PictureSubject subject) const
{
    const double em = style.em();
    QRectF area = bounds.adjusted(1.1 * em, 0.8 * em, -1.1 * em, -0.8 * em);
    const QString time =
        subject == PictureSubject::Chart ? QString() : tr("t = %1 s").arg(formatValue(m_context.run.time()));
    DrawStyle large = style;
    large.font = style.boldFont();
    large.font.setPixelSize(qRound(1.3 * em));
    const QPointF top(0, 0.8 * em);
    large.drawText(painter, large.elided(title(), area.width() - style.widthOf(time) - em), area.topLeft() + top,
                   Qt::AlignLeft, style.theme.text);
    if (!time.isEmpty())
        style.drawText(painter, time, area.topRight() + top, Qt::AlignRight, style.theme.text);
    area.setTop(area.top() + 2 * em);

    // The caption names the runs that are in the picture, and breaks only between two parameters.
    std::vector<Experiment> shown;
    const ChartContent content = ChartContent::of(m_context.run, m_context.kept, m_view, {});
    for (const ComparedRuns::Curve& curve : m_context.kept) {
        if (curve.recording && (subject != PictureSubject::Scene || m_scenario.scene().comparesPaths))
            shown.push_back(curve.asRecorded());
    }
    if (shown.size() < content.runs.size() || subject != PictureSubject::Chart)
        shown.push_back(upTo(m_context.run.experiment(),
                             subject == PictureSubject::Scene ? m_context.run.time() : m_context.run.end()));
    DrawStyle small = style;
    small.font.setPixelSize(qRound(0.85 * em));
    QStringList lines;
    QStringList parts = Captions(m_view.hidden).parameters(shown);
    if (!parts.isEmpty() && !m_scenario.measurements.isEmpty())
        parts.first() = ModelLabel::of(parts.first());
    for (const QString& part : std::as_const(parts)) {
        const QString joined = lines.isEmpty() ? part : lines.last() + QStringLiteral("   ·   ") + part;
        if (!lines.isEmpty() && small.widthOf(joined) <= area.width())
            lines.last() = joined;
        else
            lines.append(small.elided(part, area.width()));
    }
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        small.drawText(painter, *line, area.bottomLeft(), Qt::AlignLeft | Qt::AlignBottom, style.theme.quietText);
        area.setBottom(area.bottom() - 1.2 * em);
    }
    return area.adjusted(0, 0, 0, -0.4 * em);
}

void ExportRenderer::paintChart(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    const std::optional<TrialChart> trials = TrialChart::of(m_fit ? &m_fit->fit() : nullptr, &m_context.run);
    if (trials && TrialChart::replacesCurves(m_scenario.measurements, m_view))
        trials->paint(painter, area, style);
    else
        paintCurves(painter, area, style);
}

void ExportRenderer::paintCurves(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    const ChartContent content = chartContent();
    constexpr int steps = 20;
    const Range time = m_view.zoom.value_or(AxisScale::covering({0, content.end()}, steps).range);
    ChartPainter().paint(painter, ChartLayout::of(content, time, area, style), style);
}

RenderContext ExportRenderer::contextWith(const DrawStyle& style) const
{
    RenderContext context = {m_context.run, m_context.balls,  m_context.kept,     m_view,
                             style,         m_context.frozen, m_context.selected, true};
    context.isBesideMeasurements = !m_scenario.measurements.isEmpty();
    return context;
}

void ExportRenderer::paintScene(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    if (FilmStill::paint(painter, area, style, m_scenario.measurements, m_context.run))
        return;
    const std::unique_ptr<ScenePainter> scene = m_makePainter(m_scenario.scene());
    const RenderContext context = contextWith(style);
    scene->paint(painter, area, context, scene->cameraFor(area, context));
}

void ExportRenderer::paintSheet(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    const double gap = 1.2 * style.em();
    const bool isWide = area.width() > area.height();
    const QRectF figures(area.topLeft(), isWide ? QSizeF(0.56 * area.width(), area.height())
                                                : QSizeF(area.width(), 0.62 * area.height()));
    QRectF cards(isWide ? figures.topRight() + QPointF(gap, 0) : figures.bottomLeft() + QPointF(0, gap),
                 area.bottomRight());
    const double cut = 0.5 * figures.height();
    paintScene(painter, figures.adjusted(0, 0, 0, -cut), style);
    paintChart(painter, figures.adjusted(0, cut + gap / 2, 0, 0), style);
    constexpr double maxTableShare = 0.65;
    const QRectF table(cards.topLeft(), QSizeF(cards.width(), maxTableShare * cards.height()));
    cards.setTop(cards.top() + PredictionTable(m_scenario).paint(painter, table, style));
    // A sheet of a fit is a record of what was measured. The model's cards would work through other numbers for the
    // same impact, and state as a result the conservation that the model assumes.
    if (m_fit && !m_view.hidden.contains(u"restitution")) {
        FilledCard card = FitCard::fill(m_fit->fit());
        QStringList notes = m_fit->fit().notes;
        if (const QString names = LabReport::namesOfBodies(m_scenario.measurements); !names.isEmpty())
            notes.prepend(names);
        for (const QString& note : std::as_const(notes))
            card.lines.push_back({FilledLine::Kind::Note, {note}});
        paintWholeCard(painter, cards, card, style.theme, style.font);
        return;
    }
    const FormulaInputs inputs =
        collectFormulaInputs(contextWith(style), m_context.run.progress().latest, *m_makePainter(m_scenario.scene()));
    paintCardSheet(painter, cards, m_view.formulas, inputs, style.theme, style.font,
                   !m_scenario.measurements.isEmpty());
}

} // namespace carom
