#pragma once

#include "ui/panels/lessons/LessonForm.h"

namespace carom {

struct Lesson;

/// What holds for the whole lesson: its title, its place in the gallery, its length, and the sliders that it locks.
class DetailsForm : public LessonForm {
    Q_OBJECT

public:
    DetailsForm(Workspace& workspace, LessonEditor& editor);

private:
    QLayout* makeGalleryRow();
    /// A button whose menu ticks the parameters in this list of the lesson.
    QWidget* makeSliderButton(const QString& name, QStringList Lesson::*keys);
    QLineEdit* makeTextLine(const QString& name, const QString& hint, QString Lesson::*text, qsizetype maxLength);
};

} // namespace carom
