#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace carom {

class LessonController;
class Workspace;

/// The line in which a student gives the reason for their answer to the present question. It is hidden at other steps,
/// and in Present. Every key goes into the document at once, so that it is saved and recovered with it.
class ReasonField : public QWidget {
    Q_OBJECT

public:
    ReasonField(Workspace& workspace, LessonController& controller);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    LessonController& m_controller;
    QLabel* m_name;
    QLineEdit* m_field;
};

/// Writes the reason for the answer to this step into the open lesson.
void writeReason(Workspace& workspace, std::size_t step, const QString& reason);

} // namespace carom
