#include "physics/model/scenario/Starts.h"

#include <QFile>

namespace carom {

namespace {

QByteArray startResource(const QString& fileName)
{
    QFile file(QStringLiteral(":/starts/") + fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QStringList startNames()
{
    return QString::fromUtf8(startResource(QStringLiteral("order.txt"))).simplified().split(u' ');
}

QByteArray startFile(const QString& name)
{
    const QString key = name.trimmed().toLower();
    return startNames().contains(key) ? startResource(key + QStringLiteral(".json")) : QByteArray();
}

} // namespace carom
