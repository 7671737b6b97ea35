#include "ui/scenes/bench/ApparatusEditor.h"

#include "physics/model/series/Statistics.h"

namespace carom {

namespace {

/// The direction in which a barrier leaves its first point, or its last one if `isLast`.
Vec2 directionFromEnd(const Barrier& barrier, bool isLast)
{
    std::vector<Vec2> points = barrier.points;
    if (isLast)
        std::ranges::reverse(points);
    const Vec2 next = points[1] - points[0];
    if (!barrier.isArc)
        return unit(next);
    // An inversion about the end turns the circle into a straight line, which is parallel to the tangent there.
    const Vec2 far = points[2] - points[0];
    return unit(next / dot(next, next) - far / dot(far, far));
}

/// The arc that leaves `from` in this direction. Where that would be a straight line, it sags instead.
Barrier arcLeaving(Vec2 from, Vec2 direction, Vec2 to)
{
    constexpr double leastSine = 1e-3;
    const Vec2 half = (to - from) / 2;
    const Vec2 across = {-half.y, half.x};
    const double sine = cross(unit(half), direction);
    const double bulge =
        std::abs(sine) > leastSine ? sine / (1 + dot(unit(half), direction)) : std::copysign(0.5, across.y);
    return {.points = {from, from + half + bulge * across, to}, .isArc = true};
}

} // namespace

ApparatusEditor::ApparatusEditor(Simulation& simulation, QObject* parent)
    : QObject(parent)
    , m_simulation(simulation)
{
    connect(&simulation, &Simulation::selectionChanged, this, [this] {
        m_selected.reset();
        emit changed();
    });
}

void ApparatusEditor::setPen(Pen pen)
{
    if (std::exchange(m_pen, pen) != pen)
        emit changed();
}

bool ApparatusEditor::apply(const Command& command)
{
    m_simulation.playback().setPlaying(false);
    const bool isDone = m_simulation.apply(command);
    emit changed();
    return isDone;
}

std::vector<SpringSpec> ApparatusEditor::springs() const
{
    return SetSprings::fromValue(m_simulation.run().engine().describeFixtures()[SetSprings::spec().key()]).springs;
}

std::vector<std::pair<ApparatusPart, Vec2>> ApparatusEditor::grips() const
{
    const Apparatus all = apparatus();
    std::vector<std::pair<ApparatusPart, Vec2>> found;
    for (const StringState& string : all.strings) {
        const BallState* ball = string.string.isRope() ? m_simulation.findBall(string.ball) : nullptr;
        found.emplace_back(ApparatusPart{ApparatusPart::Kind::Anchor, string.ball},
                           ball ? (ball->position.xy() + string.farEnd) / 2 : string.farEnd);
    }
    for (std::size_t index = 0; index < all.springs.size(); ++index) {
        const auto& [spring, places, radii] = all.springs[index];
        found.emplace_back(ApparatusPart{ApparatusPart::Kind::Spring, index}, spring.ends[0].isFixed() ? places[0]
                                                                              : spring.ends[1].isFixed()
                                                                                  ? places[1]
                                                                                  : (places[0] + places[1]) / 2);
    }
    for (std::size_t barrier = 0; barrier < all.barriers.size(); ++barrier) {
        const std::vector<Vec2>& points = all.barriers[barrier].points;
        for (std::size_t point = 0; point < points.size(); ++point)
            found.emplace_back(ApparatusPart{ApparatusPart::Kind::Point, barrier, point}, points[point]);
    }
    return found;
}

std::optional<Vec2> ApparatusEditor::placeOf(const ApparatusPart& part) const
{
    const ApparatusPart wanted =
        part.kind == ApparatusPart::Kind::Barrier ? ApparatusPart{ApparatusPart::Kind::Point, part.owner} : part;
    for (const auto& [grip, place] : grips()) {
        if (grip == wanted)
            return place;
    }
    return std::nullopt;
}

void ApparatusEditor::select(const std::optional<ApparatusPart>& part)
{
    if (part)
        m_simulation.select(part->kind == ApparatusPart::Kind::Anchor ? std::optional<BallKey>(part->owner)
                                                                      : std::nullopt);
    m_selected = part;
    emit changed();
}

void ApparatusEditor::draw(const LinkEnd& from, const LinkEnd& to)
{
    if (m_pen == Pen::Barrier)
        return addLine(from.place, to.place);
    if (m_pen == Pen::Arc) {
        std::vector<Barrier> all = barriers();
        all.push_back(arcBetween(from.place, to.place));
        if (!apply(SetBarriers{all}))
            return;
        select(ApparatusPart{ApparatusPart::Kind::Barrier, all.size() - 1});
        return setPen(Pen::None);
    }
    // The stroke may also run from the fixed point to the ball.
    const LinkEnd& near = from.ball ? from : to;
    const LinkEnd& far = from.ball ? to : from;
    if (near.ball && m_pen == Pen::String)
        tie(*near.ball, far);
    else if (near.ball && m_pen == Pen::Spring)
        addSpring(*near.ball, far);
}

Barrier ApparatusEditor::arcBetween(Vec2 from, Vec2 to) const
{
    if (from.y < to.y)
        std::swap(from, to);
    for (const auto& [joint, other] : {std::pair(from, to), std::pair(to, from)}) {
        for (const Barrier& barrier : barriers()) {
            if (barrier.points.front() == joint || barrier.points.back() == joint)
                return arcLeaving(joint, -directionFromEnd(barrier, barrier.points.back() == joint), other);
        }
    }
    return arcLeaving(from, {to.x < from.x ? -1.0 : 1.0, 0}, to);
}

std::optional<StringSpec> ApparatusEditor::stringOf(BallKey ball) const
{
    const std::vector<StringState> strings = apparatus().strings;
    const auto found = std::ranges::find(strings, ball, &StringState::ball);
    return found == strings.end() ? std::nullopt : std::optional(found->string);
}

void ApparatusEditor::tie(BallKey ball, const LinkEnd& far)
{
    const BallState* state = m_simulation.findBall(ball);
    if (!state)
        return;
    const StringSpec string = {far.place, length(state->position.xy() - far.place), far.ball ? idOf(*far.ball) : ""};
    // A ball has one string, so a rope from a ball that is tied already is given to the other ball.
    if (far.ball && stringOf(ball) && !stringOf(*far.ball))
        return tie(*far.ball, {state->position.xy(), ball});
    if (!apply(EditBall{{.id = idOf(ball), .properties = {{"string", string.toValue()}}}}))
        return;
    select(ApparatusPart{ApparatusPart::Kind::Anchor, ball});
    setPen(Pen::None);
}

void ApparatusEditor::addSpring(BallKey ball, const LinkEnd& far)
{
    // With about this many N/m for each kilogram, a swing takes a second.
    constexpr double stiffnessPerMass = 40;
    const BallState* state = m_simulation.findBall(ball);
    if (!state)
        return;
    std::vector<SpringSpec> all = springs();
    all.push_back({{SpringEnd{idOf(ball)}, far.ball ? SpringEnd{idOf(*far.ball)} : SpringEnd{{}, far.place}},
                   roundStep(stiffnessPerMass * state->mass),
                   length(far.place - state->position.xy())});
    if (!apply(SetSprings{all}))
        return;
    select(ApparatusPart{ApparatusPart::Kind::Spring, all.size() - 1});
    setPen(Pen::None);
}

void ApparatusEditor::setStringLength(BallKey ball, Metres stringLength)
{
    const std::vector<StringState> strings = apparatus().strings;
    const auto tied = std::ranges::find(strings, ball, &StringState::ball);
    const BallState* state = m_simulation.findBall(ball);
    if (tied == strings.end() || !state)
        return;
    // A problem hangs its body anew.
    const Variable given = {"string_length", idOf(ball)};
    if (const std::optional<Problem>& problem = m_simulation.run().experiment().problem;
        problem && problem->spec->findGiven(given.text()))
        return m_simulation.vary(given, stringLength, {});
    // A string that becomes too short draws its ball up.
    BallSpec changes = {
        .id = idOf(ball),
        .properties = {{"string", StringSpec{tied->string.anchor, stringLength, tied->string.to}.toValue()}}};
    if (const Vec2 span = state->position.xy() - tied->farEnd; stringLength > 0 && length(span) > stringLength)
        changes.position = tied->farEnd + stringLength * unit(span);
    apply(EditBall{changes});
}

void ApparatusEditor::addLine(Vec2 from, Vec2 to)
{
    std::vector<Barrier> all = barriers();
    auto barrier = std::ranges::find_if(all, [from](const Barrier& other) {
        return !other.isArc && (other.points.back() == from || other.points.front() == from);
    });
    if (barrier == all.end())
        barrier = all.insert(all.end(), {{from}});
    if (barrier->points.back() != from)
        std::ranges::reverse(barrier->points);
    barrier->points.push_back(to);
    if (apply(SetBarriers{all}))
        select(ApparatusPart{ApparatusPart::Kind::Barrier, static_cast<std::size_t>(barrier - all.begin())});
}

void ApparatusEditor::insertPoint(std::size_t barrier, std::size_t index, Vec2 place)
{
    std::vector<Barrier> all = barriers();
    if (all.at(barrier).isArc)
        return;
    std::vector<Vec2>& points = all[barrier].points;
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), place);
    if (apply(SetBarriers{all}))
        select(ApparatusPart{ApparatusPart::Kind::Point, barrier, index});
}

