#include "ui/window/Notice.h"

#include <QAccessible>

namespace carom {

Notice::Notice(QWidget* parent)
    : QLabel(parent)
{
    setObjectName(QStringLiteral("notice"));
    setProperty("role", QStringLiteral("notice"));
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::announce(const QString& message)
{
    constexpr qsizetype longestMessage = 400;
    setText(message.left(longestMessage));
    ensurePolished();
    const int margin = fontMetrics().height();
    setWordWrap(false);
    const int widthNeeded = std::min(sizeHint().width() + 2, parentWidget()->width() - 2 * margin);
    setWordWrap(true);
    setGeometry((parentWidget()->width() - widthNeeded) / 2, margin, widthNeeded, heightForWidth(widthNeeded));
    show();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);

    constexpr int millisecondsToNotice = 2000;
    constexpr int millisecondsPerLetter = 45;
    m_timer.start(millisecondsToNotice + millisecondsPerLetter * static_cast<int>(text().size()));
}

} // namespace carom
