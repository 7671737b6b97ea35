#pragma once

#include "physics/model/files/Keyword.h"
#include "physics/model/lessons/Lesson.h"

namespace carom {

/// The values of a step's key `predict`.
inline constexpr std::array predictionKeywords = std::to_array<Keyword<LessonStep::Prediction>>({
    {LessonStep::Prediction::Choice, "choice"},
    {LessonStep::Prediction::Number, "number"},
    {LessonStep::Prediction::Sketch, "sketch"},
});

/// The values of a measurement's key `at`. The other moments are given by the keys `time` and `after`.
inline constexpr std::array momentKeywords = std::to_array<Keyword<Measurement::Moment>>({
    {Measurement::Moment::End, "end"},
    {Measurement::Moment::Top, "top"},
    {Measurement::Moment::Rolling, "rolling"},
    {Measurement::Moment::Rest, "rest"},
});

} // namespace carom
