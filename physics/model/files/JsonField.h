#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Vector.h"
#include "physics/model/files/JsonSource.h"
#include "physics/model/files/Keyword.h"

#include <functional>

namespace carom {

/// One value of a file, which knows its path in the file. Every getter throws an InputError that names the place, the
/// cause and what is allowed. A field must not outlive the one that it came from.
class JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    explicit JsonField(JsonSource& text);
    /// A value from elsewhere, such as the command line, to be read by the same rules.
    JsonField(QJsonValue value, QString place);

    QString path() const;
    [[noreturn]] void refuse(const QString& cause) const;
    /// Adds to the warnings of the file that this field is in.
    void warn(const QString& message) const;
    bool isNull() const { return m_value.isNull(); }
    bool isList() const { return m_value.isArray(); }

    /// Also takes a number in quotes, with either decimal mark, unless its comma may separate thousands.
    double number() const;
    double number(Range allowed) const;
    double wholeNumber(Range allowed) const;
    bool flag() const;
    /// Also takes a number, as a ball's id often is.
    QString text() const;
    /// The index in `names` of this text, in any letter case.
    qsizetype oneOf(const QStringList& names) const;
    template <typename Enum, std::size_t size>
    Enum oneOf(const std::array<Keyword<Enum>, size>& keywords) const
    {
        QStringList words;
        for (const Keyword<Enum>& keyword : keywords)
            words.append(QLatin1String(keyword.word));
        return keywords[static_cast<std::size_t>(oneOf(words))].value;
    }
    Vec2 vec2(double maxMagnitude) const;
    Vec3 vec3(double maxMagnitude) const;
    qsizetype listSize() const;
    void forEach(const std::function<void(const JsonField&)>& read) const;

private:
    friend class JsonObject;
    JsonField(const JsonNode& node, const JsonField& parent, QString key, qsizetype index);
    [[noreturn]] void refuseType(const QString& expected) const;
    Vec3 vector(qsizetype size, double maxMagnitude) const;

    QJsonValue m_value;
    std::span<const JsonNode> m_children;
    JsonSource* m_text = nullptr;
    const JsonField* m_parent = nullptr;
    QString m_key;
    qsizetype m_index = -1;
};

/// The members of an object, by key in any letter case. An unknown key gets a warning with the nearest known one.
class JsonObject {
    Q_DECLARE_TR_FUNCTIONS(JsonObject)

public:
    JsonObject(const JsonField& field, const QStringList& knownKeys);

    /// Null if the key is absent. A key whose value is null is present.
    const JsonField* find(QStringView key) const;

    const JsonField& require(QStringView key) const;
    /// Both keys must be present.
    bool isWrittenBefore(const QString& key, const QString& other) const { return find(key) < find(other); }

    static QString unknownKeyWarning(const QString& key, const QStringList& knownKeys);

private:
    const JsonField& m_field;
    std::vector<JsonField> m_members; ///< In the file's order.
};

/// The one of `names` with the smallest Levenshtein distance to `name`.
QString nearestName(const QString& name, const QStringList& names);

} // namespace carom
