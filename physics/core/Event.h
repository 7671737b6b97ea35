#pragma once

#include "physics/core/Ball.h"

#include <array>
#include <string_view>

namespace carom {

/// A kind of event, declared once by the scene that has it.
struct EventKindSpec {
    std::string_view key; ///< As `--events` writes it.
    std::size_t ballCount = 1;
    bool isCollision = false; ///< The ledger counts it.
    bool isSudden = true; ///< A force changes a velocity in it, so the cards work through it as the latest impact.
    bool isWritten = true; ///< `--events` lists it.
    std::string_view cardKey = key; ///< What the cards' condition `kind=` calls it.
};

/// A handle to an `EventKindSpec`, which must have static storage.
class EventKind {
public:
    // NOLINTNEXTLINE(readability-identifier-naming): they are used as enumerators are.
    static const EventKind Ball, Wall;

    constexpr explicit EventKind(const EventKindSpec& spec)
        : m_spec(&spec)
    {
    }

    constexpr const EventKindSpec* operator->() const { return m_spec; }
    friend bool operator==(EventKind, EventKind) = default;

private:
    static constexpr EventKindSpec ballSpec = {.key = "ball", .ballCount = 2, .isCollision = true};
    static constexpr EventKindSpec wallSpec = {.key = "wall", .isCollision = true};

    const EventKindSpec* m_spec;
};

inline constexpr EventKind EventKind::Ball(ballSpec);
inline constexpr EventKind EventKind::Wall(wallSpec);

/// One event, with the states on either side of it and the numbers that the engine used.
/// Formulas and overlays read these and work nothing out again.
struct Event {
    Seconds time = 0;
    EventKind kind = EventKind::Ball;
    std::array<BallState, 2> before = {}; ///< A, then B; only A unless two balls met.
    std::array<BallState, 2> after = {};

    Vec3 normal; ///< The unit vector from A towards what it hit.
    Metres distance = 0; ///< Between the centres when the contact was found.
    Metres overlap = 0; ///< When the contact was found; above zero only under Euler's method.
    MetresPerSecond closingSpeed = 0;
    double restitution = 0; ///< The value that acted.
    NewtonSeconds impulse = 0; ///< On A along the normal, so negative in an impact.
    Kilograms reducedMass = 0; ///< Against a wall, the ball's own mass.
    Joules energyLost = 0;

    std::string_view model; ///< The key of the contact model that acted, if there is a choice. Static storage.
    double friction = 0; ///< The coefficient that acted.
    MetresPerSecond slipSpeed = 0; ///< Between the surfaces at first touch.
    NewtonSeconds frictionImpulse = 0; ///< The size of the impulse on A across the normal.

    /// False for an impact that only repeats the last one of the same two things, in a rattle too fine to see.
    bool counted = true;
    /// How many impacts acted together with this one, itself included. Above 1, `after` is the result of them all, and
    /// `impulse` and `energyLost` are this pair's share, which the formulas for two bodies alone do not give.
    std::uint32_t simultaneous = 1;

    /// How long the contact lasted; zero between rigid bodies. `before` is then the state at first touch, and `time`
    /// and `after` are those of the end.
    Seconds duration = 0;
    Newtons peakForce = 0;
    NewtonsPerMetre stiffness = 0;
    Metres greatestSquash = 0;
    Joules energyStored = 0; ///< In the bumper, at the greatest squash.
    bool hasBottomedOut = false;
    bool hasJoined = false; ///< The two sides stuck together.

    std::size_t ballCount() const { return kind->ballCount; }
    bool involves(BallKey key) const { return before[0].key == key || (ballCount() == 2 && before[1].key == key); }
    /// True for exactly those events that the ledger counts.
    bool isCollision() const { return counted && kind->isCollision; }
};

class EventListener {
public:
    enum class Reply { Continue, Stop };

    virtual ~EventListener() = default;
    /// Called in mid-step, so it must not call the engine, except for `Engine::idOf`.
    virtual Reply onEvent(const Event& event) = 0;

    /// Where contacts take time, the engine calls this at instants that are close enough together for straight lines
    /// between them to draw a smooth curve, and on both sides of a jump. After Stop, the engine can be read there.
    virtual Reply onSamplePoint() { return Reply::Continue; }
};

} // namespace carom
