#pragma once

#include "physics/model/measurements/Replay.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/render/export/LabReport.h"
#include "ui/render/scene/RenderContext.h"
#include "ui/render/scene/ScenePainter.h"

namespace carom {

/// The exports of one moment of a run, drawn afresh by the window's own painters.
class ExportRenderer {
    Q_DECLARE_TR_FUNCTIONS(ExportRenderer)

public:
    /// What the context refers to must outlive this. Its style is ignored, because exports use the light theme.
    ExportRenderer(const RenderContext& context, Scenario scenario, ScenePainterFactory makePainter);

    /// In place of the scenario's, unless it is empty.
    void setTitle(const QString& title) { m_title = title.simplified(); }
    /// Leaves these curves off the chart, and with them any plot that has no other.
    void leaveOut(const QList<CurveKey>& curves);
    ChartContent chartContent() const;

    /// A PNG carries the scenario, so that opening the picture reopens the experiment.
    QByteArray encode(PictureSubject subject, PictureFormat format, const PictureSize& size) const;
    QImage image(PictureSubject subject, const PictureSize& size) const;
    /// The scenario's measurements must have a fit. Without a title of its own, the report has the scenario's.
    LabReport report(LabReport::Heading heading) const;

private:
    ImageEncoder encoder(PictureSubject subject, const PictureSize& size) const;
    QString title() const;
    /// Draws the title and the caption, and returns the room between them.
    QRectF paintFrame(QPainter& painter, const QRectF& bounds, const DrawStyle& style, PictureSubject subject) const;
    void paintChart(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    void paintCurves(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    void paintScene(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    void paintSheet(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    RenderContext contextWith(const DrawStyle& style) const;

    RenderContext m_context;
    Scenario m_scenario;
    ScenePainterFactory m_makePainter;
    ViewState m_view;
    std::optional<ReplayedFit> m_fit;
    QString m_title;
};

} // namespace carom
