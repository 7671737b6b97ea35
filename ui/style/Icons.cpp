#include "ui/style/Icons.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QSvgRenderer>

namespace carom {

namespace {

const QJsonObject& symbolDrawings()
{
    static const QJsonObject symbols = [] {
        QFile file(QStringLiteral(":/icons/symbols.json"));
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }();
    return symbols;
}

} // namespace

bool hasSymbol(const QString& name)
{
    return symbolDrawings().contains(name);
}

QIcon symbolIcon(const QString& name, const QColor& colour)
{
    const QString drawing =
        QStringLiteral("<svg viewBox='-1 -1.5 27 27'><g fill='none' stroke='currentColor' stroke-width='2' "
                       "stroke-linecap='round' stroke-linejoin='round'>%1</g></svg>")
            .arg(symbolDrawings()[name].toString())
            .replace(QStringLiteral("currentColor"), colour.name());
    QSvgRenderer renderer(drawing.toUtf8());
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
