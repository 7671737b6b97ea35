#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace carom {

/// The places of the roles in the experiment `speeds`.
enum GateRole : std::uint8_t { BeforeA, BeforeB, AfterA, AfterB, MassA, MassB, GateRoleCount };

/// One row. Against a wall, B stands still and has no mass.
struct GateTrial {
    std::size_t number = 0;
    std::array<double, 4> v = {}; ///< In the order of the roles.
    std::array<Kilograms, 2> m = {};
    bool isComplete = true;
    /// A's velocity after the collision was not measured, and follows from the conservation of momentum.
    bool isAfterAWorkedOut = false;

    /// 1 if A comes from the left.
    double sense() const { return v[BeforeA] >= v[BeforeB] ? 1 : -1; }
    double approach() const { return std::abs(v[BeforeA] - v[BeforeB]); }
    double separation() const { return sense() * (v[AfterB] - v[AfterA]); }
    double momentum(GateRole a) const { return m[0] * v[a] + m[1] * v[a + 1]; }
    double energy(GateRole a) const { return (m[0] * v[a] * v[a] + m[1] * v[a + 1] * v[a + 1]) / 2; }
    /// Of the change of momentum, if every speed has a relative error of 1.
    double momentumError() const { return std::hypot(m[0] * std::hypot(v[0], v[2]), m[1] * std::hypot(v[1], v[3])); }
    double imbalance() const { return sense() * (momentum(AfterA) - momentum(BeforeA)) / momentumError(); }
    bool isPossible() const { return approach() > 0 && Range{-0.15, 1.15}.contains(separation() / approach()); }
    /// Whether a velocity is negative.
    bool hasSign() const;
    void workOutAfterA() { v[AfterA] = (momentum(BeforeA) - m[1] * v[AfterB]) / m[0]; }
};

/// The trial with the signs that conserve momentum best, if those leave less than this imbalance. Otherwise it is as
/// given.
GateTrial bestSigned(const GateTrial& written, double imbalance);

/// Whether rows of one body each are the A and the B of one collision after another, and not one body at a wall. No
/// single row decides that.
bool areRowsOfPairs(std::span<const GateTrial> rows);
/// Such rows, taken two at a time. A pair is complete only if both of its rows are.
std::vector<GateTrial> pairedRows(std::span<const GateTrial> rows);

} // namespace carom
