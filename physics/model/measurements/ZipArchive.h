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
    ZipArchive(const QByteArray& bytes, Workbook& workbook);

    /// In the archive's order, with slashes between folders.
    const QStringList& names() const { return m_names; }
    /// Names are compared without their case, as Office does.
    bool contains(const QString& name) const { return m_indices.contains(name.toLower()); }
    /// The stream may outlive this, but not the workbook.
    ByteStream open(const QString& name) const;
    QByteArray unpack(const QString& name) const;

private:
    Workbook& m_workbook;
    std::shared_ptr<zip> m_archive;
    QStringList m_names;
    QHash<QString, quint64> m_indices;
};

} // namespace carom
