#pragma once

#include "ui/panels/lessons/LessonForm.h"

class QButtonGroup;

namespace carom {

struct LessonStep;

/// The fields of one step: its text, what it asks, plays or reveals, and what the window shows.
class StepForm : public LessonForm {
    Q_OBJECT

public:
    StepForm(Workspace& workspace, LessonEditor& editor, std::size_t index);

private:
    const LessonStep& step() const;
    void changeStep(const QString& subject, const std::function<void(LessonStep&)>& edit);
    QLayout* makeQuestion();
    QLayout* makeMarking();
    QLayout* makeChoices();
    QLayout* makeChoiceRow(std::size_t choice, QButtonGroup& group);
    QLayout* makePlay();
    void playUntil(std::optional<double> time);
    QLayout* makeReveals();
    QLayout* makeView();
    QString viewText() const;

    std::size_t m_index;
};

} // namespace carom
