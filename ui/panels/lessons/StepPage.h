#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace carom {

class LessonController;
class Workspace;
struct LessonStep;

/// What the lesson's panel shows at one place: the words on the left, and the prediction or the results on the right.
class StepPage : public QWidget {
    Q_OBJECT

public:
    StepPage(Workspace& workspace, LessonController& controller, std::size_t place);

private:
    /// A value over its name.
    struct Tile {
        QLabel* value;
        QLabel* name;
    };

    QLabel* addWords(QBoxLayout& column, const char* role, const std::function<QString()>& text);
    QLayout* makeChoices(const LessonStep& step);
    QLayout* makeNumberField();
    QLayout* makeResults();
    void addValues(QBoxLayout& row, std::size_t reveal);
    Tile addTile(QBoxLayout& row, const char* role, const char* valueRole, int stretch);
    void showPrediction(const Tile& tile, std::size_t question) const;
    void showResult(const Tile& tile, std::size_t reveal, std::size_t index) const;
    /// Runs `update` now, and whenever the controller's state or the language changes.
    void bindToController(const std::function<void()>& update);

    Workspace& m_workspace;
    LessonController& m_controller;
    std::size_t m_place;
};

} // namespace carom
