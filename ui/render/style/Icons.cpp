#include "ui/render/style/Icons.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace carom {

namespace {

QString symbolPath(const QString& name)
{
    return QStringLiteral(":/icons/symbol-%1.svg").arg(name);
}

} // namespace

bool hasSymbol(const QString& name)
{
    return QFile::exists(symbolPath(name));
}

QIcon symbolIcon(const QString& name, const QColor& colour)
{
    QFile file(symbolPath(name));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    // QSvgRenderer has no way to set the current colour from outside.
    QSvgRenderer renderer(file.readAll().replace("currentColor", colour.name().toLatin1()));
    QIcon icon;
    for (const int side : {24, 48, 96}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace carom
