#include "physics/core/Roster.h"

#include "physics/core/Assertion.h"
#include "physics/core/Refusal.h"

#include <charconv>

namespace carom {

BallKey Roster::enrol(const std::string& id)
{
    const BallKey key = static_cast<BallKey>(m_present.size());
    if (id.empty()) {
        // Another ball may have been given this number as its id.
        std::size_t number = key + 1;
        while (!m_names->byKey.empty() && find(std::to_string(number)))
            ++number;
        if (number != key + 1)
            name(key, std::to_string(number));
    } else if (find(id)) {
        throw Refusal("id", {CAROM_TEXT("The id “%1” is used twice; each ball needs its own."), {id}});
    } else if (id != std::to_string(key + 1)) {
        name(key, id);
    }
    m_present.push_back(true);
    return key;
}

void Roster::name(BallKey key, const std::string& id)
{
    CAROM_ASSERT(key == m_present.size());
    CAROM_ASSERT(!id.empty() && !find(id));
    if (m_names.use_count() > 1)
        m_names = std::make_shared<Names>(*m_names);
    m_names->byKey[key] = id;
    m_names->latestById[id] = key;
}

std::string Roster::idOf(BallKey key) const
{
    const auto named = m_names->byKey.find(key);
    return named == m_names->byKey.end() ? std::to_string(key + 1) : named->second;
}

std::optional<BallKey> Roster::find(std::string_view id) const
{
    const auto named = m_names->latestById.find(id);
    if (named != m_names->latestById.end() && m_present[named->second])
        return named->second;

    BallKey number = 0;
    std::from_chars(id.data(), id.data() + id.size(), number);
    if (number >= 1 && number <= m_present.size() && m_present[number - 1] && idOf(number - 1) == id)
        return number - 1;
    return std::nullopt;
}

BallKey Roster::require(std::string_view id) const
{
    if (const std::optional<BallKey> key = find(id))
        return *key;
    throw Refusal("id", {CAROM_TEXT("There is no ball with the id “%1”."), {std::string(id)}});
}

} // namespace carom
