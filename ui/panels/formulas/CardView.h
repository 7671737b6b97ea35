#pragma once

#include "ui/render/cards/CardLayout.h"

#include <QWidget>

namespace carom {

/// One card of the formula panel. Its object name is the card's id.
class CardView : public QWidget {
    Q_OBJECT

public:
    /// Keeps `inputs` and `look` by reference.
    CardView(const QString& id, const FormulaInputs& inputs, const CardStyle& look, QWidget* parent);

    /// Starts a new layout, which may be shorter than the one that earlier numbers needed.
    void restart(int step, int width, const QFont& font);
    /// Fills in the current numbers, and makes the widget taller if they need it.
    void refresh();
    /// Only whole lines are drawn between these two heights, in pixels from the widget's top.
    void setVisibleSpan(int top, int bottom);

    void copyImage() const;
    void copyTex() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    const FormulaInputs& m_inputs;
    const CardStyle& m_look;
    CardSlot m_slot;
    CardLayout m_layout;
    int m_padding = 0;
    Range m_visibleSpan = {0, QWIDGETSIZE_MAX};
};

} // namespace carom
