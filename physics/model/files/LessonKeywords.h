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

/// The values of a lesson's key `level`.
inline constexpr std::array levelKeywords = std::to_array<Keyword<Lesson::Level>>({
    {Lesson::Level::Introductory, "introductory"},
    {Lesson::Level::Intermediate, "intermediate"},
    {Lesson::Level::Advanced, "advanced"},
});

/// The values of a measurement's key `at`. The other moments are given by the keys `time` and `after`.
inline constexpr std::array momentKeywords = std::to_array<Keyword<RunReading::Moment>>({
    {RunReading::Moment::End, "end"},
    {RunReading::Moment::Top, "top"},
    {RunReading::Moment::Rolling, "rolling"},
    {RunReading::Moment::Rest, "rest"},
});

} // namespace carom
