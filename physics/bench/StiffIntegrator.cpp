#include "physics/bench/StiffIntegrator.h"

#include "physics/bench/BodyState.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>

namespace carom::bench {

namespace {

using Numbers = Integrator::State;
using Complex = std::complex<double>;
using Matrix3 = std::array<std::array<double, 3>, 3>;

/// The shares of the step at which the cubic has the slope that the system asks for: (4 ∓ √6) / 10, and 1.
constexpr std::array<double, 3> radauNodes = {0.15505102572168219, 0.64494897427831781, 1};
// In the basis of its eigenvectors, the inverse of the method's matrix parts the three stages into one real system and
// one complex one.
constexpr double realEigenvalue = 3.6378342527444957;
constexpr Complex complexEigenvalue = {2.6810828736277521, -3.0504301992474105};
constexpr Matrix3 fromEigenbasis = {{{0.09443876248897524, -0.14125529502095421, 0.03002919410514742},
                                     {0.25021312296533332, 0.20412935229379994, -0.38294211275726192},
                                     {1, 1, 0}}};
constexpr Matrix3 toEigenbasis = {{{4.17871859155190428, 0.32768282076106237, 0.52337644549944951},
                                   {-4.17871859155190428, -0.32768282076106237, 0.47662355450055044},
                                   {0.50287263494578682, -2.57192694985560522, 0.59603920482822492}}};

std::array<double, 3> product(const Matrix3& matrix, const std::array<double, 3>& vector)
{
    std::array<double, 3> result = {};
    for (std::size_t row = 0; row < 3; ++row)
        result[row] = matrix[row][0] * vector[0] + matrix[row][1] * vector[1] + matrix[row][2] * vector[2];
    return result;
}

/// The slopes J of the rates, by finite differences. The rate of an offset is a velocity, so it needs none.
struct Jacobian {
    struct Entry {
        std::size_t row = 0;
        std::size_t column = 0;
        double slope = 0;
    };

    /// From an offset to its velocity in the state.
    static constexpr std::size_t toVelocity = BodyState::size / 2;
    static constexpr std::size_t noSpeed = std::numeric_limits<std::size_t>::max();

    std::vector<std::size_t> offsets;
    std::vector<std::size_t> speeds; ///< The velocities and the spins.
    std::vector<std::size_t> sums; ///< The rest.
    std::vector<std::size_t> speedOf; ///< By component: the place in `speeds` of itself, or of its rate.
    std::vector<Entry> ofSpeeds; ///< Those in the rows of the speeds that are not zero.
    std::vector<Entry> ofSums;

    Jacobian(const Integrator::System& system, const StiffLayout& layout, Numbers state, const Numbers& rate)
        : speedOf(state.size(), noSpeed)
    {
        for (std::size_t index = 0; index < state.size(); ++index) {
            if (index < BodyState::size * layout.particleCount && index % BodyState::size < toVelocity) {
                offsets.push_back(index);
            } else if (layout.increments[index] > 0) {
                speedOf[index] = speeds.size();
                speeds.push_back(index);
            } else {
                sums.push_back(index);
            }
        }
        for (const std::size_t offset : offsets)
            speedOf[offset] = speedOf[offset + toVelocity];

        Numbers changed(state.size());
        for (std::size_t column = 0; column < state.size(); ++column) {
            if (speedOf[column] == noSpeed)
                continue;
            const double value = state[column];
            state[column] += layout.increments[column];
            system(state, changed);
            const auto add = [&](const std::vector<std::size_t>& rows, std::vector<Entry>& entries) {
                for (const std::size_t row : rows) {
                    if (changed[row] != rate[row])
                        entries.push_back({row, column, (changed[row] - rate[row]) / (state[column] - value)});
                }
            };
            add(speeds, ofSpeeds);
            add(sums, ofSums);
            state[column] = value;
        }
    }

