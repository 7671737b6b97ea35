#pragma once

#include "physics/model/scenario/FilmRecord.h"
#include "physics/tracking/Picture.h"
#include "ui/render/style/DrawStyle.h"

#include <QImage>
#include <QTransform>

#include <span>

namespace carom {

QImage imageOf(const tracking::Picture& picture);

/// Draws a frame as large as fits, and marks over it. Places are in the pixels that a player shows.
class FilmPainter {
    Q_DECLARE_TR_FUNCTIONS(FilmPainter)

public:
    /// From a film of this size to the drawing.
    static QTransform placementOf(Vec2 size, const QRectF& bounds);

    /// What these refer to must outlive it.
    FilmPainter(QPainter& painter, const QRectF& bounds, Vec2 size, const DrawStyle& style);

    QRectF area() const { return m_area; }
    QPointF map(Vec2 place) const { return m_placement.map(QPointF(place.x, place.y)); }
    /// Bright enough for a dark film. Each mark also has a dark rim, for a bright one.
    static QColor colourOf(std::size_t body);

    void drawFrame(const QImage& frame) const;
    void drawDots(std::span<const Vec2> places, const QColor& colour, double weight = 1) const;
    /// `weight` is in widths of a line.
    void drawOutline(const FilmBody& body, Vec2 centre, const QColor& colour, double weight) const;
    void drawLine(Vec2 from, Vec2 to, const QColor& colour) const;
    /// Beside a body at that place.
    void drawLabel(const QString& text, const FilmBody& body, Vec2 centre) const;

    /// The scene of a run that was fitted to a film: the measured points so far, and the model's bodies as outlines.
    /// The dots begin at the frame of the run's start.
    void drawReplay(const FilmRecord& film, Seconds start, Seconds frameTime, std::span<const Vec2> model) const;

private:
    void stroke(const QPainterPath& path, const QColor& colour, double weight) const;

    QPainter& m_painter;
    const DrawStyle& m_style;
    QTransform m_placement;
    QRectF m_area;
};

} // namespace carom
