#pragma once

#include "ui/render/cards/Cards.h"
#include "ui/render/cards/FilledCard.h"

#include <QScrollArea>

namespace carom {

class CardView;

/// The column of formula cards, each with its live numbers. Everything scales with the widget's font.
class FormulaPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit FormulaPanel(QWidget* parent = nullptr);

    void setCards(const QStringList& ids);
    /// Cheap enough for every frame: only the cards in view are filled, and only the lines that changed are set.
    void setInputs(const FormulaInputs& inputs);
    void setTheme(const Theme& theme);
    /// The impact of the first card in view that works one through, in the frame of the inputs.
    std::optional<Event> impactInView() const;
    /// Lights up a parameter's symbol and its number; an empty key lights nothing.
    void highlight(const QString& parameterKey);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    int cardWidth() const;
    void rebuild();
    void refreshCardsInView();
    void focusCard(qsizetype index);

    QStringList m_ids;
    FormulaInputs m_inputs;
    CardStyle m_look;
    std::vector<CardSlot> m_slots;
    QList<CardView*> m_views; ///< One for each slot.
    int m_cardWidth = 0;
    QFont m_cardFont;
};

} // namespace carom
