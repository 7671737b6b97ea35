#pragma once

#include "physics/core/Vector.h"

#include <QByteArrayList>
#include <QString>

/// Pieces of JSON text. QJsonDocument would sort the keys and give every number a line of its own, and people read
/// and edit these files.
namespace carom::json {

/// The shortest text that reads back as the same bits.
QByteArray number(double value);
QByteArray text(const QString& value);
QByteArray vector(Vec2 value);
QByteArray vector(Vec3 value);
QByteArray list(const QByteArrayList& items);
QByteArray texts(const QStringList& values);
/// A list with an item on each line, for a key that is `depth` levels in.
QByteArray lines(const QByteArrayList& items, int depth = 1);

class Object {
public:
    Object& add(const QByteArray& key, const QByteArray& value);
    bool isEmpty() const { return m_members.isEmpty(); }
    QByteArray oneLine() const;
    /// With a member on each line.
    QByteArray block(int depth = 0) const;

private:
    QByteArrayList m_members;
};

} // namespace carom::json