    bool isOffset(std::size_t index) const { return speeds[speedOf[index]] != index; }
};

/// Solves (λ − J) z = r. The offsets and the sums are eliminated, so only the speeds need a matrix. Springs and dampers
/// only add to its diagonal, so it is factorised with no pivoting, which also leaves an exact zero as it is.
template <typename Scalar>
class ShiftedSystem {
public:
    ShiftedSystem(const Jacobian& jacobian, Scalar shift)
        : m_jacobian(jacobian)
        , m_inverseShift(1.0 / shift)
        , m_size(jacobian.speeds.size())
        , m_factor(m_size * m_size)
    {
        for (std::size_t row = 0; row < m_size; ++row)
            at(row, row) = shift;
        for (const auto& [row, column, slope] : jacobian.ofSpeeds)
            at(jacobian.speedOf[row], jacobian.speedOf[column]) -=
                jacobian.isOffset(column) ? slope * m_inverseShift : Scalar(slope);
        for (std::size_t pivot = 0; pivot < m_size; ++pivot) {
            at(pivot, pivot) = 1.0 / at(pivot, pivot);
            for (std::size_t row = pivot + 1; row < m_size; ++row) {
                if (at(row, pivot) == Scalar())
                    continue;
                const Scalar multiple = at(row, pivot) *= at(pivot, pivot);
                for (std::size_t column = pivot + 1; column < m_size; ++column)
                    at(row, column) -= multiple * at(pivot, column);
            }
        }
    }

    /// Replaces r by z.
    void solve(std::vector<Scalar>& values)
    {
        const std::vector<std::size_t>& speeds = m_jacobian.speeds;
        for (const auto& [row, column, slope] : m_jacobian.ofSpeeds) {
            if (m_jacobian.isOffset(column))
                values[row] += slope * m_inverseShift * values[column];
        }
        for (std::size_t row = 0; row < m_size; ++row) {
            Scalar value = values[speeds[row]];
            for (std::size_t column = 0; column < row; ++column)
                value -= at(row, column) * values[speeds[column]];
            values[speeds[row]] = value;
        }
        for (std::size_t row = m_size; row-- > 0;) {
            Scalar value = values[speeds[row]];
            for (std::size_t column = row + 1; column < m_size; ++column)
                value -= at(row, column) * values[speeds[column]];
            values[speeds[row]] = value * at(row, row);
        }
        for (const std::size_t offset : m_jacobian.offsets)
            values[offset] = (values[offset] + values[offset + Jacobian::toVelocity]) * m_inverseShift;
        for (const auto& [row, column, slope] : m_jacobian.ofSums)
            values[row] += slope * values[column];
        for (const std::size_t sum : m_jacobian.sums)
            values[sum] *= m_inverseShift;
    }

private:
    Scalar& at(std::size_t row, std::size_t column) { return m_factor[row * m_size + column]; }

    const Jacobian& m_jacobian;
    Scalar m_inverseShift;
    std::size_t m_size;
    std::vector<Scalar> m_factor; ///< L below the diagonal, U above it, and the inverse of U's diagonal on it.
};

/// The cubic that leaves the start of the step and obeys the system at the three nodes.
class Collocation {
public:
    Collocation(const Integrator::System& system, const StiffLayout& layout, Seconds length,
                const Integrator::Solution& solution)
        : m_system(system)
        , m_solution(solution)
        , m_start(solution.states[0])
        , m_weights(layout.weights)
        , m_length(length)
        , m_jacobian(system, layout, m_start, solution.startRate)
        , m_real(m_jacobian, realEigenvalue / length)
        , m_complex(m_jacobian, complexEigenvalue / length)
        , m_changes(m_start.size())
    {
    }

