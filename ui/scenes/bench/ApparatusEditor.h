#pragma once

#include "physics/bench/BenchScene.h"
#include "physics/model/Simulation.h"

#include <QObject>

namespace carom {

/// Something on the bench that can be selected besides a body.
struct ApparatusPart {
    enum class Kind {
        Anchor, ///< A string, by its far end.
        Barrier,
        Point, ///< One point of a barrier.
        Spring, ///< By its fixed end, or by its middle if it has none.
    };

    Kind kind = Kind::Anchor;
    std::size_t owner = 0; ///< The key of the string's ball, or the place of the barrier or the spring in its list.
    std::size_t point = 0;

    /// The barrier of a point, and any other part itself.
    ApparatusPart whole() const { return kind == Kind::Point ? ApparatusPart{Kind::Barrier, owner} : *this; }

    friend bool operator==(const ApparatusPart&, const ApparatusPart&) = default;
};

/// Where a stroke of a pen starts or ends.
struct LinkEnd {
    Vec2 place;
    std::optional<BallKey> ball = {}; ///< The ball whose centre that is.
};

/// The editing of strings, springs, barriers and the bodies' own values, shared by the pointer tool and its buttons:
/// what is being drawn, what is selected, and the commands that the edits become.
class ApparatusEditor : public QObject {
    Q_OBJECT

public:
    enum class Pen { None, String, Spring, Barrier, Arc };

    explicit ApparatusEditor(Simulation& simulation, QObject* parent = nullptr);

    Pen pen() const { return m_pen; }
    void setPen(Pen pen);
    /// Adds what the pen draws. A string is just taut, a spring has its length, and a line that starts at the end of a
    /// straight barrier continues that barrier.
    void draw(const LinkEnd& from, const LinkEnd& to);
    /// It goes on smoothly from a barrier that ends at either point. Otherwise its lower end is level.
    Barrier arcBetween(Vec2 from, Vec2 to) const;

    /// Every part but the whole barriers, with its place.
    std::vector<std::pair<ApparatusPart, Vec2>> grips() const;
    /// Of a whole barrier, its first point. Nothing if the part is gone.
    std::optional<Vec2> placeOf(const ApparatusPart& part) const;
    std::optional<ApparatusPart> selected() const
    {
        return m_selected && placeOf(*m_selected) ? m_selected : std::nullopt;
    }
    /// Selecting a string selects its ball too.
    void select(const std::optional<ApparatusPart>& part);

    std::optional<StringSpec> stringOf(BallKey ball) const;
    void setStringLength(BallKey ball, Metres stringLength);
    /// Adds a point to a straight barrier, before the one with this index.
    void insertPoint(std::size_t barrier, std::size_t index, Vec2 place);
    /// A string keeps its slack when its anchor moves, and an arc keeps its direction at the end that stays.
    void move(const ApparatusPart& part, Vec2 place);

    bool canRemove() const;
    /// Removes the selected part, or the string of the selected ball.
    void removeSelected();

    /// The members of the selected barrier or spring, or the properties of the selected ball, as a file has them.
    std::optional<Record> selectedValues() const;
    /// A null value takes the member away.
    void setSelectedValue(std::string_view key, const Value& value);

signals:
    void changed();

private:
    Apparatus apparatus() const { return bench::apparatusOf(m_simulation.run().engine()); }
    std::vector<Barrier> barriers() const { return apparatus().barriers; }
    std::vector<SpringSpec> springs() const;
    /// The command that replaces all of the selected part's kind, and their list as it is. Null for a ball or a string.
    std::pair<const CommandSpec*, Value::List> selectedFixtures() const;
    std::string idOf(BallKey ball) const { return m_simulation.run().engine().idOf(ball); }
    bool apply(const Command& command);

    void tie(BallKey ball, const LinkEnd& far);
    void addSpring(BallKey ball, const LinkEnd& far);
    void addLine(Vec2 from, Vec2 to);
    void moveAnchor(BallKey ball, Vec2 place);
    void moveBarrier(const ApparatusPart& part, Vec2 place);

    Simulation& m_simulation;
    Pen m_pen = Pen::None;
    std::optional<ApparatusPart> m_selected;
};

} // namespace carom
