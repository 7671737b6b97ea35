#pragma once

#include "physics/core/BallVariableSpec.h"
#include "physics/core/BodyWords.h"
#include "physics/core/Problem.h"
#include "physics/core/QuantitySpec.h"

namespace carom {

/// A number that the summary of a run gives in one scene only.
template <typename Source>
struct SummaryMember {
    const char* key;
    double (*read)(const Source& source);
};

/// The physics of a scene: how to start its engine, and the rows by which shared code knows what the scene has.
struct SceneSpec {
    std::string_view key;
    Text title;
    std::vector<ParameterSpec> parameters;
    std::vector<std::string_view> mainParameters; ///< Always in view, in this order; the others fold away.
    /// Throws a Refusal for a set-up that cannot be.
    std::unique_ptr<Engine> (*start)(const Setup& setup) = nullptr;
    std::vector<FieldSpec> ballProperties = {}; ///< The members of `BallSpec::properties`.
    std::vector<BallVariableSpec> ballVariables = {}; ///< Besides those of every ball.
    std::vector<const CommandSpec*> commands = {}; ///< In the order in which those of one action are given.
    std::vector<QuantitySpec> quantities = {}; ///< Besides those of every scene.
    std::vector<SummaryMember<Ledger>> summaryEnergies = {};
    std::vector<SummaryMember<BallState>> summaryBallNumbers = {};
    std::vector<const ProblemSpec*> problems = {};
    /// Optional. Without it the window speaks of balls.
    BodyWords (*bodyWords)(const Parameters& parameters) = nullptr;

    BodyWords wordsFor(const Parameters& values) const { return bodyWords ? bodyWords(values) : BodyWords(); }
    Setup defaultSetup() const { return {.parameters = Parameters(parameters)}; }
};

} // namespace carom
