#include "ui/widgets/Toast.h"

#include <QAccessibleWidget>
#include <QEvent>

namespace carom {
namespace {

/// Qt's bridge to screen readers on Linux drops `QAccessible::Alert` events. It does pass on that a widget was shown,
/// and a screen reader reads out any widget with the role of a notification when it is.
class AccessibleToast : public QAccessibleWidget {
public:
    explicit AccessibleToast(Toast* toast)
        : QAccessibleWidget(toast, QAccessible::Notification)
    {
    }

    static QAccessibleInterface* create(const QString& /*className*/, QObject* object)
    {
        Toast* toast = qobject_cast<Toast*>(object);
        return toast ? new AccessibleToast(toast) : nullptr;
    }
};

} // namespace

Toast::Toast(Clock& clock, QWidget* parent)
    : QLabel(parent)
    , m_timer(clock, ClockTimer::Mode::SingleShot)
{
    QAccessible::installFactory(&AccessibleToast::create);
    setObjectName(QStringLiteral("notice"));
    setProperty("role", QStringLiteral("notice"));
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
    connect(&m_timer, &ClockTimer::timeout, this, &QWidget::hide);
}

void Toast::announce(const QString& message)
{
    constexpr qsizetype maxLength = 400;
    hide(); // So that a screen reader is told of each message, also of one that replaces another.
    setText(message.left(maxLength));
    setAccessibleName(text());
    ensurePolished();
    fitToParent();
    show();
    raise();

    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);

    constexpr std::chrono::milliseconds timeToNotice(2000);
    constexpr std::chrono::milliseconds timePerLetter(45);
    m_timer.start(timeToNotice + timePerLetter * text().size());
}

void Toast::fitToParent()
{
    const int margin = fontMetrics().height();
    setWordWrap(false);
    const int widthNeeded = std::min(sizeHint().width() + 2, parentWidget()->width() - 2 * margin);
    setWordWrap(true);
    setGeometry((parentWidget()->width() - widthNeeded) / 2, margin, widthNeeded, heightForWidth(widthNeeded));
}

bool Toast::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && isVisible())
        fitToParent();
    return QLabel::eventFilter(watched, event);
}

void Toast::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if ((event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange) && isVisible())
        fitToParent();
}

} // namespace carom
