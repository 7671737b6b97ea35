#include "ui/panels/formulas/CardView.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include <cmath>

namespace carom {
namespace {

constexpr QKeyCombination copyTexKeys(Qt::ControlModifier | Qt::ShiftModifier, Qt::Key_C);

bool isCopyKey(const QKeyEvent& event)
{
    return event.keyCombination() == copyTexKeys || event.matches(QKeySequence::Copy);
}

} // namespace

CardView::CardView(const QString& id, const FormulaInputs& inputs, const CardStyle& look, QWidget* parent)
    : QWidget(parent)
    , m_inputs(inputs)
    , m_look(look)
    , m_slot{id}
{
    setObjectName(id);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void CardView::restart(int step, int width, const QFont& font)
{
    m_slot.step = step;
    m_padding = qRound(0.7 * emOf(font));
    m_layout = CardLayout(std::max(1, width - 2 * m_padding), font, m_look.theme.value_or(Theme::light()));
    refresh();
}

void CardView::refresh()
{
    if (!m_layout.setCard(fillCard(m_slot, m_inputs, m_look)))
        return;
    if (accessibleName() != m_layout.card().title)
        setAccessibleName(m_layout.card().title);
    setAccessibleDescription(m_layout.card().plainText());
    resize(width(), static_cast<int>(std::ceil(m_layout.height())) + 2 * m_padding);
    update();
}

void CardView::setVisibleSpan(int top, int bottom)
{
    const Range span = {static_cast<double>(top), static_cast<double>(bottom)};
    if (span.low == m_visibleSpan.low && span.high == m_visibleSpan.high)
        return;
    m_visibleSpan = span;
    update();
}

void CardView::copyImage() const
{
    // Large enough for a slide, and on white whatever the theme.
    constexpr int pixelSize = 40;
    constexpr int widthInEms = 30;
    const Theme theme = Theme::light();
    QFont large = font();
    large.setPixelSize(pixelSize);
    CardLayout layout(widthInEms * pixelSize, large, theme);
    layout.setCard(fillCard({m_slot.id}, m_inputs, {theme}));

    QImage image(qRound(layout.width()) + 2 * pixelSize, qRound(layout.height()) + 2 * pixelSize, QImage::Format_RGB32);
    image.fill(theme.paper);
    QPainter painter(&image);
    layout.paint(painter, {pixelSize, pixelSize});
    painter.end();
    QGuiApplication::clipboard()->setImage(image);
}

void CardView::copyTex() const
{
    QGuiApplication::clipboard()->setText(fillCard(m_slot, m_inputs).tex());
}

bool CardView::event(QEvent* event)
{
    // While a card has the focus, Copy means this card and not the window's chart.
    if (event->type() == QEvent::ShortcutOverride && isCopyKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void CardView::paintEvent(QPaintEvent*)
{
    const Theme theme = m_look.theme.value_or(Theme::light());
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    if (y() > 0)
        painter.fillRect(m_padding, 0, qRound(m_layout.width()), 1, theme.rule);
    const Range whole = m_layout.wholeLinesWithin({m_visibleSpan.low - m_padding, m_visibleSpan.high - m_padding},
                                                  m_visibleSpan.high - m_visibleSpan.low);
    painter.setClipRect(QRectF(0, m_padding + whole.low, width(), std::max(0.0, whole.high - whole.low)).toRect());
    m_layout.paint(painter, QPoint(m_padding, m_padding));
    painter.setClipping(false);
    if (hasFocus()) {
        const double inset = m_padding / 4.0;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.accent, std::max(2.0, m_padding / 6.0)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 2 * inset, 2 * inset);
    }
}

void CardView::keyPressEvent(QKeyEvent* event)
{
    if (event->keyCombination() == copyTexKeys)
        copyTex();
    else if (isCopyKey(*event))
        copyImage();
    else
        QWidget::keyPressEvent(event);
}

void CardView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy as image"), QKeySequence::Copy, this, &CardView::copyImage);
    menu->addAction(tr("Copy as TeX"), QKeySequence(copyTexKeys), this, &CardView::copyTex);
    menu->popup(event->globalPos());
}

} // namespace carom