    /// Finds it by the simplified Newton method. Returns whether that has converged.
    bool find(bool continues)
    {
        constexpr int mostRounds = 8;
        constexpr double converged = 0.05; ///< As a share of the allowed error.
        const std::size_t size = m_start.size();
        std::array<Numbers, 3> rates = {m_solution.startRate, m_solution.startRate, m_solution.startRate};
        Numbers state(size);
        Numbers real(size);
        std::vector<Complex> complex(size);
        for (std::size_t node = 0; continues && node < 3; ++node) {
            // A guess that follows the curve of a track keeps a stiff bumper close to its true squash.
            const Seconds time = radauNodes[node] * m_length;
            for (const std::size_t speed : m_jacobian.speeds)
                m_changes[speed][node] = time * m_solution.endRate[speed];
            for (const std::size_t offset : m_jacobian.offsets) {
                const std::size_t velocity = offset + Jacobian::toVelocity;
                m_changes[offset][node] = time * (m_start[velocity] + m_changes[velocity][node] / 2);
            }
        }
        double earlier = 0;
        for (int round = 0; round < mostRounds; ++round) {
            for (std::size_t node = 0; (continues || round > 0) && node < 3; ++node) {
                for (std::size_t index = 0; index < size; ++index)
                    state[index] = m_start[index] + m_changes[index][node];
                m_system(state, rates[node]);
            }
            for (std::size_t index = 0; index < size; ++index) {
                const auto rate = product(toEigenbasis, {rates[0][index], rates[1][index], rates[2][index]});
                const auto change = product(toEigenbasis, m_changes[index]);
                real[index] = rate[0] - realEigenvalue / m_length * change[0];
                complex[index] =
                    Complex(rate[1], rate[2]) - complexEigenvalue / m_length * Complex(change[1], change[2]);
            }
            m_real.solve(real);
            m_complex.solve(complex);
            double moved = 0;
            for (std::size_t index = 0; index < size; ++index) {
                const auto move = product(fromEigenbasis, {real[index], complex[index].real(), complex[index].imag()});
                for (std::size_t node = 0; node < 3; ++node) {
                    m_changes[index][node] += move[node];
                    moved = withError(moved, index, move[node]);
                }
            }
            if (round > 0 && moved < converged)
                return true;
            // The first corrections may grow, because a bumper's normal turns during the step.
            if (std::isinf(moved) || (round > 2 && moved > earlier))
                return false;
            earlier = moved;
        }
        return false;
    }

    /// As a share of what is allowed. The present is read off the cubic, so it is the error between the nodes that
    /// counts. It follows from how far the cubic disobeys the system there.
    double error()
    {
        constexpr double between = 0.4;
        Numbers state;
        Numbers slope;
        read(between, state, slope);
        Numbers defect(state.size());
        m_system(state, defect);
        for (std::size_t index = 0; index < state.size(); ++index)
            defect[index] -= slope[index];
        m_real.solve(defect);
        double largest = 0;
        for (std::size_t index = 0; index < state.size(); ++index)
            largest = withError(largest, index, defect[index]);
        return largest;
    }

    /// The state and its rate at a share of the step.
    void read(double theta, Numbers& state, Numbers& rate) const
    {
        state = m_start;
        rate.assign(m_start.size(), 0);
        for (std::size_t node = 0; node < 3; ++node) {
            // Lagrange's cubic is 1 at this node, and 0 at the start and at the other two.
            const double own = radauNodes[node];
            const double a = radauNodes[(node + 1) % 3];
            const double b = radauNodes[(node + 2) % 3];
            const double atOwn = own * (own - a) * (own - b);
            const double value = theta * (theta - a) * (theta - b) / atOwn;
            const double slope = ((theta - a) * (theta - b) + theta * (2 * theta - a - b)) / atOwn / m_length;
            for (std::size_t index = 0; index < state.size(); ++index) {
                state[index] += value * m_changes[index][node];
                rate[index] += slope * m_changes[index][node];
            }
        }
    }

private:
    double withError(double largest, std::size_t index, double error) const
    {
        return std::isfinite(error) ? std::max(largest, std::abs(error) * m_weights[index])
                                    : std::numeric_limits<double>::infinity();
    }

    const Integrator::System& m_system;
    const Integrator::Solution& m_solution;
    const Numbers& m_start;
    const Numbers& m_weights;
    Seconds m_length;
    Jacobian m_jacobian;
    ShiftedSystem<double> m_real;
    ShiftedSystem<Complex> m_complex;
    std::vector<std::array<double, 3>> m_changes; ///< By component: from the start to each node.
};

} // namespace

bool stepImplicitly(const Integrator::System& system, const StiffLayout& layout, Seconds length,
                    Integrator::Solution& solution)
{
    Collocation cubic(system, layout, length, solution);
    if (!cubic.find(layout.continues)) {
        solution.nextLength = length / 3;
        return false;
    }
    const double error = cubic.error();
    solution.nextLength = length * std::clamp(0.8 / std::sqrt(std::sqrt(error)), 0.1, 4.0);
    if (error > 1)
        return false;

    solution.length = length;
    for (std::size_t third = 1; third <= 3; ++third)
        cubic.read(static_cast<double>(third) / 3, solution.states[third], solution.endRate);
    // The rates that the system gives at the two ends would multiply the error by a bumper's stiffness.
    Numbers unused;
    cubic.read(0, unused, solution.startRate);
    system(solution.states[3], unused);
    return true;
}

} // namespace carom::bench
