#include "physics/disks/DiskEngine.h"

#include "physics/core/Refusal.h"
#include "physics/disks/ApplySettings.h"
#include "physics/disks/BallEditing.h"
#include "physics/disks/Scratch.h"
#include "physics/disks/placement/Spawning.h"

namespace carom::disks {

namespace {

constexpr MetresPerSecond explosionSpeed = 6;

Joules energyOf(const World& world)
{
    const Ledger ledger = world.ledger();
    return ledger.kinetic + ledger.potential;
}

} // namespace

DiskEngine::DiskEngine(const SceneTraits& scene, const Setup& setup)
    : m_parameters(setup.parameters)
    , m_world(DiskSettings(scene, setup.box, setup.parameters), setup.seed)
{
    populate(m_world, setup);
    m_world.totals.initial = energyOf(m_world);
    syncCountParameter();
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
    m_method = m_world.settings.method->create();
    m_method->restart(m_world);
}

void DiskEngine::syncCountParameter()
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
    std::visit([this](const auto& which) { handle(which); }, command);
    syncCountParameter();
}

template <typename Edit>
void DiskEngine::change(Edit edit)
{
    World changed = m_world;
    m_method->advanceToNow(changed);
    const Joules before = energyOf(changed);
    edit(changed);
    changed.totals.work += energyOf(changed) - before;

    const bool switchesMethod = changed.settings.method != m_world.settings.method;
    m_world = std::move(changed);
    if (switchesMethod)
        startMethod();
    else
        m_method->restart(m_world);
}

void DiskEngine::handle(const SetParameters& command)
{
    Parameters parameters = m_parameters.with(command.settings);
    const ParameterSpec::Effect effect = m_parameters.effectOfChangeTo(parameters);
    const bool changesSteps = effect == ParameterSpec::Effect::TimeSteps && m_world.settings.method->usesTimeStep;
    if (effect >= ParameterSpec::Effect::Paths || changesSteps)
        change([&](World& world) { applySettings(world, m_parameters, parameters); });
    else
        m_world.settings = DiskSettings(m_world.settings.scene, m_world.settings.box, parameters);
    m_parameters = std::move(parameters);
}

void DiskEngine::handle(Explode)
{
    change([](World& world) {
        const Vec2 upOrAlong = world.settings.track ? Vec2{1, 0} : Vec2{0, -1};
        for (Disk& disk : world.disks) {
            const Vec2 away = unit(disk.position - world.settings.box / 2);
            disk.velocity += explosionSpeed * (away == Vec2{} ? upOrAlong : away);
        }
    });
}

void DiskEngine::handle(Respawn)
{
    change([](World& world) {
        if (!scatter(world))
            throw Refusal("respawn",
                          {CAROM_TEXT("No new places were found for these balls; use fewer or smaller ones.")});
        randomiseVelocities(world);
    });
}

void DiskEngine::handle(const MovePointer& command)
{
    if (command.position == m_world.pointer)
        return;
    m_world.pointer = command.position;
    if (m_world.settings.pull > 0)
        m_method->followPointer(m_world);
}

void DiskEngine::handle(const AddBall& command)
{
    change([&](World& world) { addBall(world, command.ball); });
}

void DiskEngine::handle(const EditBall& command)
{
    change([&](World& world) { editBall(world, command.changes); });
}

void DiskEngine::handle(const RemoveBall& command)
{
    change([&](World& world) { removeBall(world, command.id); });
}

void DiskEngine::handle(const SceneCommand& command)
{
    if (const std::optional<Explode> explode = command.as<Explode>())
        handle(*explode);
    else if (const std::optional<MovePointer> move = command.as<MovePointer>())
        handle(*move);
    else
        command.refuse();
}

void DiskEngine::readBalls(std::vector<BallState>& balls) const
{
    m_method->readBalls(m_world, balls);
}

std::vector<BallSpec> DiskEngine::describeBalls() const
{
    World present = m_world;
    m_method->advanceToNow(present);
    return describe(std::move(present));
}

Joules DiskEngine::potentialEnergyOf(const BallState& ball) const
{
    Disk disk = m_world.disks[m_world.indexOf(ball.key).value()];
    disk.position = ball.position.xy();
    Ledger share;
    m_world.addToLedger(disk, share);
    return share.potential;
}

CardValues DiskEngine::inspect(BallKey key) const
{
    const std::optional<Index> index = m_world.indexOf(key);
    if (!index)
        return {};

    const Disk disk = m_method->stateNow(m_world, *index);
    CardValues values;
    values.setFlag("own_mass", disk.hasOwnMass);
    values.setFlag("own_radius", disk.hasOwnRadius);
    values.setNumber("gamma", m_world.settings.dampingRate, everydaySize);
    values.setFlag("damped", values.number("gamma") != 0);
    values.setVector("g", Vec2{0, m_world.settings.gravity});
    values.setPlace("home", disk.home);
    values.setVector("a_spring", m_world.springAt(disk, disk.position));
    values.setNumber("spring_constant", disk.mass * m_world.settings.spring);
    if (m_world.pointer) {
        values.setNumber("d", length(*m_world.pointer - disk.position), everydaySize);
        values.setNumber("a_pull", length(m_world.pullAt(disk.position)), everydaySize);
        values.setFlag("out_of_reach", values.number("a_pull") == 0);
    }
    m_method->inspect(m_world, *index, values);
    values.setFlag("other_forces", values.vector("a") != values.vector("g"));
    return values;
}

} // namespace carom::disks
