#pragma once

#include <QRadioButton>

namespace carom {

class Workspace;

/// One choice of a question: its letter, for a show of hands, and its text, which wraps. Its lengths follow its font.
class ChoiceButton : public QRadioButton {
public:
    /// The first choice has the index 0 and the letter A.
    ChoiceButton(const Workspace& workspace, int index);

    static QString letterOf(int index) { return QChar(u'A' + index); }
    void setLabel(const QString& label);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
    void paintEvent(QPaintEvent* event) override;

private:
    QMargins textMargins() const;
    /// With the text wrapped at this width.
    QSize sizeFor(int textWidth) const;

    const Workspace& m_workspace;
    QString m_letter;
    QString m_label;
};

} // namespace carom
