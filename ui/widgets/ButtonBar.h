#pragma once

#include <QBoxLayout>
#include <QToolButton>

namespace carom {

class Workspace;

/// A row of buttons. When it is too narrow, it hides their captions, starting with the last one added.
class ButtonBar : public QWidget {
    Q_OBJECT

public:
    enum class Caption { Never, IfRoom };

    explicit ButtonBar(Workspace& workspace, QWidget* parent = nullptr);

    /// The button is named as the action is. An action with a menu opens it.
    QToolButton* add(QAction* action, Caption caption = Caption::IfRoom, const char* role = "");
    void addWidget(QWidget* widget, int stretch = 0) { m_layout->addWidget(widget, stretch); }
    void addStretch() { m_layout->addStretch(1); }

    /// The bar takes the width that its texts need, and never less.
    void keepCaptions();

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    Workspace& m_workspace;
    QHBoxLayout* m_layout;
    QList<QToolButton*> m_buttons;
    QList<QToolButton*> m_captioned;
    int m_fittedWidth = -1;
    int m_fittedHint = -1;
};

} // namespace carom
