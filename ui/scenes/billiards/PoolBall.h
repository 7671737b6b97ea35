#pragma once

#include "physics/model/run/BallOrientations.h"
#include "ui/render/scene/RenderContext.h"

#include <QPainterPath>

namespace carom {

/// How a ball is painted, which its id decides.
struct BallAppearance {
    enum class Pattern { Dotted, Solid, Striped };

    Pattern pattern = Pattern::Solid;
    QColor colour;

    /// The cue ball is white with dots, 1 to 15 are those of pool, and any other takes a colour of the theme.
    static BallAppearance of(const QString& id, BallKey key, const Theme& theme);
};

/// Draws billiard balls from above, with their markings where their spin has carried them.
class PoolBallPainter {
public:
    /// `attitude` is in the picture's axes: x to the right, y down and z towards the viewer.
    void paint(QPainter& painter, QPointF centre, double radius, const QString& id, const BallAppearance& appearance,
               const Orientation& attitude);

private:
    /// Centred on the origin, to fit a ball of radius 1. Empty for an id that is too long to read there.
    const QPainterPath& lettering(const QString& id);

    QHash<QString, QPainterPath> m_letterings;
};

} // namespace carom
