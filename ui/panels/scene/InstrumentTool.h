#pragma once

#include "ui/render/scene/RenderContext.h"

class QKeyEvent;

namespace carom {

class Workspace;

/// Moves the ruler and the protractor, by their grips or as a whole. A grip snaps to the centre of a ball.
class InstrumentTool {
public:
    using Instrument = std::vector<Vec2> ViewState::*;

    explicit InstrumentTool(Workspace& workspace)
        : m_workspace(workspace)
    {
    }

    /// Lays an instrument in the middle of the picture, or puts it away.
    void setShown(const Camera& camera, Instrument instrument, bool isShown);

    bool isOver(const Camera& camera, QPointF point) const { return gripAt(camera, point).has_value(); }
    // Each returns whether it used the input.
    bool press(const Camera& camera, QPointF point);
    bool move(const Camera& camera, QPointF point);
    bool release();
    /// M goes through the grips and then to none. The arrow keys move the chosen one, finely with Shift.
    bool key(const Camera& camera, const QKeyEvent& event);

    /// Marks the grip that the keys move.
    void paint(QPainter& painter, const Camera& camera) const;

private:
    struct Grip {
        Instrument instrument = nullptr;
        std::optional<std::size_t> point; ///< Nothing for the whole instrument.
    };

    std::vector<Grip> grips() const;
    std::optional<Grip> gripAt(const Camera& camera, QPointF point) const;
    std::optional<Grip> keyboardGrip() const;
    Vec2 placeOf(const Grip& grip) const { return (view().*grip.instrument)[grip.point.value_or(0)]; }
    const ViewState& view() const;
    void moveTo(const Grip& grip, Vec2 place);

    Workspace& m_workspace;
    std::optional<Grip> m_held;
    Vec2 m_offset; ///< From the pointer to the place of what it holds.
    std::size_t m_keyboardGrip = 0; ///< From 1 among `grips`; 0 for none.
};

} // namespace carom
