#include "physics/disks/exact/PairwiseOrder.h"

#include "physics/disks/ImpactResolver.h"
#include "physics/disks/exact/DirectSolver.h"

namespace carom::disks {

namespace {

/// How many of the rows are tried as the first, each going forwards and backwards through the rest.
constexpr std::size_t maxStarts = 4;
/// Trials stop at `minCollisionSpeed`, so those that agree may still differ by a few times that.
constexpr MetresPerSecond agreement = 10 * minCollisionSpeed;

/// False if the pair was not closing.
bool collidePair(std::span<ContactSolver::Body> bodies, const ContactSolver::Constraint& row, double restitution)
{
    ContactSolver::Body wall;
    ContactSolver::Body& a = bodies[row.a];
    ContactSolver::Body& b = isWall(row.b) ? wall : bodies[row.b];
    const MetresPerSecond closingSpeed = dot(a.velocity - b.velocity, row.normal);
    if (closingSpeed <= minCollisionSpeed)
        return false;
    const Vec2 impulse = (1 + restitution) * closingSpeed / (a.inverseMass + b.inverseMass) * row.normal;
    a.velocity -= a.inverseMass * impulse;
    b.velocity += b.inverseMass * impulse;
    return true;
}

} // namespace

bool isOrderIndependent(std::span<const ContactSolver::Body> bodies, std::span<const ContactSolver::Constraint> rows,
                        std::span<const double> restitutions, std::int32_t maxSweeps)
{
    const std::size_t count = rows.size();
    const auto outcomeOf = [&](std::size_t start, std::size_t stride) {
        std::vector<ContactSolver::Body> trial(bodies.begin(), bodies.end());
        bool hasCollided = true;
        for (std::int32_t sweep = 0; hasCollided && sweep < maxSweeps; ++sweep) {
            hasCollided = false;
            for (std::size_t step = 0; step < count; ++step) {
                const std::size_t row = (start + step * stride) % count;
                hasCollided = collidePair(trial, rows[row], restitutions[row]) || hasCollided;
            }
        }
        std::vector<ContactSolver::Constraint> inelastic(rows.begin(), rows.end());
        DirectSolver::solve(trial, inelastic);
        return trial;
    };
    const auto agree = [](const ContactSolver::Body& a, const ContactSolver::Body& b) {
        return length(a.velocity - b.velocity) <= agreement;
    };

    const std::vector<ContactSolver::Body> first = outcomeOf(0, 1);
    const std::size_t starts = std::min(count, maxStarts);
    for (std::size_t trial = 1; trial < (count == 2 ? starts : 2 * starts); ++trial) {
        const std::size_t stride = trial < starts ? 1 : count - 1;
        if (!std::ranges::equal(first, outcomeOf(trial % starts * count / starts, stride), agree))
            return false;
    }
    return true;
}

} // namespace carom::disks
