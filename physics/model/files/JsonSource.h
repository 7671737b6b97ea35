#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QJsonValue>
#include <QStringList>

namespace carom {

/// A JSON file as people save it, parsed.
class JsonSource {
    Q_DECLARE_TR_FUNCTIONS(JsonSource)

public:
    static constexpr qsizetype maxBytes = 256LL * 1024 * 1024;
    static constexpr std::size_t maxLevels = 64;

    /// Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. Throws an InputError that names the line.
    explicit JsonSource(const QByteArray& bytes);
    /// Throws an InputError if a file of this size is too large.
    static void checkSize(qint64 bytes);

    const QJsonValue& root() const { return m_root; }
    /// The lower-case keys of an object that stands under a key, as they were written; Qt's objects sort theirs.
    QStringList writtenOrder(const QString& path) const { return m_keyOrder.value(path); }

    /// Only the first few are kept, so that a file full of mistakes is still read quickly.
    bool takesWarnings() const;
    void warn(const QString& place, const QString& message);
    const QStringList& warnings() const { return m_warnings; }

private:
    QByteArray toUtf8(const QByteArray& bytes);
    void scan(const QByteArray& text);

    QJsonValue m_root;
    QHash<QString, QStringList> m_keyOrder;
    QStringList m_warnings;
};

} // namespace carom
