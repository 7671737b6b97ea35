#pragma once

#include <QCoreApplication>
#include <QJsonValue>
#include <QStringList>

#include <string>
#include <vector>

namespace carom {

/// One value of a JSON file. An object's members are in the file's order, and a repeated key is there twice.
struct JsonNode {
    std::string key;
    QJsonValue value; ///< Of an object or a list, it has only the type.
    std::vector<JsonNode> children;
};

/// A JSON file as people save it, parsed.
class JsonSource {
    Q_DECLARE_TR_FUNCTIONS(JsonSource)

public:
    static constexpr qsizetype maxBytes = 256LL * 1024 * 1024;
    static constexpr std::size_t maxLevels = 64;

    /// Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. Throws an InputError that names the place.
    explicit JsonSource(const QByteArray& bytes);
    /// Throws an InputError if a file of this size is too large.
    static void checkSize(qint64 bytes);

    const JsonNode& root() const { return m_root; }

    /// Only the first few are kept, so that a file full of mistakes is still read quickly.
    bool takesWarnings() const;
    void warn(const QString& place, const QString& message);
    const QStringList& warnings() const { return m_warnings; }

private:
    JsonNode m_root;
    QStringList m_warnings;
};

} // namespace carom
