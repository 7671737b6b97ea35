#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace carom {

class LessonController;
class Workspace;

/// Where a student types the number that a step asks for. An answer to a practice question is marked at once.
class AnswerField : public QWidget {
    Q_OBJECT

public:
    AnswerField(Workspace& workspace, LessonController& controller, std::size_t place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void commit();
    void refresh();
    QString markText() const;

    LessonController& m_controller;
    std::size_t m_place;
    QLabel* m_name;
    QLineEdit* m_field;
    QLabel* m_unit;
    QLabel* m_remark;
    QString m_refusal; ///< Why the text in the field was not taken. The text stays, to be mended.
};

} // namespace carom
