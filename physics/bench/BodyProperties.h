#pragma once

#include "physics/bench/Apparatus.h"
#include "physics/core/BallVariableSpec.h"
#include "physics/core/FieldSpec.h"

namespace carom::bench {

/// What a body on the bench can have besides its place, velocity, size and mass.
std::vector<FieldSpec> bodyProperties();
/// What a slider or a sweep can vary of a body on the bench, besides what every ball has.
std::vector<BallVariableSpec> bodyVariables();

/// The direction in which a body moves, anticlockwise from the right as it is seen. For a body at rest it is the
/// property `heading`, and so is a typed 270° where the velocity alone would give −90°.
Degrees directionOf(Vec2 velocityWithYUp, const Record& properties);

/// A body or a barrier can have these of its own.
FieldSpec ownRestitutionField();
FieldSpec ownStiffnessField();
FieldSpec ownFrictionField();

} // namespace carom::bench
