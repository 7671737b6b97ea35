#pragma once

#include "ui/export/Canvas.h"
#include "ui/scene/Stage.h"

namespace carom {

/// The exports of one moment of a run, drawn afresh by the window's own painters.
class Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)

public:
    /// What the stage points to must outlive this. Its ink is not used: exports are always light.
    Pictures(const Stage& stage, Scenario scenario);

    /// A PNG carries the scenario, so that opening the picture reopens the experiment.
    QByteArray encode(PictureSubject subject, PictureFormat format, const PictureSize& size) const;
    QImage image(PictureSubject subject, const PictureSize& size) const;

private:
    Canvas canvas(PictureSubject subject, const PictureSize& size) const;
    QString title() const;
    /// Draws the title and the caption, and returns the room between them.
    QRectF paintFrame(QPainter& painter, const QRectF& bounds, const Ink& ink, PictureSubject subject) const;
    void paintChart(QPainter& painter, const QRectF& area, const Ink& ink) const;
    void paintScene(QPainter& painter, const QRectF& area, const Ink& ink) const;
    void paintSheet(QPainter& painter, const QRectF& area, const Ink& ink) const;
    Stage stageIn(const Ink& ink) const;

    Stage m_stage;
    Scenario m_scenario;
    ViewState m_view;
};

} // namespace carom
