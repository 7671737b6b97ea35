#pragma once

#include "physics/billiards/Constants.h"
#include "physics/billiards/Sphere.h"
#include "physics/billiards/Strike.h"
#include "physics/billiards/TableEvents.h"
#include "physics/core/Engine.h"

#include <functional>

namespace carom::billiards {

/// A ball's surface meeting another ball, a cushion or the slate.
struct Contact {
    BallState a;
    std::optional<BallState> b = {}; ///< The other ball, if it is one.
    Vec3 normal; ///< The unit vector from A's centre to the point of contact. A cushion's points a little upward.

    /// The velocity of A's surface relative to what it touches.
    Vec3 relativeVelocity() const { return surfaceVelocity(a, normal) - (b ? surfaceVelocity(*b, -normal) : Vec3{}); }
    MetresPerSecond closingSpeed() const { return dot(a.velocity - (b ? b->velocity : Vec3{}), normal); }
    Vec3 slip() const { return across(relativeVelocity(), normal); }
    /// The reduced mass, as a share of one ball's mass.
    double massShare() const { return b ? 0.5 : 1; }
    /// Gives A an impulse per unit mass at the point of contact, and B the opposite.
    void exchange(Vec3 impulse)
    {
        kick(a, normal, impulse);
        if (b)
            kick(*b, -normal, -impulse);
    }
};

/// What a contact model made of a contact.
struct Impact {
    Contact after;
    double restitution = 0;
    double friction = 0;
    Vec3 impulse = {}; ///< On A at the point of contact, per unit mass.
    Joules energyLost = 0; ///< By the model's own law. If it is wrong, the ledger's error shows it.
    WorkBudget cost = 0; ///< Of a model that takes many steps.
};

/// What the cue did to a ball.
struct Stroke {
    BallState after;
    Vec3 direction = {}; ///< Of the cue.
    MetresPerSecond impulse = 0; ///< Per unit mass.
    Degrees squirt = 0; ///< How far the ball leaves the line of aim, anticlockwise.
};

template <typename Signature>
struct Strategy {
    std::string_view key = {}; ///< Reported as an event's `model`. Static storage.
    std::function<Signature> resolve = {}; ///< Clones of an engine share it, so it should keep no state.
};

using ContactLaw = Impact(const Contact& contact, const Constants& constants);

/// One strategy for each kind of event. An empty slot takes the built-in one that the parameters name.
struct Strategies {
    Strategy<ContactLaw> ball = {};
    Strategy<ContactLaw> cushion = {};
    Strategy<ContactLaw> roundCushion = {};
    Strategy<ContactLaw> table = {};
    Strategy<Stroke(const BallState& ball, const Strike& strike, const Constants& constants)> strike = {};
    /// Must take the ball out of play or move it out of the pocket. The energy that it takes is dissipated.
    Strategy<BallState(const BallState& ball, const Circle& pocket)> pocket = {};
    /// Puts the ball into the state `next`, when the time of its last state is up.
    Strategy<BallState(const BallState& ball, Motion next)> transition = {};
};

/// A built-in contact model, as the user chooses it.
struct ContactModel {
    Choice choice;
    ContactLaw* resolve = nullptr;
};

/// In the order of the parameters' choices; the first is the default.
std::span<const ContactModel> ballModels();
std::span<const ContactModel> cushionModels();

/// `replacements`, with its empty slots filled.
Strategies strategiesFor(const Parameters& parameters, Strategies replacements = {});

} // namespace carom::billiards
