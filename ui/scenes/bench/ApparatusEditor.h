#pragma once

#include "physics/bench/BenchScene.h"
#include "physics/model/Simulation.h"

#include <QObject>

namespace carom {

/// A string's anchor, a barrier, or one point of a barrier.
struct ApparatusPart {
    enum class Kind { Anchor, Barrier, Point };

    Kind kind = Kind::Anchor;
    std::size_t owner = 0; ///< The key of the string's ball, or the barrier's place in the list.
    std::size_t point = 0;

    friend bool operator==(const ApparatusPart&, const ApparatusPart&) = default;
};

/// What a ball or a barrier has of its own.
struct OwnBumper {
    std::optional<double> restitution;
    std::optional<NewtonsPerMetre> stiffness;
};

/// The editing of strings, barriers and bumpers, shared by the pointer tool and its buttons: what is being drawn, what
/// is selected, and the commands that the edits become.
class ApparatusEditor : public QObject {
    Q_OBJECT

public:
    enum class Pen { None, String, Barrier };

    explicit ApparatusEditor(Simulation& simulation, QObject* parent = nullptr);

    Pen pen() const { return m_pen; }
    void setPen(Pen pen);

    /// Every anchor and every point of a barrier, with its place.
    std::vector<std::pair<ApparatusPart, Vec2>> grips() const;
    /// Of a whole barrier, its first point. Nothing if the part is gone.
    std::optional<Vec2> placeOf(const ApparatusPart& part) const;
    std::optional<ApparatusPart> selected() const
    {
        return m_selected && placeOf(*m_selected) ? m_selected : std::nullopt;
    }
    /// Selecting an anchor selects its ball too.
    void select(const std::optional<ApparatusPart>& part);

    std::optional<StringSpec> stringOf(BallKey ball) const;
    /// Gives the ball a string that is just taut.
    void tie(BallKey ball, Vec2 anchor);
    void setStringLength(BallKey ball, Metres stringLength);
    /// A line that starts at the end of a barrier continues that barrier.
    void addLine(Vec2 from, Vec2 to);
    /// Adds a point to a barrier, before the one with this index.
    void insertPoint(std::size_t barrier, std::size_t index, Vec2 place);
    /// A string keeps its slack when its anchor moves.
    void move(const ApparatusPart& part, Vec2 place);

    bool canRemove() const;
    /// Removes the selected part, or the string of the selected ball.
    void removeSelected();

    /// Of the selected barrier or ball.
    std::optional<OwnBumper> bumper() const;
    void setBumper(const OwnBumper& bumper);

signals:
    void changed();

private:
    std::vector<Barrier> barriers() const { return bench::apparatusOf(m_simulation.run().engine()).barriers; }
    std::optional<std::size_t> selectedBarrier() const;
    std::string idOf(BallKey ball) const { return m_simulation.run().engine().idOf(ball); }
    bool apply(const Command& command);

    Simulation& m_simulation;
    Pen m_pen = Pen::None;
    std::optional<ApparatusPart> m_selected;
};

} // namespace carom
