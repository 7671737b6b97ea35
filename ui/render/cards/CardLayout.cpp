#include "ui/render/cards/CardLayout.h"

#include "ui/render/style/DrawStyle.h"

#include <QFontInfo>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace carom {
namespace {

constexpr double smallPrint = DrawStyle::smallPrint;

// In ems.
constexpr double formulaGap = 0.6;
constexpr double tableGap = 0.3;
constexpr double formulaInset = 0.15;
/// Where a table's columns start and end, as shares of the width.
constexpr double columnEdges[] = {0, 0.26, 0.63, 1};

} // namespace

double emOf(const QFont& font)
{
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

CardLayout::CardLayout(double width, const QFont& font, const Theme& theme)
    : m_width(width)
    , m_font(font)
    , m_em(emOf(font))
    , m_theme(theme)
{
}

QFont CardLayout::scaledFont(double factor, QFont::Weight weight) const
{
    QFont font = m_font;
    font.setPixelSize(std::max(1, qRound(factor * m_em)));
    font.setWeight(weight);
    return font;
}

QRectF CardLayout::column(std::size_t index) const
{
    return {m_width * columnEdges[index], 0, m_width * (columnEdges[index + 1] - columnEdges[index]), 0};
}

bool CardLayout::setCard(const FilledCard& card)
{
    if (card == m_card)
        return false;
    const FilledCard old = std::exchange(m_card, card);
    if (card.id != old.id || card.lines.size() != old.lines.size())
        m_lines.assign(card.lines.size(), {});
    if (std::tie(card.title, card.caption, card.badge, card.step)
        != std::tie(old.title, old.caption, old.badge, old.step))
        setHeader();
    if (card.sentence != old.sentence)
        m_sentence = Paragraph(card.sentence, scaledFont(smallPrint), m_width);
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        if (m_lines[index].source != card.lines[index])
            setLine(m_lines[index], card.lines[index]);
    }
    stack();
    return true;
}

void CardLayout::setHeader()
{
    const QFont titleFont = scaledFont(1.05, QFont::Bold);
    const bool hasBadge = !m_card.badge.isEmpty();
    const double tagWidth =
        QFontMetricsF(scaledFont(smallPrint)).horizontalAdvance(hasBadge ? m_card.badge : m_card.caption)
        + (hasBadge ? m_em : 0);
    const double room = m_width - stepWidth();
    const double roomBesideTag = room - tagWidth - m_em / 2;
    // The title wraps to make room for a badge. The event's time is left out if the title leaves no room for it.
    const bool showsTag = hasBadge || QFontMetricsF(titleFont).horizontalAdvance(m_card.title) <= roomBesideTag;
    m_title = Paragraph(m_card.title, titleFont, hasBadge ? roomBesideTag : room);
    m_tag = showsTag ? QRectF(m_width - tagWidth, 0, tagWidth, m_title.lineHeight()) : QRectF();
}

void CardLayout::setLine(SetLine& line, const FilledLine& source) const
{
    line.source = source;
    line.formulas.clear();
    if (source.isText()) {
        const bool isNote = source.kind == FilledLine::Kind::Note;
        QFont font = scaledFont(smallPrint, isNote ? QFont::Normal : QFont::Medium);
        font.setItalic(isNote);
        line.words = Paragraph(source.cells[0], font, m_width);
        line.height = line.words.height();
        return;
    }

    FormulaStyle style = {.pixelSize = FormulaStyle::sizeBesideText * m_em, .colour = m_theme.text, .textFont = m_font};
    for (const QString& cell : source.cells) {
        const bool isAlone = source.kind == FilledLine::Kind::Formula;
        style.maxWidth =
            isAlone ? m_width - 2 * formulaInset * m_em : column(line.formulas.size()).width() - tableGap * m_em;
        // An answer that once needed its own line keeps it, so that the layout does not flicker as digits change.
        style.breakAtEveryRelation = line.wasBroken;
        const Formula formula = Formula::typeset(cell, style);
        line.wasBroken = line.wasBroken || (formula.isBroken() && cell.contains(u" \\\\ &= "));
        line.height = std::max({line.height, std::ceil(formula.size().height()), isAlone ? 0 : std::ceil(1.2 * m_em)});
        line.formulas.push_back(formula);
    }
}

