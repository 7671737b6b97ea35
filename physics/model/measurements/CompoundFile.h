#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace carom {

/// The container of the older Office files, after Microsoft's [MS-CFB]: a small file system whose streams are chains
/// of sectors. If it is cut off or damaged, an InputError says so.
class CompoundFile {
public:
    static bool isOne(const QByteArray& bytes) { return bytes.startsWith("\xD0\xCF\x11\xE0"); }

    explicit CompoundFile(const QByteArray& bytes);

    /// Of the streams at the top level, in lower case.
    QStringList names() const { return m_entries.keys(); }
    QByteArray stream(const QString& name) const;

private:
    /// Sectors of one size, and the table that gives the next sector of each.
    struct Sectors {
        QByteArray bytes;
        qsizetype size = 0;
        QByteArray table;

        QByteArrayView at(quint32 sector) const;
        /// To the chain's end, or else until it has `length` bytes.
        QByteArray chain(quint32 first, std::optional<qsizetype> length = {}) const;
    };

    void readAllocationTable(QByteArrayView header);
    void readDirectory(const QByteArray& directory);

    Sectors m_sectors;
    Sectors m_miniSectors;
    QHash<QString, QByteArray> m_entries;
};

} // namespace carom
