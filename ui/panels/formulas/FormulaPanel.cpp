#include "ui/panels/formulas/FormulaPanel.h"

#include "ui/panels/formulas/CardView.h"
#include "ui/render/cards/CardVariables.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace carom {
namespace {

bool isSameEvent(const Event& a, const Event& b)
{
    return a.time == b.time && a.kind == b.kind && a.before == b.before;
}

} // namespace

FormulaPanel::FormulaPanel(QWidget* parent)
    : QScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setWidget(new QWidget);
    setTheme(Theme::light());
}

void FormulaPanel::setCards(const QStringList& ids)
{
    if (ids == m_ids)
        return;
    m_ids = ids;
    rebuild();
    verticalScrollBar()->setValue(0);
}

void FormulaPanel::setInputs(const FormulaInputs& inputs)
{
    const bool wasFrozen = m_inputs.frozen && m_inputs.impact;
    const bool isNewStop =
        inputs.frozen && inputs.impact && !(wasFrozen && isSameEvent(*inputs.impact, *m_inputs.impact));
    // Cards out of view are usually left for later, but none may keep a value that has just been hidden.
    const bool hidesOthers =
        inputs.hidden != m_inputs.hidden || inputs.usesSchoolNotation != m_inputs.usesSchoolNotation;
    m_inputs = inputs;
    if (isNewStop || hidesOthers || arrangeCards(m_ids, m_inputs) != m_slots)
        rebuild();
    else
        refreshCardsInView();
    if (isNewStop || (wasFrozen && !inputs.frozen))
        verticalScrollBar()->setValue(0);
}

std::optional<Event> FormulaPanel::impactInView() const
{
    if (!isVisible())
        return std::nullopt;
    const int viewTop = verticalScrollBar()->value();
    for (const CardView* view : m_views) {
        const CardSource source = CardLibrary::instance().find(view->objectName())->source;
        const int middle = view->geometry().center().y();
        if (source == CardSource::Ball || source == CardSource::Ledger || middle < viewTop
            || view->y() > viewTop + viewport()->height())
            continue;
        if (const std::optional<Event>& impact = eventOf(source, m_inputs))
            return impact;
    }
    return std::nullopt;
}

void FormulaPanel::setTheme(const Theme& theme)
{
    if (std::exchange(m_look.theme, theme) == theme)
        return;
    QPalette colours = viewport()->palette();
    colours.setColor(viewport()->backgroundRole(), theme.paper);
    colours.setColor(QPalette::Window, theme.paper);
    viewport()->setPalette(colours);
    rebuild();
}

void FormulaPanel::highlight(const QString& parameterKey)
{
    m_look.highlightedParameter = parameterKey;
    refreshCardsInView();
}

QSize FormulaPanel::sizeHint() const
{
    return (QSizeF(24, 18) * emOf(font())).toSize();
}

int FormulaPanel::cardWidth() const
{
    // The scroll bar's width is always reserved. Otherwise showing it would rewrap the cards, which could hide it
    // again.
    return contentsRect().width() - verticalScrollBar()->sizeHint().width();
}

void FormulaPanel::rebuild()
{
    setAccessibleName(tr("Formulas"));
    m_slots = arrangeCards(m_ids, m_inputs);
    m_cardWidth = cardWidth();
    m_cardFont = font();
    QList<CardView*> unused = std::exchange(m_views, {});
    for (const CardSlot& slot : m_slots) {
        const auto old = std::find_if(unused.cbegin(), unused.cend(),
                                      [&slot](const CardView* view) { return view->objectName() == slot.id; });
        CardView* view = old == unused.cend() ? new CardView(slot.id, m_inputs, m_look, widget())
                                              : unused.takeAt(old - unused.cbegin());
        view->restart(slot.step, m_cardWidth, font());
        view->show();
        m_views.append(view);
    }
    qDeleteAll(unused);
    refreshCardsInView();
}

void FormulaPanel::refreshCardsInView()
{
    const int viewTop = verticalScrollBar()->value();
    const int viewBottom = viewTop + viewport()->height();
    int top = 0;
    for (CardView* view : std::as_const(m_views)) {
        if (top < viewBottom && top + view->height() > viewTop)
            view->refresh();
        view->setGeometry(0, top, m_cardWidth, view->height());
        view->setVisibleSpan(viewTop - top, viewBottom - top);
        top += view->height();
    }
    widget()->resize(m_cardWidth, top);
}

void FormulaPanel::changeEvent(QEvent* event)
{
    QScrollArea::changeEvent(event);
    const QEvent::Type type = event->type();
    if (widget() && (type == QEvent::LanguageChange || type == QEvent::LocaleChange)) {
        rebuild();
    } else if (type == QEvent::FontChange || type == QEvent::StyleChange) {
        // A new style sheet sends several of these, and Qt merges the requests.
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
    }
}

bool FormulaPanel::event(QEvent* event)
{
    const bool isHandled = QScrollArea::event(event);
    if ((event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) && isVisible()
        && (font() != m_cardFont || cardWidth() != m_cardWidth))
        rebuild();
    return isHandled;
}

void FormulaPanel::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    if (cardWidth() != m_cardWidth)
        rebuild();
    else
        refreshCardsInView();
}

void FormulaPanel::scrollContentsBy(int dx, int dy)
{
    QScrollArea::scrollContentsBy(dx, dy);
    refreshCardsInView();
}

void FormulaPanel::keyPressEvent(QKeyEvent* event)
{
    const qsizetype current = m_views.indexOf(focusWidget());
    QScrollBar* bar = verticalScrollBar();
    const int stride = viewport()->height() / 2;
    const QRect card = current < 0 ? QRect() : m_views[current]->geometry().translated(0, -bar->value());
    switch (event->key()) {
    case Qt::Key_Down:
        // A card that is taller than the panel is read to its end first.
        return card.bottom() >= viewport()->height() ? bar->setValue(bar->value() + stride) : focusCard(current + 1);
    case Qt::Key_Up:
        return card.top() < 0 ? bar->setValue(bar->value() - std::min(stride, -card.top())) : focusCard(current - 1);
    case Qt::Key_Home:
        return focusCard(0);
    case Qt::Key_End:
        return focusCard(m_views.size() - 1);
    default:
        // Page Up and Page Down belong to the window, because clickers send them.
        event->ignore();
    }
}

void FormulaPanel::focusCard(qsizetype index)
{
    if (index < 0 || index >= m_views.size())
        return;
    CardView* view = m_views[index];
    view->refresh();
    refreshCardsInView();
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::min(view->y(), std::max(bar->value(), view->y() + view->height() - viewport()->height())));
    view->setFocus(Qt::OtherFocusReason);
}

// The panel is one stop for Tab, and the arrow keys move between its cards.
void FormulaPanel::focusInEvent(QFocusEvent* event)
{
    QScrollArea::focusInEvent(event);
    if (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason)
        return;
    const auto inView = std::find_if(m_views.cbegin(), m_views.cend(), [this](const CardView* view) {
        return view->geometry().bottom() >= verticalScrollBar()->value();
    });
    focusCard(inView - m_views.cbegin());
}

bool FormulaPanel::focusNextPrevChild(bool next)
{
    setFocus(Qt::OtherFocusReason);
    return QScrollArea::focusNextPrevChild(next);
}

} // namespace carom
