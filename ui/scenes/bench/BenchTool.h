#pragma once

#include "ui/panels/scene/BallTool.h"
#include "ui/scenes/bench/ApparatusEditor.h"

namespace carom {

/// Besides what it does to balls, draws, moves and removes strings, springs and barriers while the table of balls is
/// open.
class BenchTool : public BallTool {
    Q_OBJECT

public:
    explicit BenchTool(Workspace& workspace);

    ApparatusEditor& editor() { return m_editor; }

    void press(const Camera& camera, QPointF point) override;
    void move(const Camera& camera, QPointF point) override;
    void release(const Camera& camera, QPointF point) override;
    void doubleClick(const Camera& camera, QPointF point) override;
    bool key(const Camera& camera, const QKeyEvent& event) override;
    Qt::CursorShape cursor(const Camera& camera, QPointF point) const override;
    void paint(QPainter& painter, const Camera& camera, const RenderContext& context) override;
    QString help() const override;

protected:
    Vec2 reachablePlace(const BallState& ball, Vec2 wanted) const override;

private:
    /// What is being drawn with a pen.
    struct Stroke {
        LinkEnd from;
        LinkEnd to;
    };

    struct Hold {
        ApparatusPart part;
        QPointF offset; ///< From the pointer to the part's place.
        QPointF start;
    };

    bool isEditing() const;
    std::optional<ApparatusPart> gripNear(const Camera& camera, QPointF point) const;
    /// The later end of the barrier's segment that is under the pointer, or else the spring or the string there.
    std::optional<ApparatusPart> segmentNear(const Camera& camera, QPointF point) const;
    std::optional<ApparatusPart> partAt(const Camera& camera, QPointF point) const;
    /// Snapped to a grip that is near, or else to the grid.
    Vec2 placeAt(const Camera& camera, QPointF point) const;
    /// The ball at that point if the pen can end on one, and else the place.
    LinkEnd endAt(const Camera& camera, QPointF point) const;
    static QString hintFor(ApparatusEditor::Pen pen);
    /// Draws with the pen where there is room, for those who have no pointer.
    void drawByKey(bool isToNearestBody);
    /// Where a body of this size comes to rest on whatever is at that place. `moved` is the body, unless it is new.
    Vec2 settled(Metres radius, Vec2 wanted, std::optional<BallKey> moved) const;
    void addBody(Vec2 place);

    ApparatusEditor m_editor;
    std::optional<Stroke> m_stroke;
    std::optional<Hold> m_hold;
    bool m_wasEditing = false;
};

} // namespace carom
