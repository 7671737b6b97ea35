#include "physics/model/lessons/BuiltInLessons.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonValue>

namespace carom {
namespace {

QByteArray lessonResource(const QString& fileName)
{
    QFile file(QStringLiteral(":/lessons/") + fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

QStringList lessonNames()
{
    return QString::fromUtf8(lessonResource(QStringLiteral("order.txt"))).simplified().split(u' ');
}

QByteArray lessonFile(const QString& name)
{
    const QString key = name.trimmed().toLower();
    return lessonNames().contains(key) ? lessonResource(key + QStringLiteral(".json")) : QByteArray();
}

QString lessonAfter(const QString& title)
{
    const QStringList names = lessonNames();
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (QJsonDocument::fromJson(lessonFile(names[index]))[u"title"].toString() == title)
            return names.value(index + 1);
    }
    return {};
}

} // namespace carom
