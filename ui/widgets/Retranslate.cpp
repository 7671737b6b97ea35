#include "ui/widgets/Retranslate.h"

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

void onLanguageChange(QObject* owner, std::function<void()> translate)
{
    translate();
    // Qt sends LanguageChange only to widgets and their direct children, so other owners filter their nearest widget.
    QObject* widget = owner;
    while (widget && !widget->isWidgetType())
        widget = widget->parent();
    LanguageWatcher* watcher = new LanguageWatcher(owner, std::move(translate));
    if (widget && widget != owner)
        widget->installEventFilter(watcher);
}

} // namespace carom