void ApparatusEditor::move(const ApparatusPart& part, Vec2 place)
{
    if (placeOf(part).value_or(place) == place)
        return;
    if (part.kind == ApparatusPart::Kind::Anchor)
        return moveAnchor(static_cast<BallKey>(part.owner), place);
    if (part.kind != ApparatusPart::Kind::Spring)
        return moveBarrier(part, place);
    std::vector<SpringSpec> all = springs();
    std::array<SpringEnd, 2>& ends = all[part.owner].ends;
    if (const auto fixed = std::ranges::find_if(ends, &SpringEnd::isFixed); fixed != ends.end()) {
        fixed->point = place;
        apply(SetSprings{all});
    }
}

void ApparatusEditor::moveAnchor(BallKey ball, Vec2 place)
{
    const StringSpec string = stringOf(ball).value_or(StringSpec());
    if (string.isRope())
        return;
    const Vec2 centre = m_simulation.findBall(ball)->position.xy();
    const Metres slack = std::max(0.0, string.length - length(centre - string.anchor));
    apply(EditBall{
        {.id = idOf(ball), .properties = {{"string", StringSpec{place, length(centre - place) + slack}.toValue()}}}});
}

void ApparatusEditor::moveBarrier(const ApparatusPart& part, Vec2 place)
{
    std::vector<Barrier> all = barriers();
    Barrier& barrier = all[part.owner];
    if (part.kind == ApparatusPart::Kind::Barrier) {
        const Vec2 shift = place - barrier.points.front();
        for (Vec2& point : barrier.points)
            point += shift;
    } else if (barrier.isArc && part.point != 1) {
        const bool isLastFixed = part.point == 0;
        barrier.points[1] =
            arcLeaving(barrier.points[2 - part.point], directionFromEnd(barrier, isLastFixed), place).points[1];
    }
    barrier.points[part.point] = place;
    apply(SetBarriers{all});
}

