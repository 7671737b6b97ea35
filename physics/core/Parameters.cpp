#include "physics/core/Parameters.h"

#include "physics/core/Assertion.h"
#include "physics/core/Refusal.h"

#include <algorithm>
#include <cmath>

namespace carom {

Message outOfRange(double value, Range range)
{
    return {CAROM_TEXT("%1 is out of range; it must be from %2 to %3."), {value, range.low, range.high}};
}

void ParameterSpec::check(double value) const
{
    Range range = allowed;
    if (kind == Kind::Flag)
        range = {0, 1};
    else if (kind == Kind::Choice)
        range = {0, static_cast<double>(choices.size()) - 1};

    if (!range.contains(value))
        throw Refusal(std::string(key), outOfRange(value, range), value > range.high ? range.high : range.low);
    if (kind != Kind::Real && value != std::floor(value))
        throw Refusal(std::string(key), {CAROM_TEXT("%1 must be a whole number."), {value}});
}

Range ParameterSpec::shown(Range range) const
{
    return {std::min(shown(range.low), shown(range.high)), std::max(shown(range.low), shown(range.high))};
}

Parameters::Parameters(std::span<const ParameterSpec> specs)
    : m_specs(specs)
    , m_given(specs.size())
{
}

const ParameterSpec* Parameters::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_specs, key, &ParameterSpec::key);
    return found == m_specs.end() ? nullptr : &*found;
}

std::size_t Parameters::indexOf(std::string_view key) const
{
    const ParameterSpec* spec = find(key);
    if (!spec)
        throw Refusal(std::string(key), {CAROM_TEXT("This scene has no parameter “%1”."), {std::string(key)}});
    return static_cast<std::size_t>(spec - m_specs.data());
}

double Parameters::value(std::string_view key) const
{
    const std::size_t index = indexOf(key);
    const ParameterSpec& spec = m_specs[index];
    if (m_given[index])
        return *m_given[index];
    if (!spec.twin.empty()) {
        CAROM_ASSERT(spec.fromTwin != nullptr);
        if (const std::optional<double> twinValue = given(spec.twin))
            return spec.fromTwin(*twinValue);
    }
    return spec.follows.empty() ? spec.initial : value(spec.follows);
}

const Choice& Parameters::choice(std::string_view key) const
{
    CAROM_ASSERT(m_specs[indexOf(key)].kind == ParameterSpec::Kind::Choice);
    return m_specs[indexOf(key)].choices.at(static_cast<std::size_t>(value(key)));
}

void Parameters::set(std::string_view key, std::optional<double> value)
{
    const std::size_t index = indexOf(key);
    const ParameterSpec& spec = m_specs[index];
    if (value) {
        spec.check(*value);
        if (!spec.twin.empty())
            m_given[indexOf(spec.twin)].reset();
    }
    m_given[index] = value;
}

void Parameters::choose(std::string_view key, std::string_view choiceKey)
{
    const std::vector<Choice>& choices = m_specs[indexOf(key)].choices;
    set(key, static_cast<double>(std::ranges::find(choices, choiceKey, &Choice::key) - choices.begin()));
}

Parameters Parameters::with(std::span<const Setting> settings) const
{
    Parameters changed = *this;
    for (const Setting& setting : settings)
        changed.set(setting.key, setting.value);
    return changed;
}

ParameterSpec::Effect Parameters::effectOfChangeTo(const Parameters& other) const
{
    CAROM_ASSERT(other.m_specs.size() == m_specs.size());
    ParameterSpec::Effect greatest = ParameterSpec::Effect::None;
    for (const ParameterSpec& spec : m_specs) {
        if (value(spec.key) != other.value(spec.key))
            greatest = std::max(greatest, spec.effect);
    }
    return greatest;
}

ParameterSpec::Effect Parameters::effectOf(std::span<const Setting> settings) const
{
    ParameterSpec::Effect greatest = ParameterSpec::Effect::None;
    for (const Setting& setting : settings) {
        if (const ParameterSpec* spec = find(setting.key))
            greatest = std::max(greatest, spec->effect);
    }
    return greatest;
}

} // namespace carom
