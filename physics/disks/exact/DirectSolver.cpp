#include "physics/disks/exact/DirectSolver.h"

#include "physics/core/Assertion.h"

#include <limits>
#include <numeric>

namespace carom::disks {

namespace {

/// As a share of the largest speed in the problem. A row that closes by less than this is satisfied to rounding.
constexpr double closingTolerance = 1e-14;
/// As a share of the row's diagonal entry. With a smaller pivot, the row is a combination of the active ones.
constexpr double minPivot = 1e-13;
/// The method ends after about one activation for each row. The cap stops a cycle that rounding might cause.
constexpr std::size_t maxActivationsPerRow = 8;

} // namespace

DirectSolver::DirectSolver(std::span<Body> bodies, std::span<Constraint> rows)
    : m_bodies(bodies)
    , m_rows(rows)
    , m_isCandidate(rows.size(), true)
{
}

void DirectSolver::solve(std::span<Body> bodies, std::span<Constraint> rows)
{
    DirectSolver solver(bodies, rows);
    MetresPerSecond fastest = 0;
    for (const Body& body : bodies)
        fastest = std::max(fastest, length(body.velocity));
    for (Constraint& row : rows)
        row.impulse = 0;

    for (std::size_t activations = 0; activations < maxActivationsPerRow * rows.size(); ++activations) {
        std::optional<std::size_t> worst;
        MetresPerSecond worstExcess = closingTolerance * fastest;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const MetresPerSecond excess = solver.m_isCandidate[row] ? solver.excessClosing(rows[row]) : 0;
            if (excess > worstExcess) {
                worst = row;
                worstExcess = excess;
            }
        }
        if (!worst)
            break;
        solver.m_isCandidate[*worst] = false;
        while (!solver.activate(rows[*worst])) {}
    }
    solver.refine();
}

MetresPerSecond DirectSolver::excessClosing(const Constraint& row) const
{
    const Vec2 relative = m_bodies[row.a].velocity - (isWall(row.b) ? Vec2{} : m_bodies[row.b].velocity);
    return dot(relative, row.normal) - row.allowedClosing - row.softness * row.impulse;
}

/// The entry of K: by how much a unit impulse in one row slows the closing of the other.
double DirectSolver::coupling(const Constraint& first, const Constraint& second) const
{
    const auto through = [&](ContactTarget body) {
        const double sign = body == second.a ? 1 : body == second.b ? -1 : 0;
        return isWall(body) ? 0 : sign * m_bodies[body].inverseMass;
    };
    return (through(first.a) - through(first.b)) * dot(first.normal, second.normal);
}

void DirectSolver::addImpulse(Constraint& row, NewtonSeconds impulse)
{
    row.impulse += impulse;
    // A contact can only push.
    CAROM_ASSERT(row.impulse >= 0);
    m_bodies[row.a].velocity -= m_bodies[row.a].inverseMass * impulse * row.normal;
    if (!isWall(row.b))
        m_bodies[row.b].velocity += m_bodies[row.b].inverseMass * impulse * row.normal;
}

std::vector<double> DirectSolver::couplingsWithActive(const Constraint& row) const
{
    std::vector<double> couplings;
    couplings.reserve(m_active.size() + 1);
    for (const Constraint* active : m_active)
        couplings.push_back(coupling(*active, row));
    return couplings;
}

/// L⁻¹ values.
std::vector<double> DirectSolver::substituteForward(std::vector<double> values) const
{
    CAROM_ASSERT(values.size() == m_factor.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            values[i] -= m_factor[i][j] * values[j];
        values[i] /= m_factor[i][i];
    }
    return values;
}

/// L⁻ᵀ values.
std::vector<double> DirectSolver::substituteBack(std::vector<double> values) const
{
    for (std::size_t i = values.size(); i-- > 0;) {
        values[i] /= m_factor[i][i];
        for (std::size_t j = 0; j < i; ++j)
            values[j] -= m_factor[i][j] * values[i];
    }
    return values;
}

/// By how much a unit impulse slows the row's own closing while the active rows hold. Zero if they leave it no freedom.
double DirectSolver::pivotOf(const Constraint& row, std::span<const double> factorRow) const
{
    const double diagonal = coupling(row, row) + row.softness;
    const double pivot = diagonal - std::inner_product(factorRow.begin(), factorRow.end(), factorRow.begin(), 0.0);
    return pivot > minPivot * diagonal ? pivot : 0;
}

/// Raises the row's impulse while the active rows hold. False if one of those had to be released before it was met.
bool DirectSolver::activate(Constraint& row)
{
    constexpr NewtonSeconds unbounded = std::numeric_limits<NewtonSeconds>::infinity();
    std::vector<double> factorRow = substituteForward(couplingsWithActive(row));
    const double pivot = pivotOf(row, factorRow);
    const std::vector<double> relief = substituteBack(factorRow);

    NewtonSeconds step = pivot > 0 ? std::max(0.0, excessClosing(row)) / pivot : unbounded;
    std::optional<std::size_t> blocking;
    for (std::size_t i = 0; i < m_active.size(); ++i) {
        if (relief[i] > minPivot && m_active[i]->impulse < step * relief[i]) {
            step = m_active[i]->impulse / relief[i];
            blocking = i;
        }
    }
    // The active rows contradict this one, so it stays as it is.
    if (step == unbounded)
        return true;

    addImpulse(row, step);
    for (std::size_t i = 0; i < m_active.size(); ++i)
        addImpulse(*m_active[i], -std::min(step * relief[i], m_active[i]->impulse));
    if (blocking) {
        release(*blocking);
        return false;
    }
    CAROM_ASSERT(pivot > 0);
    factorRow.push_back(std::sqrt(pivot));
    m_factor.push_back(std::move(factorRow));
    m_active.push_back(&row);
    return true;
}

/// Takes a row out of L, and makes L triangular again by Givens rotations of its columns.
void DirectSolver::release(std::size_t position)
{
    CAROM_ASSERT(position < m_active.size() && m_factor.size() == m_active.size());
    m_isCandidate[m_active[position] - m_rows.data()] = true;
    m_active.erase(m_active.begin() + position);
    m_factor.erase(m_factor.begin() + position);
    for (std::size_t i = position; i < m_factor.size(); ++i) {
        const Vec2 rotation = unit(Vec2{m_factor[i][i], m_factor[i][i + 1]});
        for (std::size_t below = i; below < m_factor.size(); ++below) {
            const Vec2 entries = {m_factor[below][i], m_factor[below][i + 1]};
            m_factor[below][i] = dot(rotation, entries);
            m_factor[below][i + 1] = cross(rotation, entries);
        }
        m_factor[i].pop_back();
    }
}

/// One step of iterative refinement. A light body between heavy ones gets the small difference of two large impulses,
/// and so their rounding times the mass ratio.
void DirectSolver::refine()
{
    std::vector<double> residuals;
    residuals.reserve(m_active.size());
    for (const Constraint* row : m_active)
        residuals.push_back(excessClosing(*row));
    const std::vector<double> corrections = substituteBack(substituteForward(std::move(residuals)));
    for (std::size_t i = 0; i < m_active.size(); ++i)
        addImpulse(*m_active[i], std::max(corrections[i], -m_active[i]->impulse));
}

} // namespace carom::disks
