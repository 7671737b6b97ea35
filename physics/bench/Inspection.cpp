#include "physics/bench/Inspection.h"

#include "physics/bench/Springs.h"

#include <algorithm>

namespace carom::bench {

namespace {

/// What the integration gives is this much coarser than the rounding against which residue is judged.
constexpr double integrationCoarseness = integrationErrorShare / residueShare;

class Inspector {
public:
    Inspector(const StepPoint& at, Index body)
        : m_at(at)
        , m_world(at.world)
        , m_groups(at.groups)
        , m_step(at.step)
        , m_theta(at.theta)
        , m_index(body)
        , m_body(at.world.bodies[body])
        , m_state(at.step.stateOf(body, at.theta))
    {
    }

    CardValues values()
    {
        m_values.setFlag("own_mass");
        m_values.setFlag("own_radius");
        addBumper();
        addFriction();
        addSkid();
        addSpin();
        addSpring();
        addString();
        return m_values;
    }

private:
    bool isInGroup(Index body) const { return body != none && m_groups.jointRoot[body] == m_groups.jointRoot[m_index]; }

    /// The bumper that pushes hardest.
    void addBumper()
    {
        Newtons hardest = 0;
        for (const Contact& contact : m_world.contacts) {
            const ContactPoint point = m_step.evaluateContact(m_world, contact, m_theta);
            if (!contact.involves(m_index) || contact.force(point) <= hardest)
                continue;
            hardest = contact.force(point);
            m_values.setNumbers({{"F", hardest},
                                 {"k", contact.law.bumper.stiffness},
                                 {"squash", point.squash},
                                 {"c", contact.phase == Phase::Recovering ? contact.law.damping(point) : 0}},
                                everydaySize);
            m_values.setNumber("squash_rate", point.rate, everydaySize * integrationCoarseness);
            m_values.setFlag("pressed");
            m_values.setFlag("recovering", m_values.number("c") != 0);
            m_values.setFlag("bottomed_out", point.squash > contact.law.bumper.travel);
            m_values.setFlag("yielded", contact.permanentSet > 0 || contact.law.bumper.crumples());
            m_values.setFlag("crumpling", contact.permanentSet == 0 && contact.law.bumper.crumples());
        }
    }

    /// Whether `site` is where another member of the group rubs on the same flat ground as the body does at `own`.
    bool isOnSameGround(const FrictionSite& site, const FrictionSite& own) const
    {
        constexpr double parallel = 0.9999;
        if (site.body == own.body || !isInGroup(site.body) || site.other != none || own.other != none)
            return false;
        if (site.contact == none || own.contact == none)
            return site.contact == own.contact;
        return m_world.contacts[site.contact].law.friction == m_world.contacts[own.contact].law.friction
               && dot(site.tangent, own.tangent) > parallel;
    }

