#include "ui/panels/lessons/ChoiceButton.h"

#include "ui/state/Workspace.h"

#include <QPainter>

namespace carom {

ChoiceButton::ChoiceButton(const Workspace& workspace, int index)
    : m_workspace(workspace)
    , m_letter(letterOf(index))
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAttribute(Qt::WA_Hover);
}

void ChoiceButton::setLabel(const QString& label)
{
    m_label = label.simplified();
    setText(QString(m_label).replace(u'&', "&&"));
    setAccessibleName(m_letter + QStringLiteral(": ") + m_label);
}

QMargins ChoiceButton::textMargins() const
{
    return (QMarginsF(2.05, 0.22, 0.4, 0.22) * font().pixelSize()).toMargins();
}

QSize ChoiceButton::sizeFor(int textWidth) const
{
    const QRect room(0, 0, std::max(1, textWidth), QWIDGETSIZE_MAX);
    const QSize words = fontMetrics().boundingRect(room, Qt::TextWordWrap, m_label).size();
    // The width is a rounded one, and the text must not wrap in a button that has the width it asked for.
    return (words + QSize(1, 0)).expandedTo({0, fontMetrics().height()}).grownBy(textMargins());
}

QSize ChoiceButton::sizeHint() const
{
    return sizeFor(QWIDGETSIZE_MAX);
}

QSize ChoiceButton::minimumSizeHint() const
{
    return {sizeFor(1).width(), sizeHint().height()};
}

int ChoiceButton::heightForWidth(int width) const
{
    return sizeFor(width - textMargins().left() - textMargins().right()).height();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/)
{
    const DrawStyle style = {m_workspace.drawStyle().theme, font()};
    const Theme& theme = style.theme;
    const double em = style.em();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    const double edge = std::max(2.0, 0.09 * em);
    const QColor outline = hasFocus() ? theme.series[1] : theme.accent;
    painter.setPen(hasFocus() || isChecked() ? QPen(outline, edge) : QPen(Qt::NoPen));
    painter.setBrush(isChecked() || underMouse() ? blend(theme.paper, theme.accent, 0.2) : theme.window);
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF(1, 1, 1, 1) * edge / 2), 0.35 * em, 0.35 * em);

    // The badge is square, because a letter in a circle would look like one of the scene's balls.
    const QRectF badge(0.25 * em, (height() - 1.2 * em) / 2, 1.3 * em, 1.2 * em);
    painter.setPen(QPen(theme.accent, edge * 0.7));
    painter.setBrush(isChecked() ? theme.accent : theme.paper);
    painter.drawRoundedRect(badge, 0.22 * em, 0.22 * em);
    style.drawText(painter, m_letter, badge.center(), Qt::AlignCenter, isChecked() ? theme.paper : theme.accent, true);

    painter.setFont(font());
    painter.setPen(theme.text);
    painter.drawText(rect().marginsRemoved(textMargins()), Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip,
                     m_label);
}

} // namespace carom
