#include "physics/model/measurements/ZipArchive.h"

#include "physics/model/text/Errors.h"

#include <zip.h>

namespace carom {

ZipArchive::ZipArchive(QByteArray bytes, Workbook& workbook)
    : m_bytes(std::move(bytes))
    , m_workbook(workbook)
    , m_archive(nullptr, zip_discard)
{
    zip_source_t* source =
        zip_source_buffer_create(m_bytes.constData(), static_cast<zip_uint64_t>(m_bytes.size()), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source);
        // An archive ends with a record of 22 bytes that says where its directory is.
        constexpr qsizetype endRecordSize = 22;
        const qsizetype endRecord = m_bytes.lastIndexOf("PK\x05\x06");
        if (endRecord < 0 || endRecord + endRecordSize > m_bytes.size())
            Workbook::refuseCutOff();
        Workbook::refuseDamaged();
    }
    const quint64 count = static_cast<quint64>(zip_get_num_entries(m_archive.get(), 0));
    for (quint64 index = 0; index < count; ++index) {
        m_names.append(QString::fromUtf8(zip_get_name(m_archive.get(), index, 0)).replace(u'\\', u'/'));
        m_indices.insert(m_names.back().toLower(), index);
    }
}

QByteArray ZipArchive::unpack(const QString& name) const
{
    const quint64 index = m_indices.value(name.toLower());
    zip_stat_t entry = {};
    if (!contains(name) || zip_stat_index(m_archive.get(), index, 0, &entry) != 0)
        Workbook::refuseDamaged();
    if (entry.encryption_method != ZIP_EM_NONE)
        Workbook::refuseEncrypted();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), index, 0),
                                                                 zip_fclose);
    if (!file && zip_error_code_zip(zip_get_error(m_archive.get())) == ZIP_ER_COMPNOTSUPP)
        throw InputError(Workbook::tr("The archive is packed in a way that Carom does not know. Unpack it first."));
    if (!file)
        Workbook::refuseDamaged();

    // The size that the archive states may be false, so the bytes are counted as they come.
    constexpr qsizetype chunkSize = 1 << 16;
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    QByteArray bytes;
    while (const zip_int64_t size = zip_fread(file.get(), chunk.data(), chunkSize)) {
        if (size < 0)
            Workbook::refuseDamaged();
        m_workbook.countUnpacked(size);
        bytes.append(chunk.constData(), size);
    }
    return bytes;
}

} // namespace carom
