#pragma once

#include "physics/core/UserError.h"

#include <exception>
#include <optional>
#include <utility>

namespace carom {

/// Thrown for a set-up or a command that cannot be carried out. Whatever refused is left as it was.
class Refusal : public std::exception, public UserError {
public:
    Refusal(std::string where, Message why, std::optional<double> nearest = std::nullopt)
        : place(std::move(where))
        , cause(std::move(why))
        , nearestAllowed(nearest)
    {
    }

    const char* what() const noexcept override { return cause.text.source; }
    Message reason() const override { return cause; }

    /// In the scenario's own words: `balls[2].radius` or `parameters.count` for a set-up, a bare key for a command.
    std::string place;
    /// Says what is wrong and what is allowed.
    Message cause;
    /// For a parameter, the closest value that would be accepted, so that a slider can stop there.
    std::optional<double> nearestAllowed;
};

} // namespace carom
