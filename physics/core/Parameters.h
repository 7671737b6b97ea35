#pragma once

#include "physics/core/Text.h"

#include <optional>
#include <span>
#include <string_view>

namespace carom {

struct Range {
    double low = 0;
    double high = 1;

    bool contains(double value) const { return value >= low && value <= high; }
};

/// Says that a value lies outside a range, and what the range is.
Message outOfRange(double value, Range range);

struct Choice {
    std::string_view key;
    Text label;
    Text sentence = {};
};

class Parameters;

/// A parameter, declared once. Its slider, its validation, `--set`, the file format and captions all read this row.
/// Every value is a number: a flag is 0 or 1, and a choice is its place in `choices`.
struct ParameterSpec {
    enum class Kind { Real, Integer, Flag, Choice };
    /// What a change of the value does to a run. Each effect may include all those before it.
    enum class Effect {
        None,
        Impacts, ///< Only impacts that are still to come turn out differently.
        TimeSteps, ///< The balls' paths change if the method moves in time steps.
        Paths, ///< The balls' paths change from now on.
        Placement, ///< Balls are resized or moved.
        BallSet, ///< Which balls there are may change, or the region in which they must be.
        NewRack, ///< All the balls are replaced by a new rack.
    };

    std::string_view key;
    Text label;
    Text sentence;
    Kind kind = Kind::Real;
    std::string_view symbol = {}; ///< In TeX.
    std::string_view unit = {}; ///< As shown, such as "m/s²".
    double initial = 0;
    Range slider = {};
    Range allowed = {}; ///< What a file or a typed value may hold. Not used for flags and choices.
    bool logarithmic = false; ///< Of the slider.
    std::vector<Choice> choices = {};
    std::string_view follows = {}; ///< Until it is set, it has the value of this parameter.
    std::string_view twin = {}; ///< Another view of the same value; the one set later wins.
    double (*fromTwin)(double) = nullptr;
    /// For a value that is shown in another form than files and commands give it: a monotonic function and its
    /// inverse. The label, the symbol and the unit are then those of the shown form.
    double (*toShown)(double) = nullptr;
    double (*fromShown)(double) = nullptr;
    /// The default makes every user of the row redo its work, so a row that leaves it out is slow but never wrong.
    Effect effect = Effect::BallSet;
    /// Optional. Says why the parameter has no effect while the scene's parameters have these values, if it has none.
    std::optional<Text> (*whyInactive)(const Parameters& values) = nullptr;

    /// Throws a Refusal unless the parameter can have this value.
    void check(double value) const;
    double shown(double value) const { return toShown ? toShown(value) : value; }
    Range shown(Range range) const;
    double stored(double shownValue) const { return fromShown ? fromShown(shownValue) : shownValue; }
};

/// A value for a parameter; without one, the parameter goes back to its default.
struct Setting {
    std::string key;
    std::optional<double> value;

    friend bool operator==(const Setting&, const Setting&) = default;
};

/// The values of one scene's parameters.
class Parameters {
public:
    Parameters() = default;
    /// The rows must outlive every copy.
    explicit Parameters(std::span<const ParameterSpec> specs);

    std::span<const ParameterSpec> specs() const { return m_specs; }
    /// Null when the scene has no such parameter.
    const ParameterSpec* find(std::string_view key) const;

    double value(std::string_view key) const;
    bool flag(std::string_view key) const { return value(key) != 0; }
    const Choice& choice(std::string_view key) const;
    /// The value as it was set; nothing while the parameter has its default or follows another.
    std::optional<double> given(std::string_view key) const { return m_given[indexOf(key)]; }

    /// Throws a Refusal for an unknown key or a value that is not allowed.
    void set(std::string_view key, std::optional<double> value);
    void choose(std::string_view key, std::string_view choiceKey);
    /// A copy with the settings made in order.
    Parameters with(std::span<const Setting> settings) const;

    /// The greatest effect among the parameters whose values differ in `other`, which belongs to the same scene.
    ParameterSpec::Effect effectOfChangeTo(const Parameters& other) const;
    /// The greatest effect among the parameters that the settings name, whatever their values.
    ParameterSpec::Effect effectOf(std::span<const Setting> settings) const;

    friend bool operator==(const Parameters& a, const Parameters& b)
    {
        return a.m_specs.data() == b.m_specs.data() && a.m_given == b.m_given;
    }

private:
    std::size_t indexOf(std::string_view key) const;

    std::span<const ParameterSpec> m_specs;
    std::vector<std::optional<double>> m_given;
};

} // namespace carom