void CardLayout::stack()
{
    double bottom = m_title.height();
    for (SetLine& line : m_lines) {
        const bool isTight = line.source.cells.size() > 1;
        const double gap = (isTight ? tableGap : formulaGap) * (line.source.kind == FilledLine::Kind::TotalRow ? 2 : 1);
        line.top = bottom > 0 ? std::round(bottom + gap * m_em) : 0;
        bottom = line.top + line.height;
    }
    m_sentenceTop = m_card.sentence.isEmpty() ? bottom : std::round(bottom + formulaGap * m_em);
    m_height = std::max(m_height, m_sentenceTop + m_sentence.height());
}

Range CardLayout::wholeLinesWithin(Range visible, double viewHeight) const
{
    const auto avoid = [&](double top, double height) {
        if (height > viewHeight)
            return;
        if (top < visible.low && visible.low < top + height)
            visible.low = top + height;
        if (top < visible.high && visible.high < top + height)
            visible.high = top;
    };
    const auto avoidWords = [&](double top, const Paragraph& words) {
        for (int row = 0; row * words.lineHeight() < words.height(); ++row)
            avoid(top + row * words.lineHeight(), words.lineHeight());
    };
    avoid(0, m_title.height());
    for (const SetLine& line : m_lines) {
        if (line.source.isText())
            avoidWords(line.top, line.words);
        else
            avoid(line.top - 1, line.height + 2); // Antialiasing reaches a pixel beyond a formula's box.
    }
    avoidWords(m_sentenceTop, m_sentence);
    // A title with nothing under it would look as cut off as half a line.
    if (!m_lines.empty() && visible.low <= 0 && visible.high <= m_lines.front().top)
        visible.high = visible.low;
    return visible;
}

void CardLayout::paint(QPainter& painter, QPointF topLeft) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(topLeft);
    paintHeader(painter);
    for (const SetLine& line : m_lines)
        paintLine(painter, line);
    m_sentence.paint(painter, {0, m_sentenceTop}, m_theme.quietText);
    painter.restore();
}

void CardLayout::paintHeader(QPainter& painter) const
{
    const auto paintPill = [&](const QRectF& area, const QString& text, QFont::Weight weight) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.accent);
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
        painter.setPen(m_theme.paper);
        painter.setFont(scaledFont(smallPrint, weight));
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    m_title.paint(painter, {stepWidth(), 0}, m_theme.text);
    if (m_card.step > 0)
        paintPill({0, 0, m_title.lineHeight(), m_title.lineHeight()}, QString::number(m_card.step), QFont::Bold);
    if (!m_card.badge.isEmpty()) {
        paintPill(m_tag, m_card.badge, QFont::Normal);
    } else if (!m_tag.isEmpty()) {
        painter.setPen(m_theme.quietText);
        painter.setFont(scaledFont(smallPrint));
        painter.drawText(QPointF(m_tag.left(), m_title.baseline()), m_card.caption);
    }
}

void CardLayout::paintLine(QPainter& painter, const SetLine& line) const
{
    const double hairline = std::max(1.0, std::floor(m_em / 13));
    switch (line.source.kind) {
    case FilledLine::Kind::Formula:
        return line.formulas[0].paint(painter, {formulaInset * m_em, line.top});
    case FilledLine::Kind::Note:
        return line.words.paint(painter, {0, line.top}, m_theme.quietText);
    case FilledLine::Kind::Heading:
        painter.fillRect(QRectF(0, line.top - std::round(tableGap * m_em), m_width, hairline), m_theme.line);
        return line.words.paint(painter, {0, line.top}, m_theme.accent);
    case FilledLine::Kind::TotalRow:
        painter.fillRect(QRectF(0, line.top - std::round(tableGap * m_em), m_width, hairline), m_theme.rule);
        break;
    case FilledLine::Kind::TableRow:
        break;
    }
    // The cells share a baseline, which puts a vector's middle on the row's.
    const double baseline = line.top + line.height / 2 + 0.3 * m_em;
    for (std::size_t index = 0; index < line.formulas.size(); ++index) {
        const Formula& cell = line.formulas[index];
        cell.paint(painter, {index == 0 ? 0 : column(index).right() - cell.size().width(), baseline - cell.baseline()});
    }
}

} // namespace carom
