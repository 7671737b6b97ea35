#pragma once

#include "physics/core/Ball.h"
#include "ui/render/style/DrawStyle.h"

#include <span>

namespace carom {

/// The colours of a lit ball. Its face is bright enough for a name in `ink`, and its rim stands out from the paper.
struct BallShade {
    QColor face;
    QColor body;
    QColor rim;

    static BallShade of(const QColor& colour, const Theme& theme);
    /// For text on a ball's face, in either theme.
    static QColor ink() { return Theme::light().text; }
};

/// Ranks masses from 0 for the lightest ball to 1 for the heaviest, by their ratios. Small differences stay near 0.
class HeavinessScale {
public:
    explicit HeavinessScale(std::span<const BallState> balls);
    double of(const BallState& ball) const;

private:
    Kilograms m_lightest = 0;
    double m_logSpan = 0;
};

/// The radius inside the rim.
double faceRadius(double radius, double heaviness, const DrawStyle& style);

/// A ball that is lit from the upper left. The heavier it is, the thicker its rim.
void paintShadedBall(QPainter& painter, QPointF centre, double radius, const BallShade& shade, double heaviness,
                     const DrawStyle& style);

} // namespace carom
