#include "physics/model/files/JsonField.h"

#include "physics/model/scenes/Scenes.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <algorithm>
#include <numeric>

namespace carom {
namespace {

/// A user's text is quoted in messages up to this length.
constexpr qsizetype maxQuoteLength = 60;

qsizetype editDistance(QStringView from, QStringView to)
{
    std::vector<qsizetype> row(static_cast<std::size_t>(to.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[static_cast<qsizetype>(column) - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString nearestName(const QString& name, const QStringList& names)
{
    const QString wanted = name.left(maxQuoteLength).toLower();
    const auto nearest = std::ranges::min_element(
        names, {}, [&](const QString& known) { return editDistance(wanted, known.left(maxQuoteLength).toLower()); });
    return nearest == names.end() ? QString() : *nearest;
}

JsonField::JsonField(JsonSource& text)
    : m_value(text.root().value)
    , m_children(text.root().children)
    , m_text(&text)
{
}

JsonField::JsonField(QJsonValue value, QString place)
    : m_value(std::move(value))
    , m_key(std::move(place))
{
}

JsonField::JsonField(const JsonNode& node, const JsonField& parent, QString key, qsizetype index)
    : m_value(node.value)
    , m_children(node.children)
    , m_text(parent.m_text)
    , m_parent(&parent)
    , m_key(std::move(key))
    , m_index(index)
{
}

QString JsonField::path() const
{
    const QString above = m_parent ? m_parent->path() : QString();
    if (m_index >= 0)
        return above + u'[' + QString::number(m_index) + u']';
    return above.isEmpty() ? m_key : above + u'.' + m_key;
}

void JsonField::refuse(const QString& cause) const
{
    throw InputError(path(), cause);
}

void JsonField::warn(const QString& message) const
{
    if (m_text)
        m_text->warn(path(), message);
}

void JsonField::refuseType(const QString& expected) const
{
    QString found = m_value.isNull() ? QStringLiteral("null") : m_value.toVariant().toString().left(maxQuoteLength);
    if (m_value.isString())
        found = u'“' + found + u'”';
    else if (m_value.isArray())
        found = tr("a list of length %1").arg(m_children.size());
    else if (m_value.isObject())
        found = tr("an object");
    refuse(tr("Expected %1, but found %2.").arg(expected, found));
}

double JsonField::number() const
{
    if (m_value.isDouble())
        return m_value.toDouble();
    if (const QString text = m_value.toString().trimmed(); hasAmbiguousComma(text) && parseNumber(text)) {
        refuse(tr("The comma in “%1” may be a decimal mark or a separator of thousands. Write %2 or %3.")
                   .arg(text, QString(text).replace(u',', u'.'), QString(text).remove(u',')));
    }
    if (const std::optional<double> typed = m_value.isString() ? parseNumber(m_value.toString()) : std::nullopt)
        return *typed;
    refuseType(tr("a finite number"));
}

double JsonField::number(Range allowed) const
{
    const double value = number();
    if (!allowed.contains(value))
        refuse(translated(outOfRange(value, allowed)));
    return value;
}

double JsonField::wholeNumber(Range allowed) const
{
    const double value = number(allowed);
    if (value != std::floor(value))
        refuseType(tr("a whole number"));
    return value;
}

bool JsonField::flag() const
{
    const QString word = m_value.toVariant().toString().trimmed().toLower();
    if (word == u"true" || word == u"1" || word == u"on" || word == u"yes")
        return true;
    if (word == u"false" || word == u"0" || word == u"off" || word == u"no")
        return false;
    refuseType(tr("true or false"));
}

QString JsonField::text() const
{
    if (m_value.isDouble())
        return m_value.toVariant().toString();
    if (!m_value.isString())
        refuseType(tr("text in double quotes"));
    return m_value.toString();
}

qsizetype JsonField::oneOf(const QStringList& names) const
{
    const qsizetype index = names.indexOf(m_value.toString().trimmed().toLower());
    if (index < 0)
        refuseType(tr("one of %1").arg(names.join(QStringLiteral(", "))));
    return index;
}

Vec3 JsonField::vector(qsizetype size, double maxMagnitude) const
{
    const qsizetype found = m_value.isArray() ? listSize() : 0;
    if (found > size) {
        refuse(tr("Expected %1 numbers, but found %2. A comma parts two numbers, so write decimals with a point.")
                   .arg(size)
                   .arg(found));
    }
    if (found != size)
        refuseType(size == 2 ? tr("two numbers, [x, y]") : tr("three numbers, [x, y, z]"));
    const auto part = [&](qsizetype index) {
        return index < size ? JsonField(m_children[index], *this, {}, index).number({-maxMagnitude, maxMagnitude}) : 0;
    };
    const Vec3 value = {part(0), part(1), part(2)};
    if (length(value) > maxMagnitude) {
        const QStringList numbers = formatInMessage({length(value), maxMagnitude});
        refuse(tr("Its magnitude is %1; the limit is %2.").arg(numbers[0], numbers[1]));
    }
    return value;
}

Vec2 JsonField::vec2(double maxMagnitude) const
{
    return vector(2, maxMagnitude).xy();
}

Vec3 JsonField::vec3(double maxMagnitude) const
{
    return vector(3, maxMagnitude);
}

qsizetype JsonField::listSize() const
{
    if (!m_value.isArray())
        refuseType(tr("a list in square brackets"));
    return std::ssize(m_children);
}

void JsonField::forEach(const std::function<void(const JsonField&)>& read) const
{
    for (qsizetype index = 0; index < listSize(); ++index)
        read(JsonField(m_children[index], *this, {}, index));
}

JsonObject::JsonObject(const JsonField& field, const QStringList& knownKeys)
    : m_field(field)
{
    if (!field.m_value.isObject())
        field.refuseType(tr("an object in curly brackets"));
    for (const JsonNode& member : field.m_children) {
        const QString key = toQString(member.key).trimmed().toLower();
        if (!knownKeys.contains(key)) {
            if (field.m_text && field.m_text->takesWarnings())
                field.m_text->warn(field.path(), unknownKeyWarning(toQString(member.key), knownKeys));
        } else if (const JsonField* earlier = find(key)) {
            earlier->refuse(JsonSource::tr("The key “%1” is given twice; keep one.").arg(key));
        } else {
            m_members.push_back(JsonField(member, field, key, -1));
        }
    }
}

QString JsonObject::unknownKeyWarning(const QString& key, const QStringList& knownKeys)
{
    QStringList scenes;
    for (const SceneDescription& scene : allScenes()) {
        if (Parameters(scene.physics->parameters).find(key.trimmed().toLower().toStdString()))
            scenes.append(scene.key());
    }
    if (!scenes.isEmpty()) {
        return tr("The key “%1” is unknown here and was ignored. It goes under “parameters”, in these scenes: %2.")
            .arg(key.trimmed(), scenes.join(QStringLiteral(", ")));
    }
    return tr("The key “%1” is unknown and was ignored. Did you mean “%2”?")
        .arg(key.left(maxQuoteLength), nearestName(key, knownKeys));
}

const JsonField* JsonObject::find(QStringView key) const
{
    const auto found = std::ranges::find_if(m_members, [key](const JsonField& member) { return member.m_key == key; });
    return found == m_members.end() ? nullptr : &*found;
}

const JsonField& JsonObject::require(QStringView key) const
{
    if (const JsonField* member = find(key))
        return *member;
    m_field.refuse(tr("The key “%1” is missing; it is required here.").arg(key));
}

} // namespace carom
