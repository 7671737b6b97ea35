#include "ui/common/Reactions.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QWidget>

namespace carom {
namespace {

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QObject* owner, std::function<void()> translate)
        : QObject(owner)
        , m_translate(std::move(translate))
    {
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_translate();
        return QObject::event(event);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_translate();
        return false;
    }

private:
    std::function<void()> m_translate;
};

} // namespace

void whenTranslating(QObject* owner, std::function<void()> translate)
{
    translate();
    // Only widgets and their direct children hear of a change of language.
    QObject* widget = owner;
    while (widget && !widget->isWidgetType())
        widget = widget->parent();
    LanguageWatcher* watcher = new LanguageWatcher(owner, std::move(translate));
    if (widget && widget != owner)
        widget->installEventFilter(watcher);
}

Throttle::Throttle(std::chrono::milliseconds interval, QObject* parent)
    : QObject(parent)
    , m_interval(interval)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Throttle::fire);
}

void Throttle::request()
{
    if (m_timer.isActive())
        return;
    const qint64 wait = m_sinceLast.isValid() ? m_interval.count() - m_sinceLast.elapsed() : 0;
    m_timer.start(static_cast<int>(std::max<qint64>(0, wait)));
}

void Throttle::fire()
{
    // Two panels that refresh in the same frame would make it late, so in a stream they take turns.
    constexpr std::chrono::milliseconds turn(16);
    static QDeadlineTimer othersTurn(0, Qt::PreciseTimer);
    if (!othersTurn.hasExpired() && m_sinceLast.isValid() && !m_sinceLast.hasExpired(2 * m_interval.count())) {
        m_timer.start(turn);
        return;
    }
    m_sinceLast.start();
    emit due();
    othersTurn.setRemainingTime(turn, Qt::PreciseTimer);
}

} // namespace carom
