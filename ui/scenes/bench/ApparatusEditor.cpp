#include "ui/scenes/bench/ApparatusEditor.h"

namespace carom {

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

std::vector<std::pair<ApparatusPart, Vec2>> ApparatusEditor::grips() const
{
    const Apparatus apparatus = bench::apparatusOf(m_simulation.run().engine());
    std::vector<std::pair<ApparatusPart, Vec2>> found;
    found.reserve(apparatus.strings.size());
    for (const StringState& string : apparatus.strings)
        found.emplace_back(ApparatusPart{ApparatusPart::Kind::Anchor, string.ball}, string.string.anchor);
    for (std::size_t barrier = 0; barrier < apparatus.barriers.size(); ++barrier) {
        const std::vector<Vec2>& points = apparatus.barriers[barrier].points;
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

std::optional<std::size_t> ApparatusEditor::selectedBarrier() const
{
    const std::optional<ApparatusPart> part = selected();
    return part && part->kind != ApparatusPart::Kind::Anchor ? std::optional(part->owner) : std::nullopt;
}

std::optional<StringSpec> ApparatusEditor::stringOf(BallKey ball) const
{
    const std::vector<StringState> strings = bench::apparatusOf(m_simulation.run().engine()).strings;
    const auto found = std::ranges::find(strings, ball, &StringState::ball);
    return found == strings.end() ? std::nullopt : std::optional(found->string);
}

void ApparatusEditor::tie(BallKey ball, Vec2 anchor)
{
    const BallState* state = m_simulation.findBall(ball);
    if (!state
        || !apply(EditBall{
            {.id = idOf(ball),
             .properties = {{"string", StringSpec{anchor, length(state->position.xy() - anchor)}.toValue()}}}}))
        return;
    select(ApparatusPart{ApparatusPart::Kind::Anchor, ball});
    setPen(Pen::None);
}

void ApparatusEditor::setStringLength(BallKey ball, Metres stringLength)
{
    const std::optional<StringSpec> string = stringOf(ball);
    const BallState* state = m_simulation.findBall(ball);
    if (!string || !state)
        return;
    // A string that becomes too short draws its ball up.
    BallSpec changes = {.id = idOf(ball),
                        .properties = {{"string", StringSpec{string->anchor, stringLength}.toValue()}}};
    if (const Vec2 span = state->position.xy() - string->anchor; stringLength > 0 && length(span) > stringLength)
        changes.position = string->anchor + stringLength * unit(span);
    apply(EditBall{changes});
}

void ApparatusEditor::addLine(Vec2 from, Vec2 to)
{
    std::vector<Barrier> all = barriers();
    auto barrier = std::ranges::find_if(
        all, [from](const Barrier& other) { return other.points.back() == from || other.points.front() == from; });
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
    std::vector<Vec2>& points = all.at(barrier).points;
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), place);
    if (apply(SetBarriers{all}))
        select(ApparatusPart{ApparatusPart::Kind::Point, barrier, index});
}

void ApparatusEditor::move(const ApparatusPart& part, Vec2 place)
{
    const std::optional<Vec2> old = placeOf(part);
    if (!old || *old == place)
        return;
    if (part.kind == ApparatusPart::Kind::Anchor) {
        const BallKey ball = static_cast<BallKey>(part.owner);
        const Vec2 centre = m_simulation.findBall(ball)->position.xy();
        const Metres slack = std::max(0.0, stringOf(ball).value_or(StringSpec()).length - length(centre - *old));
        apply(EditBall{{.id = idOf(ball),
                        .properties = {{"string", StringSpec{place, length(centre - place) + slack}.toValue()}}}});
        return;
    }
    std::vector<Barrier> all = barriers();
    std::vector<Vec2>& points = all[part.owner].points;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index == part.point)
            points[index] = place;
        else if (part.kind == ApparatusPart::Kind::Barrier)
            points[index] += place - *old;
    }
    apply(SetBarriers{all});
}

bool ApparatusEditor::canRemove() const
{
    const std::optional<BallKey> ball = m_simulation.selected();
    return selectedBarrier() || (ball && stringOf(*ball));
}

void ApparatusEditor::removeSelected()
{
    const std::optional<ApparatusPart> part = selected();
    const std::optional<BallKey> ball = m_simulation.selected();
    if (part && part->kind != ApparatusPart::Kind::Anchor) {
        std::vector<Barrier> all = barriers();
        if (std::vector<Vec2>& points = all[part->owner].points;
            part->kind == ApparatusPart::Kind::Point && points.size() > 2)
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(part->point));
        else
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(part->owner));
        if (apply(SetBarriers{all}))
            select(std::nullopt);
    } else if (ball && stringOf(*ball)) {
        apply(EditBall{{.id = idOf(*ball), .properties = {{"string", Value()}}}});
    }
}

std::optional<OwnBumper> ApparatusEditor::bumper() const
{
    if (const std::optional<std::size_t> index = selectedBarrier()) {
        const Barrier barrier = barriers()[*index];
        return OwnBumper{barrier.restitution, barrier.stiffness};
    }
    const std::optional<BallKey> ball = m_simulation.selected();
    if (!ball)
        return std::nullopt;
    const std::vector<BallSpec> balls = m_simulation.run().engine().describeBalls();
    const auto found = std::ranges::find(balls, idOf(*ball), &BallSpec::id);
    return found == balls.end() ? std::nullopt
                                : std::optional(OwnBumper{found->properties["restitution"].optional<double>(),
                                                          found->properties["stiffness"].optional<double>()});
}

void ApparatusEditor::setBumper(const OwnBumper& bumper)
{
    if (const std::optional<std::size_t> index = selectedBarrier()) {
        std::vector<Barrier> all = barriers();
        all[*index].restitution = bumper.restitution;
        all[*index].stiffness = bumper.stiffness;
        apply(SetBarriers{all});
    } else if (const std::optional<BallKey> ball = m_simulation.selected()) {
        apply(EditBall{
            {.id = idOf(*ball), .properties = {{"restitution", bumper.restitution}, {"stiffness", bumper.stiffness}}}});
    }
}

} // namespace carom