std::pair<const CommandSpec*, Value::List> ApparatusEditor::selectedFixtures() const
{
    const std::optional<ApparatusPart> part = selected();
    if (!part || part->kind == ApparatusPart::Kind::Anchor)
        return {};
    const CommandSpec& spec = part->kind == ApparatusPart::Kind::Spring ? SetSprings::spec() : SetBarriers::spec();
    return {&spec, m_simulation.run().engine().describeFixtures()[spec.key()].as<Value::List>()};
}

bool ApparatusEditor::canRemove() const
{
    const std::optional<BallKey> ball = m_simulation.selected();
    return selected() || (ball && stringOf(*ball));
}

void ApparatusEditor::removeSelected()
{
    const ApparatusPart part = selected().value_or(ApparatusPart());
    const std::optional<BallKey> ball = m_simulation.selected();
    auto [spec, items] = selectedFixtures();
    if (!spec) {
        if (ball && stringOf(*ball))
            apply(EditBall{{.id = idOf(*ball), .properties = {{"string", Value()}}}});
        return;
    }
    bool isDone = false;
    if (std::vector<Barrier> all = barriers();
        part.kind == ApparatusPart::Kind::Point && !all[part.owner].isArc && all[part.owner].points.size() > 2) {
        all[part.owner].points.erase(all[part.owner].points.begin() + static_cast<std::ptrdiff_t>(part.point));
        isDone = apply(SetBarriers{all});
    } else {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(part.owner));
        isDone = apply(SceneCommand(*spec, items.empty() ? Value() : Value(items)));
    }
    if (isDone)
        select(std::nullopt);
}

std::optional<Record> ApparatusEditor::selectedValues() const
{
    if (const auto [spec, items] = selectedFixtures(); spec)
        return items[selected().value_or(ApparatusPart()).owner].as<Record>();
    const std::optional<BallKey> ball = m_simulation.selected();
    if (!ball)
        return std::nullopt;
    const std::vector<BallSpec> balls = m_simulation.run().engine().describeBalls();
    const auto found = std::ranges::find(balls, idOf(*ball), &BallSpec::id);
    return found == balls.end() ? std::nullopt : std::optional(found->properties);
}

void ApparatusEditor::setSelectedValue(std::string_view key, const Value& value)
{
    if (auto [spec, items] = selectedFixtures(); spec) {
        Value& item = items[selected().value_or(ApparatusPart()).owner];
        Record members = item.as<Record>();
        members.setOrRemove(key, value);
        item = members;
        apply(SceneCommand(*spec, items));
    } else if (const std::optional<BallKey> ball = m_simulation.selected()) {
        apply(EditBall{{.id = idOf(*ball), .properties = {{std::string(key), value}}}});
    }
}

} // namespace carom
