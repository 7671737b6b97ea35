#pragma once

#include "physics/core/Ball.h"

#include <map>
#include <memory>
#include <string_view>
#include <vector>

namespace carom {

/// Hands out keys and keeps the balls' ids. A ball without an id of its own is called by its key plus one and costs
/// one bit. Copies share the names until one of them changes, so cloning an engine stays cheap.
class Roster {
public:
    /// Enrols a ball, numbering it if `id` is empty. Throws a Refusal if a ball that is present has the id.
    BallKey enrol(const std::string& id = {});
    /// Frees the ball's id for another ball. `idOf` still knows it.
    void retire(BallKey key) { m_present[key] = false; }

    std::string idOf(BallKey key) const;
    /// The key of the ball that has this id now, if there is one.
    std::optional<BallKey> find(std::string_view id) const;
    /// Like `find`, but throws a Refusal.
    BallKey require(std::string_view id) const;

private:
    struct Names {
        std::map<BallKey, std::string> byKey;
        std::map<std::string, BallKey, std::less<>> latestById;
    };

    void name(BallKey key, const std::string& id);

    std::vector<bool> m_present;
    std::shared_ptr<Names> m_names = std::make_shared<Names>();
};

} // namespace carom
