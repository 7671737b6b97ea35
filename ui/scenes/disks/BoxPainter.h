#pragma once

#include "ui/render/scene/BallShading.h"
#include "ui/render/scene/ScenePainter.h"
#include "ui/scenes/disks/SpriteBatch.h"

#include <QHash>

namespace carom {

/// Disks in a box. With depth, they are drawn far to near, the far ones smaller and paler.
class BoxPainter : public ScenePainter {
public:
    enum class Depth { Flat, Layered };

    explicit BoxPainter(Depth depth)
        : m_depth(depth)
    {
    }

protected:
    bool coloursBySpeed(const RenderContext& context) const override { return context.shows(Overlay::SpeedColours); }
    void paintGround(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    void paintBalls(QPainter& painter, const Camera& camera, const RenderContext& context) override;

private:
    struct Disc {
        QPointF centre;
        double radius = 0;
        QRgb fill = 0;
        QRgb rim = 0;
        BallKey key = 0;
        std::uint16_t colour = 0; ///< Its place in `m_shades`.
        float heaviness = 0;
    };

    struct Name {
        QString text;
        QSizeF size;
    };

    std::size_t layerCount() const;
    /// Calls `visit(disc, layer)` for the balls in view, from the last to the first.
    template <typename Visit>
    void forEachDisc(const Camera& camera, const RenderContext& context, Visit visit);
    void collectDiscs(const Camera& camera, const RenderContext& context);
    void paintSprites(QPainter& painter, const Camera& camera, const RenderContext& context);
    void paintEllipses(QPainter& painter, const RenderContext& context, bool hasNames) const;
    void paintNames(QPainter& painter, const Camera& camera, const RenderContext& context);

    Depth m_depth;
    std::vector<std::vector<Disc>> m_layers; ///< From far to near.
    SpriteBatch m_sprites;
    QHash<QString, Name> m_names; ///< By id, as measured in `m_namesFont`.
    QFont m_namesFont;
    std::vector<BallShade> m_shades;
    std::optional<std::pair<Theme, bool>> m_shadesKey; ///< The theme, and whether they are the shades of speed.
};

} // namespace carom
