#pragma once

#include "physics/core/CardValues.h"
#include "physics/core/Command.h"
#include "physics/core/Event.h"
#include "physics/core/Ledger.h"

#include <limits>
#include <memory>

namespace carom {

/// How a run starts.
struct Setup {
    Parameters parameters;
    Vec2 box = {8, 5}; ///< A scene may have a size of its own instead.
    std::uint64_t seed = 1;
    std::optional<std::vector<BallSpec>> balls = {}; ///< Without them, the scene spawns or racks its own.
    Record fixtures = {}; ///< The scene's fixed things, by the key of the command that replaces them.

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// An amount of computing, in units of very roughly a microsecond. It is counted, never timed.
using WorkBudget = std::int64_t;
constexpr WorkBudget unlimitedWork = std::numeric_limits<WorkBudget>::max();

/// One running world. The same set-up and the same commands at the same times give the same bits, however the calls
/// to `advance` cut up time and work, whoever listens, and whatever is read or cloned in between.
class Engine {
public:
    enum class Outcome { Arrived, OutOfWork, Stopped };

    virtual ~Engine() = default;

    /// An independent copy that goes on exactly as this one would.
    virtual std::unique_ptr<Engine> clone() const = 0;
    /// Roughly what a clone costs to keep.
    virtual std::size_t memoryBytes() const = 0;

    /// Runs to `until`, which is not before `time()`; whatever is due at exactly that time happens.
    /// It returns early, having made some progress, when the budget is spent or the listener says Stop. `time()` is
    /// then that of the last thing that happened, and more may still be due at the same instant. A stop comes right
    /// after the event, or at the end of the step for a method that has steps.
    virtual Outcome advance(Seconds until, WorkBudget budget = unlimitedWork, EventListener* listener = nullptr) = 0;

    /// Carries out a command at `time()`, after an `advance` that arrived. Throws a Refusal and changes nothing if it
    /// cannot. The listener hears of any event that the command is.
    virtual void apply(const Command& command, EventListener* listener = nullptr) = 0;

    virtual Seconds time() const = 0;
    /// As they are now; `count`, where there is one, is the number of balls.
    virtual const Parameters& parameters() const = 0;
    virtual Ledger ledger() const = 0;
    /// The size of the box or of the playing surface.
    virtual Vec2 extent() const = 0;
    /// True when nothing moves, and nothing will until the next command.
    virtual bool isAtRest() const = 0;

    virtual std::size_t ballCount() const = 0;
    /// Fills `balls`, in order of key. The caller's vector is reused, because the window asks for every frame.
    virtual void readBalls(std::vector<BallState>& balls) const = 0;
    /// The id of a ball that is or was in this run.
    virtual std::string idOf(BallKey key) const = 0;
    /// The balls as they are now, written so that a new set-up could start from them.
    virtual std::vector<BallSpec> describeBalls() const = 0;
    /// What is acting on one ball now, beyond its `BallState`; empty if there is no such ball.
    virtual CardValues inspect(BallKey key) const = 0;
    /// From the floor to the lowest point of a ball that `readBalls` gave. By default y points down to the floor.
    virtual Metres heightOf(const BallState& ball) const { return extent().y - ball.position.y - ball.radius; }
    /// That ball's own share of the ledger's potential energy.
    virtual Joules potentialEnergyOf(const BallState& /*ball*/) const { return 0; }

    /// The fixed things as they are now, written so that a new set-up could start from them.
    virtual Record describeFixtures() const { return {}; }
};

} // namespace carom
