#include "app/web/WidgetList.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListView>
#include <QMenuBar>
#include <QMetaProperty>
#include <QTabBar>

namespace carom::web {

QByteArray listWidgets()
{
    QJsonArray list;
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (!widget->isVisible())
            continue;
        const auto add = [&](const char* type, const QString& name, const QString& text, QRect area, bool isEnabled) {
            area.moveTopLeft(widget->mapToGlobal(area.topLeft()));
            list.append(QJsonObject{{"type", type},
                                    {"name", name},
                                    {"text", text},
                                    {"window", widget->window()->metaObject()->className()},
                                    {"isEnabled", isEnabled},
                                    {"x", area.x()},
                                    {"y", area.y()},
                                    {"width", area.width()},
                                    {"height", area.height()}});
        };
        const QMetaObject* type = widget->metaObject();
        add(type->className(), widget->objectName(),
            widget->property("text").isValid() ? widget->property("text").toString()
                                               : type->userProperty().read(widget).toString(),
            widget->rect(), widget->isEnabled());

        const QMenu* menu = qobject_cast<const QMenu*>(widget);
        const QMenuBar* bar = qobject_cast<const QMenuBar*>(widget);
        for (QAction* action : widget->actions()) {
            if ((menu || bar) && action->isVisible() && !action->isSeparator())
                add("entry", action->objectName(), action->iconText(),
                    menu ? menu->actionGeometry(action) : bar->actionGeometry(action), action->isEnabled());
        }
        if (const QTabBar* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int index = 0; index < tabs->count(); ++index)
                add("tab", {}, tabs->tabText(index), tabs->tabRect(index), true);
        }
        if (const QListView* view = qobject_cast<const QListView*>(widget)) {
            for (int row = 0; row < view->model()->rowCount(); ++row) {
                const QModelIndex item = view->model()->index(row, 0);
                add("item", {}, item.data().toString(), view->visualRect(item), true);
            }
        }
    }
    return QJsonDocument(list).toJson(QJsonDocument::Compact);
}

} // namespace carom::web
