#pragma once

#include "physics/core/Engine.h"

#include <map>
#include <set>

namespace carom {

struct ProblemSpec;

/// What makes an experiment a textbook problem. The user gives its numbers, and the scene chooses everything else so
/// that the collision in question happens once and in sight.
struct Problem {
    // Members of `kept` that are no variable's name.
    static constexpr const char* box = "box";
    static constexpr const char* places = "places";
    /// Stands among the `givens` for a number that the others leave without a value. It is neither shown nor saved.
    static constexpr double noValue = std::numeric_limits<double>::infinity();

    const ProblemSpec* spec = nullptr; ///< Never null.
    /// The numbers that a set-up has no place for, by the names of their variables, such as `A.height`.
    std::map<std::string, double> givens = {};
    /// What the user has set, so that it is no longer chosen: `box`, `places`, `ID.radius`, or one of the spec's
    /// `fittedParameters` or `alternatives`.
    std::set<std::string> kept = {};
    std::optional<Seconds> duration = {}; ///< If the user has set it.

    bool keeps(const std::string& name) const { return kept.contains(name); }
    bool isPlacedByUser() const { return keeps(box) || keeps(places); }
    /// Notes that the user has set this parameter or variable.
    void noteSetting(const std::string& name);
    /// The problem with the same numbers, and everything else left to the scene again.
    Problem released() const;

    friend bool operator==(const Problem&, const Problem&) = default;
};

struct TimedCommand {
    Seconds time = 0;
    Command command;
};

/// A problem with its set-up, in the form in which the scene reads and lays it out.
struct ProblemSetup {
    Problem problem;
    Setup setup; ///< It lists its balls.
    std::vector<TimedCommand> script;
    std::string editedBall = {}; ///< The id of the ball that the user has just changed.
};

/// What the closed forms say of a problem's run.
struct Forecast {
    Seconds duration = 1;
    std::optional<Text> remark = {}; ///< Why there is no collision, if there is none.
};

/// A length or an angle that is drawn in the scene, in the engine's coordinates.
struct Annotation {
    enum class Kind : std::uint8_t { Length, Angle };

    Kind kind = Kind::Length;
    std::string_view symbol; ///< In plain text.
    double value = 0; ///< In metres or degrees.
    BallKey ball = 0; ///< It has this ball's colour.
    Vec2 from; ///< One end of the length, or the angle's vertex.
    Vec2 to; ///< The other end, or a point on the angle's arm.
    Vec2 reference = {1, 0}; ///< The direction from which an angle is counted.
};

/// A kind of problem, declared once by its scene.
struct ProblemSpec {
    /// A member of `Problem::givens`.
    struct Given {
        std::string_view name;
        double initial = 0;
        bool placesBalls = false; ///< Setting it takes back the places that the user gave.
        /// Optional. The values that a slider can offer, where the other numbers allow only a narrow range.
        Range (*range)(const ProblemSetup& start) = nullptr;
        /// Optional. A parameter that follows from this given, from when the user sets the given until they set that.
        std::string_view decides = {};
    };

    std::string_view key;
    std::vector<std::string_view> ballIds; ///< Its balls, in order.
    std::vector<std::string_view> fittedParameters;
    std::vector<Given> givens = {};
    /// Variables of which each decides the others. The one that the user set last holds, and until then the first.
    std::vector<std::string_view> alternatives = {};
    /// The scene then places the balls, and the formula cards stay with the first collision of them all.
    bool isAboutOneCollision = true;

    /// Whether a set-up with these balls still is this problem. The other three need that.
    bool (*suits)(const ProblemSetup& start) = nullptr;
    /// Chooses whatever the user has not set. Throws a Refusal for numbers that cannot be.
    void (*layOut)(ProblemSetup& start) = nullptr;
    Forecast (*forecast)(const ProblemSetup& start) = nullptr;
    /// Optional. `collision` is null until the collision in question has happened.
    std::vector<Annotation> (*annotate)(const ProblemSetup& start, const Event* collision) = nullptr;

    /// Null if the problem has no such given.
    const Given* findGiven(std::string_view name) const;
    /// With the initial value of each given.
    Problem posed() const;
};

} // namespace carom
