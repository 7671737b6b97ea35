#include "ui/widgets/ScrollHint.h"

#include "ui/render/style/Icons.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <QAbstractScrollArea>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace carom {

ScrollHint::ScrollHint(Workspace& workspace, QAbstractScrollArea& area, const TextProvider& text)
    : QWidget(&area)
    , m_workspace(workspace)
    , m_area(area)
{
    // The button is no child of the fade, because the fade lets the mouse through to what lies under it.
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QPushButton* button = new QPushButton(&area);
    m_button = button;
    button->setObjectName(QStringLiteral("scroll-on"));
    button->setProperty("role", QStringLiteral("small"));
    button->setFocusPolicy(Qt::TabFocus);
    const auto dress = [this, button, text] {
        const DrawStyle& style = m_workspace.drawStyle();
        button->setText(text());
        button->setIcon(symbolIcon(QStringLiteral("unfold"), style.theme.accent));
        button->setIconSize(QSizeF(style.em(), style.em()).toSize());
        follow();
    };
    onLanguageChange(this, dress);
    connect(&workspace, &Workspace::drawStyleChanged, this, dress);

    QScrollBar* bar = area.verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, &ScrollHint::follow);
    connect(bar, &QScrollBar::valueChanged, this, &ScrollHint::follow);
    connect(button, &QPushButton::clicked, bar,
            [this, bar] { bar->setValue(bar->value() + std::max(bar->pageStep() - height(), bar->pageStep() / 2)); });
    area.installEventFilter(this);
    area.viewport()->installEventFilter(this);
}

void ScrollHint::follow()
{
    // The button is the area's sibling, because an area may take Tab over for all its children.
    if (!m_button || !m_area.parentWidget())
        return;
    if (m_button->parentWidget() != m_area.parentWidget())
        m_button->setParent(m_area.parentWidget());
    const QScrollBar* bar = m_area.verticalScrollBar();
    const QRect view = m_area.viewport()->geometry();
    const QSize button = m_button->sizeHint();
    const int fade = button.height() + qRound(0.6 * m_workspace.drawStyle().em());
    setGeometry(view.left(), view.bottom() + 1 - fade, view.width(), fade);
    m_button->setGeometry(
        {m_area.pos() + QPoint(view.right() + 1 - button.width(), view.bottom() + 1 - button.height()), button});
    for (QWidget* part : {static_cast<QWidget*>(this), m_button.data()})
        part->setVisible(!m_area.isHidden() && bar->value() < bar->maximum());
    m_button->raise();
}

bool ScrollHint::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::ShowToParent || type == QEvent::HideToParent
        || type == QEvent::Show)
        follow();
    return QWidget::eventFilter(watched, event);
}

void ScrollHint::paintEvent(QPaintEvent* /*event*/)
{
    const QColor paper = m_workspace.drawStyle().theme.paper;
    QLinearGradient fade(0, 0, 0, height());
    fade.setStops({{0, QColor(paper.red(), paper.green(), paper.blue(), 0)}, {1, paper}});
    QPainter(this).fillRect(rect(), fade);
}

} // namespace carom
