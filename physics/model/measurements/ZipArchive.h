#pragma once

#include "physics/model/measurements/Workbook.h"

#include <QHash>
#include <QStringList>

#include <memory>

struct zip;

namespace carom {

/// A ZIP archive in memory. If it is cut off, damaged or encrypted, an InputError says so.
class ZipArchive {
public:
    /// What is unpacked counts towards the workbook's limit.
    ZipArchive(QByteArray bytes, Workbook& workbook);

    /// In the archive's order, with slashes between folders.
    const QStringList& names() const { return m_names; }
    /// Names are compared without their case, as Office does.
    bool contains(const QString& name) const { return m_indices.contains(name.toLower()); }
    QByteArray unpack(const QString& name) const;

private:
    QByteArray m_bytes;
    Workbook& m_workbook;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    QStringList m_names;
    QHash<QString, quint64> m_indices;
};

} // namespace carom
