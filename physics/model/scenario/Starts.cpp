#include "physics/model/scenario/Starts.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace carom {

namespace {

QByteArray startResource(const QString& fileName)
{
    QFile file(QStringLiteral(":/starts/") + fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

const QList<StartGroup>& startGroups()
{
    static const QList<StartGroup> groups = [] {
        QList<StartGroup> read;
        for (const QJsonValue group : QJsonDocument::fromJson(startResource(QStringLiteral("groups.json"))).array())
            read.append({group[u"title"].toString(), group[u"starts"].toVariant().toStringList()});
        return read;
    }();
    return groups;
}

QStringList startNames()
{
    QStringList names;
    for (const StartGroup& group : startGroups())
        names += group.names;
    return names;
}

QByteArray startFile(const QString& name)
{
    const QString key = name.trimmed().toLower();
    return startNames().contains(key) ? startResource(key + QStringLiteral(".json")) : QByteArray();
}

} // namespace carom