    /// The friction that can be greatest: that of the track or the table, or of one contact. Either is for the whole
    /// group.
    void addFriction()
    {
        if (!m_world.hasFriction)
            return;
        m_values.setFlag("rough");
        const bool rubs = rubsOnSurface(m_world, m_index);
        double friction = rubs ? surfaceFrictionOf(m_world, m_groups, m_index) : 0;
        Newtons slidingForce = friction * m_world.settings.surfaceGravity / m_groups.inverseMass[m_index];
        const FrictionSite* chosen = nullptr;
        for (const FrictionSite& site : m_at.dynamics().sites()) {
            if (rubs && site.contact == none && site.body == m_groups.rigidRoot[m_index] && !chosen) {
                chosen = &site;
            } else if (site.contact != none && m_world.contacts[site.contact].involves(m_index)
                       && site.slidingForce > slidingForce) {
                chosen = &site;
                slidingForce = site.slidingForce;
                friction = m_world.contacts[site.contact].law.friction;
            }
        }
        if (!(slidingForce > 0) || m_groups.inverseGroupMass[m_index] == 0)
            return;
        const bool isUnderBody = !chosen || chosen->contact == none;
        const bool slips = chosen && chosen->stateIn(m_world).grip == Grip::Slipping;
        Vec2 force = chosen ? chosen->inPlane(chosen->force) : Vec2();
        if (isUnderBody)
            slidingForce = friction * m_world.settings.surfaceGravity / m_groups.inverseGroupMass[m_index];
        for (const FrictionSite& site : m_at.dynamics().sites()) {
            if (!chosen || !isOnSameGround(site, *chosen))
                continue;
            force += site.inPlane(site.force);
            slidingForce += isUnderBody ? 0 : site.slidingForce;
        }
        m_values.setFlag("rubbing");
        m_values.setFlag("on_surface", isUnderBody);
        m_values.setFlag("slipping", slips);
        m_values.setNumbers({{"mu_sliding", friction},
                             {"mu_static", m_world.settings.staticRatio * friction},
                             {"normal_force", slidingForce / friction},
                             {"carried_mass", 1 / m_groups.inverseGroupMass[m_index]},
                             {"surface_gravity", m_world.settings.surfaceGravity},
                             {"friction_limit", m_world.settings.staticRatio * slidingForce}});
        m_values.setNumber("friction_force", slips ? slidingForce : length(force),
                           100 * integrationCoarseness * slidingForce);
    }

    void addSkid()
    {
        if (!m_body.skid)
            return;
        const Skid& skid = *m_body.skid;
        m_values.setFlag("skidding");
        // A problem asks about the block that skids, unless it is about rolling.
        m_values.setFlag("in_question", m_groups.inverseInertia.empty()
                                            && (!m_world.settings.hasSurface() || rubsOnSurface(m_world, m_index)));
        m_values.setNumbers({{"skid_speed", skid.speed},
                             {"skid_friction", skid.friction},
                             {"skid_gravity", skid.gravity},
                             {"skid_distance", skid.stoppingDistance()},
                             {"skid_time", skid.speed / (skid.friction * skid.gravity)}});
    }

    void addSpin()
    {
        m_values.setFlag("any_turns", !m_groups.inverseInertia.empty());
        if (!m_body.inertia)
            return;
        constexpr double rollingShare = 1e-6;
        const RadiansPerSecond spin = std::abs(m_step.spinOf(m_index, m_theta));
        const MetresPerSecond speed = length(m_state.velocity);
        const Joules translation = 0.5 * m_body.mass * speed * speed;
        const Joules rotation = 0.5 * m_body.momentOfInertia() * spin * spin;
        const bool rolls = speed > 0 && std::abs(spin * m_body.radius - speed) <= rollingShare * speed;
        const Metres descent = m_body.position.y + m_state.offset.y - m_body.startingY;
        m_values.setFlag("turns");
        m_values.setFlag("rolling", rolls);
        m_values.setFlag(
            "rolled_down",
            rolls && agreesAsShown(translation + rotation, m_body.mass * m_world.settings.gravity * descent));
        m_values.setNumbers({{"inertia", *m_body.inertia}, {"moment", m_body.momentOfInertia()}, {"descent", descent}});
        m_values.setNumber("turn_rate", spin, integrationCoarseness * everydaySize);
        m_values.setNumbers({{"own_translation", translation}, {"own_rotation", rotation}},
                            integrationErrorShare * m_body.mass);
        if (rolls)
            m_values.setNumber("rotation_share", rotation / (translation + rotation));
    }

