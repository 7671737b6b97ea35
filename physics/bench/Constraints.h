#pragma once

#include "physics/bench/Groups.h"

#include <span>

namespace carom::bench {

/// Rods and taut strings, held exactly by Lagrange multipliers: the tensions λ solve (J M⁻¹ Jᵀ) λ = b.
/// Vectors of states, velocities and accelerations are by particle, which is to say by the particle's first body.
class Constraints {
public:
    /// A distance that is held, from a particle to another or to a fixed point.
    struct Row {
        Index from = none;
        Index to = none;
        Index body = none;
        Index other = none; ///< The body at a rod's far end; `none` for a string.
        Metres length = 0;
        Vec2 span = {}; ///< From one end to the other, at the world's instant.
        Vec2 direction = {};
        Metres distance = 0;
        bool isActive = true;

        bool isString() const { return other == none; }
    };

    enum class Sleepers : std::uint8_t { Excluded, Included };

    /// Takes the rods and the taut strings.
    void gather(const World& world, const Groups& groups, Sleepers sleepers = Sleepers::Excluded);
    /// Reads the rows' ends again, after the bodies have moved.
    void measure(const World& world);
    const std::vector<Row>& rows() const { return m_rows; }
    /// Of the latest solution, by row.
    const std::vector<double>& tensions() const { return m_tensions; }

    /// Sets up the system for the particles in these states, or for the world's instant if there are none.
    void linearise(std::span<const BodyState> states = {});
    /// Adds what the tensions do to the accelerations.
    void constrainAccelerations(std::span<const BodyState> states, std::span<Vec2> accelerations);
    /// Takes away the speed along every row, by the least change in kinetic energy.
    void constrainVelocities(std::span<Vec2> velocities);
    /// Adds the small moves that bring every row back to its length.
    void correctDrift(std::span<Vec2> moves);

    /// As `constrainVelocities`, but a string only pulls. The rows of strings that would have to push become inactive.
    void applyImpulses(std::span<Vec2> velocities);
    /// As `constrainAccelerations`, in the same way.
    void findTautStrings(std::span<const BodyState> states, std::span<Vec2> accelerations);

private:
    double coupling(const Row& a, const Row& b) const;
    void factorise();
    /// Solves for the tensions that cancel `m_rightHandSide`, and adds their effect to `values`.
    void solve(std::span<Vec2> values);
    void solveWithSlack(std::span<Vec2> values);
    double stretchRate(const Row& row, std::span<const Vec2> values) const;
    void setAccelerationErrors(std::span<const BodyState> states, std::span<const Vec2> accelerations);
    void setVelocityErrors(std::span<const Vec2> velocities);

    std::vector<Row> m_rows;
    std::vector<double> m_inverseMass;
    std::vector<std::size_t> m_firstColumn; ///< By row, the first row that shares a particle with it.
    std::vector<double> m_factor; ///< L below the diagonal and D on it, row by row.
    std::vector<double> m_rightHandSide;
    std::vector<double> m_tensions;
};

} // namespace carom::bench
