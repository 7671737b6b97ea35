#pragma once

#include "physics/core/Ball.h"
#include "physics/core/Text.h"

#include <array>
#include <memory>
#include <string_view>

namespace carom {

class CardValues;
struct Event;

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

/// The part of an event that only its scene has. Shared code asks it for what to show and to write, and the scene's own
/// code reads its numbers through `Event::detailsAs`.
class EventDetails {
public:
    /// A member of the event's line in `--events`. A flag is written only if it is true.
    struct Member {
        const char* key;
        std::variant<double, bool> value;
    };

    virtual ~EventDetails() = default;

    /// `values` already holds the scene's parameters and what every event has, and any of those may be replaced.
    virtual void addCardValues(const Event& event, CardValues& values) const = 0;
    virtual std::vector<Member> writtenMembers(const Event& /*event*/) const { return {}; }
    /// What the command line says about the event. It prints each text only once.
    virtual std::optional<Message> warning(const Event& /*event*/) const { return std::nullopt; }
};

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

    /// False for an impact that only repeats the last one of the same two things, in a rattle too fine to see.
    bool counted = true;
    /// How many impacts acted together with this one, itself included. Above 1, `after` is the result of them all, and
    /// `impulse` and `energyLost` are this pair's share, which the formulas for two bodies alone do not give.
    std::uint32_t simultaneous = 1;

    /// How long the contact lasted; zero between rigid bodies. `before` is then the state at first touch, and `time`
    /// and `after` are those of the end.
    Seconds duration = 0;

    std::shared_ptr<const EventDetails> details = {}; ///< Null if the scene has nothing to add.

    /// Null unless the details are of this type.
    template <typename Details>
    const Details* detailsAs() const
    {
        return dynamic_cast<const Details*>(details.get());
    }
    /// The whole impulse on A, or on B.
    Vec3 momentumChange(std::size_t side) const { return after[side].momentum() - before[side].momentum(); }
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
