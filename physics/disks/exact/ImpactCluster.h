#pragma once

#include "physics/disks/ImpactResolver.h"
#include "physics/disks/exact/ImpactHistory.h"
#include "physics/disks/exact/IslandManager.h"

namespace carom::disks {

/// The balls that touch each other at the instant of an impact, and the impacts that run through them in that instant.
///
/// They are resolved in rounds, by the generalised reflections of Smith, Kaufman, Vouga, Tamstorf and Grinspun,
/// "Reflections on simultaneous impact", ACM Transactions on Graphics 31 (2012). In a round, the closing pairs that
/// share a ball form a group and act together, so that each parts at e times its closing speed. Pairs that touch but
/// are not closing wait for a later round, which is what makes Newton's cradle work.
class ImpactCluster {
public:
    /// Two balls, or a ball and a wall, that touch.
    struct Link {
        Index ball = 0;
        ContactTarget target = 0;
        MetresPerSecond minClosingSpeed = 0; ///< Slower closing is no impact.
        MetresPerSecond firstClosingSpeed = 0; ///< Of its first impact in this cluster.
        bool isResting = false;
        bool hasActed = false;
    };

    /// What the impacts act on and report to.
    struct Context {
        World& world;
        const Tolerances& tolerances;
        ImpactResolver& resolver;
        ImpactHistory& history;
    };

    enum class Status : std::uint8_t {
        Running,
        Finished,
        Jammed, ///< The rounds would not end. The caller either gives the balls room or calls `collapse`.
    };

    /// Finds what touches the two that are about to meet. False if their impact is better taken on its own, because
    /// nothing else touches them, or the cluster is too large or reaches a large island.
    bool gather(const World& world, const Tolerances& tolerances, Grid& grid, const IslandManager& islands, Index ball,
                ContactTarget target);
    /// Brings the gathered balls to the present, and starts the first round.
    void start(World& world, const Integrator& integrator);
    /// Resolves one group, so that a listener can stop the engine between groups.
    Status step(const Context& context);
    /// Ends rounds that would go on for ever with their limit, a perfectly inelastic impact of all that touches.
    void collapse(const Context& context);
    void clear();

    bool isActive() const { return !m_balls.empty(); }
    std::span<const Index> balls() const { return m_balls; }
    std::span<const Link> links() const { return m_links; }
    Effort effort() const { return m_effort; }
    std::size_t memoryBytes() const;

private:
    /// Positions in `m_links`.
    using Group = std::vector<std::size_t>;
    /// A group as the solvers take it.
    struct Problem {
        std::vector<Index> balls;
        std::vector<ContactSolver::Body> bodies;
        std::vector<ContactSolver::Constraint> rows;
    };

    bool linkNeighbours(const World& world, const Tolerances& tolerances, Grid& grid, const IslandManager& islands,
                        std::size_t member);
    bool linkWalls(const World& world, const Tolerances& tolerances, const IslandManager& islands, Index ball);
    ContactPair pairOf(World& world, const Link& link) const;
    bool isClosing(World& world, const Link& link) const;
    void startRound(World& world);
    Group allLinks() const;
    Problem problemOf(World& world, const Group& group) const;
    void resolveGroup(const Context& context, const Group& group);
    void resolvePair(const Context& context, Link& link);
    void resolvePairByPair(const Context& context, const Group& group);
    void resolveTogether(const Context& context, const Group& group, std::span<const double> restitutions);
    void removeRoundingResidue(World& world);

    std::vector<Index> m_balls;
    std::vector<Link> m_links;
    std::vector<Group> m_pendingGroups; ///< What is left of the present round, the next group last.
    std::int32_t m_rounds = 0;
    Effort m_solvingEffort = 0; ///< Spent on this cluster's groups of several pairs.
    Seconds m_lastRefusal = -never; ///< When a cluster was last found too large.
    Effort m_effort = 0;
};

} // namespace carom::disks
