#include "physics/disks/DiskEngine.h"

#include "physics/core/Refusal.h"
#include "physics/disks/EulerMethod.h"
#include "physics/disks/Population.h"
#include "physics/disks/RuleChange.h"
#include "physics/disks/Scratch.h"
#include "physics/disks/exact/ExactMethod.h"
#include "physics/disks/layout/Spawning.h"

namespace carom::disks {

namespace {

constexpr MetresPerSecond explosionSpeed = 6;

Joules energyOf(const World& world)
{
    const Ledger ledger = world.ledger();
    return ledger.kinetic + ledger.potential;
}

} // namespace

DiskEngine::DiskEngine(SceneKind scene, const Setup& setup)
    : m_parameters(setup.parameters)
    , m_world(Rules(scene, setup.box, setup.parameters), setup.seed)
{
    populate(m_world, setup);
    m_world.accounts.initial = energyOf(m_world);
    noteCount();
    startMethod();
}

DiskEngine::DiskEngine(const DiskEngine& other)
    : m_parameters(other.m_parameters)
    , m_world(other.m_world)
    , m_method(other.m_method->clone())
{
}

void DiskEngine::startMethod()
{
    if (m_world.rules.isEuler)
        m_method = std::make_unique<EulerMethod>();
    else
        m_method = std::make_unique<ExactMethod>();
    m_method->restart(m_world);
}

void DiskEngine::noteCount()
{
    if (m_parameters.value("count") != m_world.count())
        m_parameters.set("count", m_world.count());
}

std::size_t DiskEngine::memoryBytes() const
{
    const std::size_t parameterBytes = m_parameters.specs().size() * sizeof(std::optional<double>);
    return sizeof(*this) + parameterBytes + bytesOf(m_world.disks) + m_world.nextKey / 8 + m_method->memoryBytes();
}

Engine::Outcome DiskEngine::advance(Seconds until, WorkBudget budget, EventListener* listener)
{
    return m_method->advance(m_world, std::max(until, m_world.time), budget, listener);
}

void DiskEngine::apply(const Command& command, EventListener*)
{
    std::visit([this](const auto& which) { carryOut(which); }, command);
    noteCount();
}

template <typename Edit>
void DiskEngine::change(Edit edit)
{
    World changed = m_world;
    changed.carryAll();
    const Joules before = energyOf(changed);
    edit(changed);
    changed.accounts.work += energyOf(changed) - before;

    const bool switchesMethod = changed.rules.isEuler != m_world.rules.isEuler;
    m_world = std::move(changed);
    if (switchesMethod)
        startMethod();
    else
        m_method->restart(m_world);
}

void DiskEngine::carryOut(const SetParameters& command)
{
    Parameters parameters = m_parameters.with(command.settings);
    const Rules rules(m_world.rules.scene, m_world.rules.box, parameters);
    if (rules.hasSameMotion(m_world.rules) && parameters.value("count") == m_world.count())
        m_world.rules = rules;
    else
        change([&](World& world) { changeRules(world, m_parameters, parameters); });
    m_parameters = std::move(parameters);
}

void DiskEngine::carryOut(Explode)
{
    change([](World& world) {
        const Vec2 upOrAlong = world.rules.track ? Vec2{1, 0} : Vec2{0, -1};
        for (Disk& disk : world.disks) {
            const Vec2 away = unit(disk.position - world.rules.box / 2);
            disk.velocity += explosionSpeed * (away == Vec2{} ? upOrAlong : away);
        }
    });
}

void DiskEngine::carryOut(Respawn)
{
    change([](World& world) {
        if (!scatter(world))
            throw Refusal("respawn",
                          {CAROM_TEXT("No new places were found for these balls; use fewer or smaller ones.")});
        setMoving(world);
    });
}

void DiskEngine::carryOut(const MovePointer& command)
{
    if (command.position == m_world.pointer)
        return;
    m_world.pointer = command.position;
    if (m_world.rules.pull > 0)
        m_method->followPointer(m_world);
}

void DiskEngine::carryOut(const AddBall& command)
{
    change([&](World& world) { addBall(world, command.ball); });
}

void DiskEngine::carryOut(const EditBall& command)
{
    change([&](World& world) { editBall(world, command.changes); });
}

void DiskEngine::carryOut(const RemoveBall& command)
{
    change([&](World& world) { removeBall(world, command.id); });
}

void DiskEngine::carryOut(const Strike&)
{
    throw Refusal("strike", {CAROM_TEXT("Only the billiards scene has a cue to strike with.")});
}

void DiskEngine::readBalls(std::vector<BallState>& balls) const
{
    balls.resize(m_world.disks.size());
    std::ranges::transform(m_world.disks, balls.begin(),
                           [this](const Disk& disk) { return m_world.present(disk).state(); });
}

std::vector<BallSpec> DiskEngine::describeBalls() const
{
    return describe(m_world);
}

Readings DiskEngine::inspect(BallKey key) const
{
    const std::optional<Index> index = m_world.indexOf(key);
    if (!index)
        return {};

    const Disk disk = m_world.present(m_world.disks[*index]);
    Readings readings = {{"m", disk.mass},
                         {"r", disk.radius},
                         {"own_mass", disk.hasOwnMass ? 1 : 0},
                         {"own_radius", disk.hasOwnRadius ? 1 : 0},
                         {"gamma", m_world.rules.dampingRate},
                         {"damping_factor", m_parameters.value("damping")}};
    addReading(readings, "x", disk.position);
    addReading(readings, "v", disk.velocity);
    addReading(readings, "g", {0, m_world.rules.gravity});
    addReading(readings, "home", disk.home);
    addReading(readings, "a_spring", m_world.springAt(disk, disk.position));
    if (m_world.pointer) {
        readings["d"] = length(*m_world.pointer - disk.position);
        readings["a_pull"] = length(m_world.pullAt(disk.position));
    }
    m_method->inspect(m_world, *index, readings);
    return readings;
}

} // namespace carom::disks
