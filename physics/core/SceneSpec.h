#pragma once

#include "physics/core/Engine.h"

namespace carom {

/// The physics of a scene: its parameters and how to start its engine.
struct SceneSpec {
    std::string_view key;
    Text title;
    std::vector<ParameterSpec> parameters;
    std::vector<std::string_view> mainParameters; ///< Always in view, in this order; the others fold away.
    /// Throws a Refusal for a set-up that cannot be.
    std::unique_ptr<Engine> (*start)(const Setup& setup) = nullptr;

    Setup defaultSetup() const { return {.parameters = Parameters(parameters)}; }
};

} // namespace carom
