#pragma once

#include "physics/bench/Dynamics.h"

namespace carom::bench {

/// Decides where friction sticks and where it slips, and tells when that changes. See docs/developers/bench-methods.md.
class StickSlip {
public:
    /// Call it before each step. It sorts the new sites, and those whose velocities have jumped, by their slip, and
    /// calls `choose` if any of them is at rest. Returns whether it did.
    bool review(World& world, const Groups& groups, Dynamics& dynamics);
    /// Whether a site that is stuck needs more than the static force, in the state that was looked at last.
    bool isOverloaded(const World& world, const Dynamics& dynamics) const;
    /// Lets the forces decide, for all the sites without slip at once, which of them stick.
    void choose(World& world, const Groups& groups, Dynamics& dynamics);

    /// Call it when the state that was looked at last is that of the step's start, before any call of `margin`.
    void beginStep(const World& world, const Dynamics& dynamics);
    /// Call it once the step has been cut short.
    void noteStep(const Step& step);
    /// A number that is above zero while the site keeps its grip, in the state that was looked at last.
    double margin(const World& world, const Dynamics& dynamics, std::size_t site) const;
    /// What is to be kept of a site, if the state that was looked at last ends the step.
    FrictionState stateAtEnd(const World& world, const Dynamics& dynamics, std::size_t site) const;

private:
    /// A site without slip, while `choose` looks for its force.
    struct Candidate {
        std::size_t site = 0;
        Newtons limit = 0;
        bool isAtLimit = false;
        bool isSliding = false; ///< Its limit has been lowered to the sliding force.
        int turnsLeft = 8; ///< How often the direction of its force may still be corrected.
    };

    /// Moves the forces towards those that would hold every site which is not at its limit, until one reaches its
    /// limit. Returns whether one did.
    bool stepTowardsSticking(World& world, const Groups& groups, Dynamics& dynamics);
    /// Frees or turns a force at its limit that does not oppose the slip which would begin. Returns whether it did.
    bool correctLimited(World& world, const Groups& groups, Dynamics& dynamics);
    /// Lowers the limit to the sliding force wherever slip does begin. Returns whether it did anywhere.
    bool beginSliding(World& world, const Groups& groups, Dynamics& dynamics);

    std::vector<Candidate> m_candidates;
    std::vector<Newtons> m_allowances; ///< By site: how far its force may pass the static one in this step.
    /// The share of the static force that is added to those. It grows while friction cuts each step to next to nothing.
    double m_leniency = 0;
};

} // namespace carom::bench
