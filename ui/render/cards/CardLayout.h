#pragma once

#include "physics/core/Parameters.h"
#include "ui/render/cards/FilledCard.h"
#include "ui/render/cards/Paragraph.h"
#include "ui/render/math/Formula.h"

namespace carom {

/// A font's size in pixels, from which every length on a card is scaled.
double emOf(const QFont& font);

/// A filled card, typeset for one width, font and theme. Given new numbers it sets again only the lines that changed,
/// and no line ever gets shorter, so that nothing jumps about while it is being read.
class CardLayout {
public:
    CardLayout() = default;
    CardLayout(double width, const QFont& font, const Theme& theme);

    /// False if the card is the same as before.
    bool setCard(const FilledCard& card);
    const FilledCard& card() const { return m_card; }

    double width() const { return m_width; }
    double height() const { return m_height; }
    /// The largest part of `visible`, in pixels from the top, that cuts through no line. A line that is higher than
    /// `viewHeight` can never be seen whole, so it may be cut.
    Range wholeLinesWithin(Range visible, double viewHeight) const;
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    struct SetLine {
        FilledLine source;
        std::vector<Formula> formulas;
        Paragraph words;
        double top = 0;
        double height = 0;
        bool wasBroken = false;
    };

    QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal) const;
    double stepWidth() const { return m_card.step > 0 ? 1.75 * m_em : 0; }
    QRectF column(std::size_t index) const;
    void setHeader();
    void setLine(SetLine& line, const FilledLine& source) const;
    void stack();
    void paintHeader(QPainter& painter) const;
    void paintLine(QPainter& painter, const SetLine& line) const;

    double m_width = 0;
    QFont m_font;
    double m_em = 0;
    Theme m_theme;

    FilledCard m_card;
    Paragraph m_title;
    QRectF m_tag; ///< The place of the caption or the badge; empty if there is no room for it.
    std::vector<SetLine> m_lines;
    Paragraph m_sentence;
    double m_sentenceTop = 0;
    double m_height = 0;
};

} // namespace carom
