#pragma once

#include "physics/bench/BenchScene.h"
#include "ui/render/scene/RenderContext.h"

#include <QPainter>

namespace carom {

/// Draws the bodies on a track as carts. A cart is as long as its body's diameter, from bumper to bumper.
class CartPainter {
public:
    CartPainter(const Camera& camera, const RenderContext& context);

    /// How far the rail's middle lies under the bumpers, in pixels.
    double railDrop() const;
    /// Whether every cart is large enough to carry its mass and velocity.
    bool fitsValues() const { return m_valueSize > 0; }
    void paint(QPainter& painter, const Apparatus& apparatus) const;

private:
    /// One end of a cart.
    struct End {
        double squash = 0; ///< In pixels; negative while a released spring reaches out.
        std::optional<ContactState::Kind> contact;
    };

    std::array<End, 2> endsOf(const BallState& cart, const Apparatus& apparatus) const;
    void paintCart(QPainter& painter, const BallState& cart, const std::array<End, 2>& ends) const;
    /// A block that lies on the rail, or a bullet.
    void paintSlider(QPainter& painter, const BallState& body, bool isBullet) const;
    void paintBumper(QPainter& painter, QPointF root, double tip, const End& end) const;
    void paintText(QPainter& painter, const BallState& cart, const QRectF& chassis) const;

    const Camera& m_camera;
    const RenderContext& m_context;
    double m_smallest = 0; ///< The smallest radius in pixels, by which wheels and bumpers are sized.
    int m_valueSize = 0; ///< Of the text on the carts, in pixels; zero if it does not fit or is not wanted.
};

} // namespace carom
