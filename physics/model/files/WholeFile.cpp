#include "physics/model/files/WholeFile.h"

#include "physics/model/Errors.h"

#include <QDir>
#include <QFileInfo>

namespace carom {

WholeFile::WholeFile(const QString& path)
    : m_path(path)
{
    const QFileInfo target(path);
    if (target.isDir())
        fail(tr("That is a folder."));
    if (!target.dir().exists())
        fail(tr("The folder %1 does not exist.").arg(QDir::toNativeSeparators(target.path())));
    // A device or a pipe has no old contents to keep, and must not be replaced by a file.
    if (target.exists() && !target.isFile())
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(QIODevice::WriteOnly))
        fail(m_file->errorString());
}

void WholeFile::write(const QByteArray& bytes)
{
    if (m_file->write(bytes) != bytes.size())
        fail(m_file->errorString());
}

void WholeFile::commit()
{
    // QSaveFile does not notice a full disk in its last flush, so that is done here.
    if (!m_file->flush())
        fail(m_file->errorString());
    if (QSaveFile* pending = qobject_cast<QSaveFile*>(m_file.get()); pending && !pending->commit())
        fail(pending->errorString());
}

void WholeFile::save(const QString& path, const QByteArray& bytes)
{
    WholeFile file(path);
    file.write(bytes);
    file.commit();
}

void WholeFile::fail(const QString& cause) const
{
    throw Failure(tr("Could not write %1: %2").arg(QDir::toNativeSeparators(m_path), cause));
}

} // namespace carom
