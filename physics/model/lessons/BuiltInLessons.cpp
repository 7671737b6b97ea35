#include "physics/model/lessons/BuiltInLessons.h"

#include <QFile>
#include <QHash>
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

QByteArray lessonPicture(const QString& name)
{
    return lessonResource(name + QStringLiteral(".svg"));
}

QString lessonTitled(const QString& title)
{
    static const QHash<QString, QString> namesByTitle = [] {
        QHash<QString, QString> names;
        for (const QString& name : lessonNames())
            names.insert(QJsonDocument::fromJson(lessonFile(name))[u"title"].toString(), name);
        return names;
    }();
    return namesByTitle.value(title);
}

QString lessonAfter(const QString& title)
{
    const QStringList names = lessonNames();
    const qsizetype index = names.indexOf(lessonTitled(title));
    return index < 0 ? QString() : names.value(index + 1);
}

} // namespace carom
