#include "physics/core/Problem.h"

#include <algorithm>

namespace carom {

void Problem::noteSetting(const std::string& name)
{
    const bool isAlternative = std::ranges::count(spec->alternatives, name) > 0;
    if (isAlternative)
        std::erase_if(kept, [this](const std::string& other) { return std::ranges::count(spec->alternatives, other); });
    // A given that starts with no value is one that the scene works out, until the user sets it.
    const ProblemSpec::Given* given = spec->findGiven(name);
    if (isAlternative || (given && given->initial == noValue) || std::ranges::count(spec->fittedParameters, name) > 0)
        kept.insert(name);
    for (const ProblemSpec::Given& other : spec->givens) {
        if (other.decides == name)
            kept.erase(std::string(other.name));
    }
}

Problem Problem::released() const
{
    Problem plain = {spec, givens, kept};
    std::erase_if(plain.kept, [this](const std::string& name) {
        const ProblemSpec::Given* given = spec->findGiven(name);
        if (given && !given->decides.empty())
            return false;
        return std::ranges::count(spec->alternatives, name) == 0
               || std::ranges::count(spec->fittedParameters, name) > 0;
    });
    return plain;
}

const ProblemSpec::Given* ProblemSpec::findGiven(std::string_view name) const
{
    const auto found = std::ranges::find(givens, name, &Given::name);
    return found == givens.end() ? nullptr : &*found;
}

Problem ProblemSpec::posed() const
{
    Problem problem = {this};
    for (const Given& given : givens)
        problem.givens.emplace(given.name, given.initial);
    return problem;
}

} // namespace carom
