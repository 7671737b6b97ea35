#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace carom {

class LessonController;
class Workspace;
struct LessonStep;

/// What the lesson's panel shows at one place: the words, and the prediction or the results. These stand beside the
/// words in the window, and under them in Present.
class StepPage : public QWidget {
    Q_OBJECT

public:
    StepPage(Workspace& workspace, LessonController& controller, std::size_t place);

private:
    /// A value over its name.
    struct Tile {
        QLabel* value;
        QLabel* name;
        QLabel* letter; ///< That of the right choice. Other tiles hide it.
    };

    QLabel* addWords(QBoxLayout& column, const char* role, const std::function<QString()>& text);
    void addReveal(QBoxLayout& words, QLabel* text);
    QLayout* makeChoices(const LessonStep& step);
    QBoxLayout* makeRowOrStack(double spacing);
    QLayout* makeResults();
    QLayout* makeValues(std::size_t reveal);
    Tile addTile(QLayout& layout, const char* role, const char* valueRole);
    QString valueText(std::size_t reveal, std::size_t index) const;
    void showPrediction(const Tile& tile, std::size_t question) const;
    void showResult(const Tile& tile, std::size_t reveal, std::size_t index) const;
    bool isPresenting() const;
    /// Runs `update` now, and whenever the controller's state or the language changes.
    void bindToController(const std::function<void()>& update);

    Workspace& m_workspace;
    LessonController& m_controller;
    std::size_t m_place;
};

} // namespace carom
