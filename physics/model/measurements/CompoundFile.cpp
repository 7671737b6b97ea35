#include "physics/model/measurements/CompoundFile.h"

#include "physics/model/measurements/Workbook.h"

#include <QSet>
#include <QtEndian>

namespace carom {

namespace {

namespace cfb {

// The places of fields in the header.
constexpr qsizetype sectorShift = 0x1E;
constexpr qsizetype tableSectorCount = 0x2C;
constexpr qsizetype firstDirectorySector = 0x30;
constexpr qsizetype firstMiniTableSector = 0x3C;
constexpr qsizetype firstListSector = 0x44;
constexpr qsizetype tableSectorList = 0x4C;
constexpr qsizetype headerSize = 512;

// The places of fields in an entry of the directory.
constexpr qsizetype nameSize = 0x40;
constexpr qsizetype leftSibling = 0x44;
constexpr qsizetype rightSibling = 0x48;
constexpr qsizetype child = 0x4C;
constexpr qsizetype firstSector = 0x74;
constexpr qsizetype streamSize = 0x78;
constexpr qsizetype entrySize = 128;

constexpr qsizetype miniSectorSize = 64;
constexpr qsizetype miniStreamLimit = 4096;
/// The numbers above this mark the end of a chain, or the lack of an entry.
constexpr quint32 maxIndex = 0xFFFFFFFA;

quint32 word(QByteArrayView bytes, qint64 at)
{
    if (at + 4 > bytes.size())
        Workbook::refuseDamaged();
    return qFromLittleEndian<quint32>(bytes.data() + at);
}

} // namespace cfb

} // namespace

QByteArrayView CompoundFile::Sectors::at(quint32 sector) const
{
    if (sector > cfb::maxIndex)
        Workbook::refuseDamaged();
    const qint64 start = static_cast<qint64>(sector) * size;
    if (start >= bytes.size())
        Workbook::refuseCutOff();
    // Some programs do not pad the last sector.
    return QByteArrayView(bytes).sliced(start, std::min<qint64>(size, bytes.size() - start));
}

QByteArray CompoundFile::Sectors::chain(quint32 first, std::optional<qsizetype> length) const
{
    QByteArray chained;
    for (quint32 sector = first; length ? chained.size() < *length : sector <= cfb::maxIndex;) {
        const QByteArrayView part = at(sector);
        chained.append(part);
        if (part.size() < size && (!length || chained.size() < *length))
            Workbook::refuseCutOff();
        // Only a chain that runs in a circle can be longer than the file.
        if (chained.size() > bytes.size())
            Workbook::refuseDamaged();
        sector = cfb::word(table, 4 * static_cast<qint64>(sector));
    }
    return length ? chained.left(*length) : chained;
}

CompoundFile::CompoundFile(const QByteArray& bytes)
{
    if (bytes.size() < cfb::headerSize)
        Workbook::refuseCutOff();
    const int shift = qFromLittleEndian<quint16>(bytes.constData() + cfb::sectorShift);
    if (shift != 9 && shift != 12)
        Workbook::refuseDamaged();
    m_sectors.size = static_cast<qsizetype>(1) << shift;
    m_sectors.bytes = bytes.mid(m_sectors.size);
    readAllocationTable(QByteArrayView(bytes).first(cfb::headerSize));

    const QByteArray directory = m_sectors.chain(cfb::word(bytes, cfb::firstDirectorySector));
    readDirectory(directory);
    // The short streams lie in the stream of the directory's first entry, in sectors of their own.
    if (const qsizetype size = cfb::word(directory, cfb::streamSize); size > 0) {
        m_miniSectors = {m_sectors.chain(cfb::word(directory, cfb::firstSector), size), cfb::miniSectorSize,
                         m_sectors.chain(cfb::word(bytes, cfb::firstMiniTableSector))};
    }
}

/// The header lists the first sectors of the table. The list goes on in sectors that each end with the next one's
/// number.
void CompoundFile::readAllocationTable(QByteArrayView header)
{
    QByteArrayView list = header.sliced(cfb::tableSectorList);
    quint32 nextList = cfb::word(header, cfb::firstListSector);
    for (quint32 count = cfb::word(header, cfb::tableSectorCount); count > 0; --count) {
        if (list.isEmpty()) {
            list = m_sectors.at(nextList);
            nextList = cfb::word(list, m_sectors.size - 4);
            list.chop(4);
        }
        const QByteArrayView part = m_sectors.at(cfb::word(list, 0));
        if (part.size() < m_sectors.size)
            Workbook::refuseCutOff();
        if (m_sectors.table.append(part).size() > m_sectors.bytes.size())
            Workbook::refuseDamaged();
        list = list.sliced(4);
    }
}

/// The entries of one folder form a binary tree.
void CompoundFile::readDirectory(const QByteArray& directory)
{
    QSet<quint32> seen;
    for (QList<quint32> waiting = {cfb::word(directory, cfb::child)}; !waiting.isEmpty();) {
        const quint32 index = waiting.takeLast();
        if (index > cfb::maxIndex || seen.contains(index))
            continue;
        seen.insert(index);
        const QByteArray entry = directory.mid(index * cfb::entrySize, cfb::entrySize);
        waiting += {cfb::word(entry, cfb::leftSibling), cfb::word(entry, cfb::rightSibling)};
        QString name;
        for (qsizetype at = 0; at < cfb::nameSize && entry[at] != 0; at += 2)
            name += QChar(qFromLittleEndian<quint16>(entry.constData() + at));
        m_entries.insert(name.toLower(), entry);
    }
}

QByteArray CompoundFile::stream(const QString& name) const
{
    const QByteArray entry = m_entries.value(name);
    const qsizetype size = cfb::word(entry, cfb::streamSize);
    return (size < cfb::miniStreamLimit ? m_miniSectors : m_sectors).chain(cfb::word(entry, cfb::firstSector), size);
}

} // namespace carom
