#pragma once

#include "physics/bench/FrictionSite.h"

#include <span>

namespace carom::bench {

/// Rods, taut strings and sticking friction, held exactly by Lagrange multipliers: the tensions λ solve
/// (J M⁻¹ Jᵀ) λ = b. Vectors of states are by particle, which is to say by the particle's first body.
class Constraints {
public:
    /// A rate that is held at zero: (v_to − v_from) · direction − ω_body arms[0] − ω_other arms[1]. Its tension acts on
    /// `from` along the direction.
    struct Row {
        enum class Kind : std::uint8_t {
            String,
            Rod,
            Weld, ///< A ball that can turn, and is joined to another, turns with the rod between them.
            Grip, ///< One direction of a friction site that is stuck.
        };

        Kind kind = Kind::String;
        Index from = none;
        Index to = none;
        Index body = none;
        Index other = none; ///< The body at the far end, if there is one.
        Metres length = 0;
        Vec2 span = {}; ///< From one end to the other, at the world's instant.
        Vec2 direction = {};
        Metres distance = 0;
        std::array<Metres, 2> arms = {};
        double drift = 0; ///< Of a grip: the change of its rate if no body accelerated.
        double softness = 0; ///< Of a grip; see `FrictionSite`.
        double compliance = 0; ///< What the regularisation adds to its diagonal, in 1/kg.
        Index site = none; ///< Of a grip.
        /// It is the weld of `other` and not of `body`, or the y of a grip on a table and not its x.
        bool isSecond = false;
        bool isActive = true;

        bool isString() const { return kind == Kind::String; }
        bool holdsLength() const { return kind == Kind::String || kind == Kind::Rod; }
    };

    enum class Sleepers : std::uint8_t { Excluded, Included };

    /// Takes the rods with their welds, and the taut strings.
    void gather(const World& world, const Groups& groups, Sleepers sleepers = Sleepers::Excluded);
    /// Replaces the grips by those of the sites that are held.
    void gatherGrips(const World& world, const Groups& groups, std::span<const FrictionSite> sites);
    void setSiteActive(Index site, bool isActive);
    /// Reads the rows' ends again, after the bodies have moved.
    void measure(const World& world);
    const std::vector<Row>& rows() const { return m_rows; }
    /// Of the latest solution, by row.
    const std::vector<double>& tensions() const { return m_tensions; }

    /// Sets up the system for the particles in these states, or for the world's instant if there are none. The sites
    /// must have been measured in the same state.
    void linearise(std::span<const BodyState> states = {}, std::span<const FrictionSite> sites = {});
    /// Sets up the system as `linearise` does, and adds what the tensions do to the accelerations.
    void constrainAccelerations(std::span<const BodyState> states, std::span<const FrictionSite> sites,
                                Twists& accelerations);
    /// Takes away the rate of every row, by the least change in kinetic energy.
    void constrainVelocities(Twists& velocities);
    /// Adds the small moves that bring every row back to its length.
    void correctDrift(Twists& moves);

    /// As `constrainVelocities`, but a string only pulls. The rows of strings that would have to push become inactive.
    void applyImpulses(Twists& velocities);
    /// After `applyImpulses`, makes a row active again and takes its rate away. The tensions stay as they were.
    void holdRow(std::size_t index, Twists& velocities);
    /// The same as `applyImpulses` for accelerations, once the system is set up.
    void findTautStrings(std::span<const BodyState> states, Twists& accelerations);
    /// How fast the row is stretched at these velocities.
    double stretchRate(const Row& row, const Twists& values) const;

private:
    /// Sizes the system for the rows as they are ordered.
    void allocate(const Groups& groups);
    static void orient(Row& row, std::span<const BodyState> states, std::span<const FrictionSite> sites);
    /// Also sets the row's compliance.
    double diagonalOf(Row& row) const;
    double accelerationErrorOf(const Row& row, std::span<const BodyState> states, const Twists& accelerations) const;
    void addTension(const Row& row, double tension, Twists& values) const;
    double coupling(const Row& a, const Row& b) const;
    void factorise();
    /// Solves for the tensions that cancel `m_rightHandSide`, and adds their effect to `values`.
    void solve(Twists& values);
    void solveWithSlack(Twists& values);
    void setAccelerationErrors(std::span<const BodyState> states, const Twists& accelerations);
    void setVelocityErrors(const Twists& velocities);

    std::vector<Row> m_rows;
    std::vector<double> m_inverseMass;
    std::vector<double> m_inverseInertia;
    std::vector<std::size_t> m_firstColumn; ///< By row, the first row that shares a particle with it.
    bool m_areRowsApart = true; ///< No two rows share a particle.
    std::vector<double> m_factor; ///< L below the diagonal and D on it, row by row.
    std::vector<double> m_rightHandSide;
    std::vector<double> m_tensions;
    std::vector<double> m_summedTensions; ///< While a solution is refined.
};

} // namespace carom::bench
