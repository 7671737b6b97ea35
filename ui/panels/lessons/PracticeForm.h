#pragma once

#include "physics/model/lessons/Practice.h"
#include "ui/panels/lessons/LessonForm.h"

class QGridLayout;

namespace carom {

struct Lesson;

/// The table of the numbers that a practice lesson draws and works out. A change is taken only if the lesson can still
/// be drawn and set up with it.
class PracticeForm : public LessonForm {
    Q_OBJECT

public:
    PracticeForm(Workspace& workspace, LessonEditor& editor);

private:
    using NumberEdit = std::function<void(PracticeNumber&)>;

    const Practice& practice() const;
    void addRow(QGridLayout& grid, std::size_t index);
    /// It reports its text when the teacher has finished, because half a name or formula would be refused.
    QLineEdit* makeWord(const QString& name, const QString& hint, const QString& text, qsizetype maxLength,
                        const TextSetter& set);
    QLayout* makeButtons();
    /// False if the change is refused. The form then says why.
    bool tryChange(const std::function<void(Lesson&)>& edit);
    bool changeNumber(std::size_t index, const NumberEdit& edit);
    void add(const PracticeNumber& number);

    std::vector<Variable> m_targets;
};

} // namespace carom
