#pragma once

#include "physics/model/lessons/Lesson.h"

/// The rules for what a student enters in a lesson: answers, their marks, and the work in each version.
namespace carom {

enum class Mark { Right, WrongSign, Wrong };

/// The mark of an answer to the question at `index`. Nothing if that question has no right answer on record.
std::optional<Mark> markOf(const Lesson& lesson, std::size_t index, double answer);

/// Enters an answer. The first one is kept too, once it has been marked or the class has seen the outcome.
void enterAnswer(Lesson& lesson, std::size_t index, double answer);
/// The answer that stood when the student could not yet know the outcome. Nothing if they gave none.
std::optional<double> firstAnswer(const Lesson& lesson, std::size_t index);
/// `earlier` for Undo to go back to. Undo cannot take back what the student has seen, so the first answers stay.
Scenario keepingFirstAnswers(Scenario earlier, const Scenario& present);

/// Whether there is a name, an answer or a reason, in any version.
bool hasStudentWork(const Lesson& lesson);
/// As it is before a student has begun it.
Lesson withoutStudentWork(Lesson lesson);
/// The versions in which there is an answer or a reason, in order.
std::vector<int> versionsWorkedOn(const Lesson& lesson);

/// The lesson with the numbers of this version and any work that was done in it, not yet begun. The work in the
/// present version is kept. Throws an InputError if the numbers cannot be drawn or set.
Lesson inVersion(Lesson lesson, int version);
/// One that the student has not tried.
int nextVersion(const Lesson& lesson);

} // namespace carom
