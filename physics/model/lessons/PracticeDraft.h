#pragma once

#include "physics/model/lessons/Lesson.h"

/// The edits by which a teacher gives a lesson its numbers. Each must be followed by `redraw`.
namespace carom::practice_draft {

/// What a number can set: the first balls' starts, the numeric parameters, and whatever the numbers set already.
std::vector<Variable> targetsOf(const Lesson& draft);
/// `wanted` if it is a name that is not in use, and else one like it.
QString freeName(const Practice& practice, const QString& wanted);
/// A number that sets the target, with a range about its present value.
PracticeNumber drawnFor(const Lesson& draft, const Variable& target);

/// A drawn number goes above the formulas, so that any of them can use it.
void add(Lesson& draft, const PracticeNumber& number);
/// Also in the formulas, the texts and the questions that use it.
void rename(Lesson& draft, std::size_t index, const QString& name);
/// Questions that were marked against it are no longer marked.
void remove(Lesson& draft, std::size_t index);

/// Draws the numbers, and puts them into the set-up. Throws an InputError if that fails in this version or in one of
/// the first few, which are those that a class gets.
void redraw(Lesson& draft);

} // namespace carom::practice_draft
