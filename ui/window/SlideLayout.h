#pragma once

#include "ui/window/PanelLayout.h"

namespace carom {

class LessonController;
class LessonPanel;

/// Shares the room between the lesson's panel and the other panels. In the window, the lesson is a band above them.
/// In Present its text is large, so each page is laid out like a slide: as a band, as a column beside the pictures, or
/// on the whole screen. The text shrinks only if it fits in none of these.
class SlideLayout : public QWidget {
    Q_OBJECT

public:
    SlideLayout(Workspace& workspace, const LessonController& controller, LessonPanel& lesson, PanelLayout& panels);

    QSize sizeHint() const override { return m_panels.sizeHint(); }
    QSize minimumSizeHint() const override { return m_panels.minimumSizeHint(); }

protected:
    bool event(QEvent* event) override;

private:
    enum class Page { None, Question, Answer, Explanation, Other };

    /// A shape is given by the lesson's width as a column, which may be the whole width. A band has none.
    static constexpr int band = 0;

    Page page() const;
    void followLesson();
    void choosePanels();
    void requestArranging();
    void arrange();
    /// Nothing if the page does not fit at the lesson's present text size.
    std::optional<int> bestColumn();
    std::optional<int> narrowestColumn(double minShare);
    void place(int column);
    int gap() const;
    /// Of the lesson and the pictures, above the slim row.
    int roomHeight() const;
    /// What the arrangement was chosen for, so that a layout request that changes nothing is cheap.
    QList<int> measures() const;

    Workspace& m_workspace;
    const LessonController& m_controller;
    LessonPanel& m_lesson;
    PanelLayout& m_panels;
    std::tuple<Page, std::size_t, QString> m_shownPage = {}; ///< With the step and the lesson's title.
    QList<int> m_measures;
};

} // namespace carom
