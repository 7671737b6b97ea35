#include "physics/model/measurements/ZipArchive.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"

#include <zip.h>

namespace carom {

ZipArchive::ZipArchive(const QByteArray& bytes, Workbook& workbook)
    : m_workbook(workbook)
{
    zip_source_t* source =
        zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    // The deleter keeps the bytes, which libzip does not copy.
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr), [bytes](zip* archive) { zip_discard(archive); });
    if (!m_archive) {
        zip_source_free(source);
        // An archive ends with a record of 22 bytes that says where its directory is.
        constexpr qsizetype endRecordSize = 22;
        const qsizetype endRecord = bytes.lastIndexOf("PK\x05\x06");
        if (endRecord < 0 || endRecord + endRecordSize > bytes.size())
            Workbook::refuseCutOff();
        Workbook::refuseDamaged();
    }
    const quint64 count = static_cast<quint64>(zip_get_num_entries(m_archive.get(), 0));
    for (quint64 index = 0; index < count; ++index) {
        m_names.append(QString::fromUtf8(zip_get_name(m_archive.get(), index, 0)).replace(u'\\', u'/'));
        m_indices.insert(m_names.back().toLower(), index);
    }
}

ByteStream ZipArchive::open(const QString& name) const
{
    const quint64 index = m_indices.value(name.toLower());
    zip_stat_t entry = {};
    if (!contains(name) || zip_stat_index(m_archive.get(), index, 0, &entry) != 0)
        Workbook::refuseDamaged();
    if (entry.encryption_method != ZIP_EM_NONE)
        Workbook::refuseEncrypted();
    zip_file_t* opened = zip_fopen_index(m_archive.get(), index, 0);
    if (!opened && zip_error_code_zip(zip_get_error(m_archive.get())) == ZIP_ER_COMPNOTSUPP)
        throw InputError(Workbook::tr("The archive is packed in a way that Carom does not know. Unpack it first."));
    if (!opened)
        Workbook::refuseDamaged();
    const std::shared_ptr<zip_file_t> file(opened, [archive = m_archive](zip_file_t* done) { zip_fclose(done); });

    // The size that the archive states gives a quick refusal. It may be false, so any bytes beyond it are counted too.
    const qint64 stated = static_cast<qint64>(std::min<zip_uint64_t>(entry.size, TableReader::maxBytes + 1));
    m_workbook.countUnpacked(stated);
    return [file, &workbook = m_workbook, left = stated]() mutable {
        constexpr qsizetype pieceSize = 1 << 16;
        QByteArray piece(pieceSize, Qt::Uninitialized);
        const qint64 size = zip_fread(file.get(), piece.data(), pieceSize);
        if (size < 0)
            Workbook::refuseDamaged();
        workbook.countUnpacked(std::max<qint64>(0, size - left));
        left = std::max<qint64>(0, left - size);
        piece.truncate(size);
        return piece;
    };
}

QByteArray ZipArchive::unpack(const QString& name) const
{
    const ByteStream stream = open(name);
    QByteArray bytes;
    for (QByteArray piece = stream(); !piece.isEmpty(); piece = stream())
        bytes += piece;
    return bytes;
}

} // namespace carom