    /// The spring on the body's group, or else the first that there is.
    void addSpring()
    {
        const auto actsOnGroup = [this](const Spring& spring) {
            return isInGroup(spring.bodies[0]) || isInGroup(spring.bodies[1]);
        };
        const auto own = std::ranges::find_if(m_world.springs, actsOnGroup);
        if (m_world.springs.empty())
            return;
        const Spring& spring = own == m_world.springs.end() ? m_world.springs.front() : *own;
        const SpringPoint point = evaluateSpring(m_world, spring, m_step, m_theta);
        const NewtonsPerMetre stiffness = spring.spec.stiffness;
        const Metres extension = withoutResidue(spring.isEngaged ? std::abs(point.extension) : 0,
                                                integrationCoarseness * spring.spec.length);
        m_values.setFlag("sprung");
        m_values.setFlag("buffer", spring.spec.pushesOnly);
        m_values.setNumbers({{"spring_stiffness", stiffness},
                             {"extension", extension},
                             {"spring_force", stiffness * extension},
                             {"spring_energy", 0.5 * stiffness * extension * extension}});
        addOscillation(spring, point);
    }

    /// Where the spring alone drives its ends along one line, their motion is simple harmonic.
    void addOscillation(const Spring& spring, const SpringPoint& point)
    {
        double inverseMass = 0;
        for (const Index end : spring.bodies)
            inverseMass += end == none ? 0 : m_groups.inverseGroupMass[end];
        const auto sharesGroup = [&](Index body) {
            return body != none && std::ranges::any_of(spring.bodies, [&](Index end) {
                       return end != none && m_groups.jointRoot[end] == m_groups.jointRoot[body];
                   });
        };
        const auto isOtherSpring = [&](const Spring& other) {
            return &other != &spring && std::ranges::any_of(other.bodies, sharesGroup);
        };
        const bool isAlone = inverseMass > 0 && std::ranges::none_of(m_world.springs, isOtherSpring);
        const Vec2 relative =
            m_step.stateOf(spring.bodies[1], m_theta).velocity - m_step.stateOf(spring.bodies[0], m_theta).velocity;
        const Vec2 across = m_world.settings.track ? Vec2{1, 0} : m_world.settings.freeFall();
        const bool isInLine = std::abs(cross(point.direction, across)) <= integrationErrorShare * length(across)
                              && std::abs(cross(point.direction, relative)) <= integrationErrorShare * length(relative);
        if (!isAlone || !isInLine)
            return;
        const NewtonsPerMetre stiffness = spring.spec.stiffness;
        const Seconds period = 2 * std::numbers::pi / std::sqrt(stiffness * inverseMass);
        m_values.setFlag("harmonic");
        m_values.setFlag("two_ends", spring.bodies[0] != none && spring.bodies[1] != none);
        m_values.setNumbers({{"swinging_mass", 1 / inverseMass}, {"period", period}, {"half_period", period / 2}});

        const Joules energy = point.energy + 0.5 * point.rate * point.rate / inverseMass;
        m_values.setFlag("lossless", !m_world.hasFriction && m_world.settings.freeFall() == Vec2());
        m_values.setNumbers({{"swing_speed", std::sqrt(2 * energy * inverseMass)},
                             {"amplitude", std::sqrt(2 * energy / stiffness)},
                             {"swing_energy", energy},
                             {"greatest_spring_force", std::sqrt(2 * energy * stiffness)}});
    }

    /// The body's own string, or else a rope that is tied to it.
    void addString()
    {
        const auto holds = [this](const Body& body) { return body.tether.other == m_index; };
        const auto holder = std::ranges::find_if(m_world.bodies, holds);
        if (!m_body.string && holder == m_world.bodies.end())
            return;
        m_values.setFlag("tied");
        m_values.setNumber("tension", tensionAt(m_at, m_index), integrationCoarseness * m_body.mass);
        if (const std::optional<Jerk>& jerk = (m_body.string ? m_body : *holder).tether.jerk) {
            m_values.setFlag("jerked");
            m_values.setNumber("jerk", jerk->impulse);
        }
    }

    const StepPoint& m_at;
    const World& m_world;
    const Groups& m_groups;
    const Step& m_step;
    double m_theta;
    Index m_index;
    const Body& m_body;
    BodyState m_state;
    CardValues m_values;
};

} // namespace

CardValues inspectBody(const StepPoint& at, Index body)
{
    return Inspector(at, body).values();
}

} // namespace carom::bench
