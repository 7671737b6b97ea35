#include "physics/model/files/JsonWriting.h"

#include "physics/model/files/JsonMistakes.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>
#include <charconv>

namespace carom::json {
namespace {

QByteArray indented(const QByteArrayList& items, int depth, const char* open, const char* close)
{
    if (items.isEmpty())
        return QByteArray(open) + close;
    const QByteArray margin = '\n' + QByteArray(2LL * depth, ' ');
    return open + margin + "  " + items.join(',' + margin + "  ") + margin + close;
}

} // namespace

QByteArray number(double value)
{
    if (!std::isfinite(value))
        return "null";
    // Counts must not turn into 1e+05, which many readers take for a fraction.
    constexpr double maxWhole = 9.1e15;
    if (std::abs(value) < maxWhole && value == std::floor(value))
        return QByteArray::number(static_cast<qint64>(value));
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr - digits.data()};
}

QByteArray text(const QString& value)
{
    QByteArray literal = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    if (!literal.contains('\\') || !JsonMistakes::hasSingleBackslash(QString::fromUtf8(literal)))
        return literal;
    // A tab before "heta" would be read back as \theta, so here the escapes are written by number.
    QString numbered;
    for (const QChar character : value) {
        const bool needsEscape = character < u' ' || character == u'"' || character == u'\\';
        numbered += needsEscape ? QString::asprintf("\\u%04x", character.unicode()) : QString(character);
    }
    return '"' + numbered.toUtf8() + '"';
}

QByteArray vector(Vec2 value)
{
    return list({number(value.x), number(value.y)});
}

QByteArray vector(Vec3 value)
{
    return list({number(value.x), number(value.y), number(value.z)});
}

QByteArray list(const QByteArrayList& items)
{
    return '[' + items.join(", ") + ']';
}

QByteArray texts(const QStringList& values)
{
    QByteArrayList items;
    for (const QString& value : values)
        items.append(text(value));
    return list(items);
}

QByteArray lines(const QByteArrayList& items, int depth)
{
    return indented(items, depth, "[", "]");
}

Object& Object::add(const QByteArray& key, const QByteArray& value)
{
    m_members.append('"' + key + "\": " + value);
    return *this;
}

QByteArray Object::oneLine() const
{
    return '{' + m_members.join(", ") + '}';
}

QByteArray Object::block(int depth) const
{
    return indented(m_members, depth, "{", "}");
}

} // namespace carom::json
