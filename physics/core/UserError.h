#pragma once

#include "physics/core/Text.h"

namespace carom {

/// The base of every exception that is meant for the user to read, whether an engine or the model threw it.
class UserError {
public:
    virtual ~UserError() = default;

    /// What is wrong, ready to be translated.
    virtual Message reason() const = 0;
};

} // namespace carom
