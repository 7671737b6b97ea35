#pragma once

#include "ui/render/scene/RenderContext.h"

#include <QPixmap>

namespace carom {

/// A finished run whose paths lie on the table, with the pen and the name that the chart gives it.
struct KeptPaths {
    const Trails* trails = nullptr;
    QPen pen;
    QString label;
};

/// The kept runs that were played on this table from this rack. Other paths would start where no ball stands.
std::vector<KeptPaths> keptPathsOf(const RenderContext& context);
void paintKeptPaths(QPainter& painter, const Camera& camera, const RenderContext& context);
/// Whether the live run is one of the kept runs. Its trails would then only hide the colour of the kept paths.
bool isShotKept(const RenderContext& context);

/// The line that a ball leaves in one state of motion.
QPen motionPen(Motion motion, const DrawStyle& style);
/// The older parts of the trails, which are drawn once into a picture of the table. Stroking whole trails anew would
/// take most of each frame.
class SettledTrails {
public:
    /// False after a rewind or a new shot, for example. The picture must then start again.
    bool areStillPartOf(const Trails& trails) const;
    /// Draws what has settled since the last call. The picture's top left corner is at `origin` in the camera's.
    void extend(QPixmap& picture, QPoint origin, const Camera& camera, const RenderContext& context);
    /// The index in the ball's path up to which it is in the picture.
    std::size_t lastPointOf(BallKey ball) const;
    bool isEmpty() const { return m_parts.empty(); }

private:
    struct Part {
        std::size_t lastIndex = 0;
        TrailPoint last;
        double weight = 1;
    };

    std::map<BallKey, Part> m_parts;
};

/// Where the balls have been in this shot, apart from what has settled.
void paintShotTrails(QPainter& painter, const Camera& camera, const RenderContext& context,
                     const SettledTrails& settled);

/// Whether a preview is asked for, and would add to what is on the table.
bool showsPreview(const RenderContext& context);
/// Where the balls will go, with a ring where each will stop.
void paintPreview(QPainter& painter, const Camera& camera, const RenderContext& context, const Trails& paths);

} // namespace carom
