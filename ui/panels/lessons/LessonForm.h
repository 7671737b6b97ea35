#pragma once

#include <QWidget>

#include <functional>
#include <optional>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace carom {

class LessonEditor;
class NumberField;
class Workspace;
struct Range;

/// A part of the form in which a lesson is made. It is built from the draft as it stands, writes every change back at
/// once, and is built anew when the draft changes in any other way.
class LessonForm : public QWidget {
    Q_OBJECT

signals:
    /// A change has altered which fields there should be.
    void outdated();
    /// A field holds more than a lesson can; an empty message when it no longer does.
    void overfilled(const QString& message);

protected:
    using TextSetter = std::function<void(const QString&)>;

    LessonForm(Workspace& workspace, LessonEditor& editor);

    Workspace& workspace() const { return m_workspace; }
    LessonEditor& editor() const { return m_editor; }

    /// `name` is the object's name, and `hint` the placeholder and the accessible name.
    QLineEdit* makeLine(const QString& name, const QString& hint, const QString& text, qsizetype maxLength,
                        const TextSetter& set);
    QWidget* makeParagraph(const QString& name, const QString& hint, const QString& text, const TextSetter& set);
    /// A typed value outside `allowed` is refused with a notice.
    NumberField* makeNumber(const QString& name, const QString& hint, std::optional<double> value, Range allowed,
                            const std::function<void(double)>& set);
    QComboBox* makeChoice(const QString& name, const QString& hint, const QStringList& items, qsizetype current,
                          const std::function<void(int)>& set);
    /// Lists the lesson's cases, numbered as `LessonStep::run` is. Null if it has no `runs`.
    QComboBox* makeCaseChoice(const QString& name, std::size_t run, const std::function<void(std::size_t)>& set);
    QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& act);
    /// A button with a minus sign and no caption.
    QToolButton* makeRemoveButton(const QString& name, const QString& text, const std::function<void()>& act);
    /// Null widgets are passed over. A row with no line to type in is aligned to the left.
    QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
    static QLabel* makeCaption(const QString& text, const char* role = "");

private:
    void take(const QString& text, qsizetype maxLength, const TextSetter& set);

    Workspace& m_workspace;
    LessonEditor& m_editor;
};

} // namespace carom
