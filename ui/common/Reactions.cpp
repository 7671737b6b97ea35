#include "ui/common/Reactions.h"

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

} // namespace carom
