#include "physics/model/files/AtomicFile.h"

#include "physics/model/text/Errors.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>

#include <cerrno>
#include <system_error>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace carom {
namespace {

/// The descriptor by which the caller gave us this file to write to, as the shell does for `>> log` or `3> log`.
std::optional<int> inheritedDescriptor([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    struct stat target = {};
    if (stat(QFile::encodeName(path).constData(), &target) != 0)
        return std::nullopt;
    for (const QString& name : QDir(QStringLiteral("/dev/fd")).entryList(QDir::Files | QDir::System)) {
        const int descriptor = name.toInt();
        struct stat opened = {};
        // Whatever Qt opens itself is marked close-on-exec, and an inherited descriptor cannot be.
        if (fstat(descriptor, &opened) == 0 && opened.st_dev == target.st_dev && opened.st_ino == target.st_ino
            && (fcntl(descriptor, F_GETFD) & FD_CLOEXEC) == 0 && (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return descriptor;
    }
#endif
    return std::nullopt;
}

/// A folder with the sticky bit, as shared folders have, lets only a file's owner replace it.
bool isOthersInStickyFolder([[maybe_unused]] const QFileInfo& target)
{
#ifdef Q_OS_UNIX
    struct stat folder = {};
    return target.exists() && target.ownerId() != geteuid()
           && stat(QFile::encodeName(target.canonicalPath()).constData(), &folder) == 0
           && (folder.st_mode & S_ISVTX) != 0;
#else
    return false;
#endif
}

} // namespace

AtomicFile::AtomicFile(const QString& path)
    : m_path(path)
{
    const QFileInfo target(path);
    if (target.isDir())
        fail(tr("That is a folder."));
    if (!target.dir().exists())
        fail(tr("The folder %1 does not exist.").arg(QDir::toNativeSeparators(target.path())));
    if (const std::optional<int> descriptor = inheritedDescriptor(path)) {
        std::unique_ptr<QFile> stream = std::make_unique<QFile>();
        if (!stream->open(*descriptor, QIODevice::WriteOnly))
            fail(stream->errorString());
        m_file = std::move(stream);
        return;
    }
    if (isStream(path))
        m_file = std::make_unique<QFile>(path);
    else if (isOthersInStickyFolder(target) && openInPlace())
        return;
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(QIODevice::WriteOnly) && !openInPlace())
        fail(m_file->errorString());
}

/// QSaveFile's own direct-write fallback empties the file as it opens it, so a run that fails later would leave
/// nothing.
bool AtomicFile::openInPlace()
{
    std::unique_ptr<QFile> target = std::make_unique<QFile>(m_path);
    std::unique_ptr<QTemporaryFile> gathered = std::make_unique<QTemporaryFile>();
    if (!QFileInfo(m_path).isFile() || !target->open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !gathered->open())
        return false;
    m_overwritten = std::move(target);
    m_file = std::move(gathered);
    return true;
}

void AtomicFile::overwriteInPlace()
{
    const auto overwriteWith = [this](const QByteArray& bytes) {
        return m_overwritten->seek(0) && m_overwritten->write(bytes) == bytes.size()
               && m_overwritten->resize(bytes.size());
    };
    const QByteArray old = m_overwritten->readAll();
    m_file->seek(0);
    const QByteArray bytes = m_file->readAll();
    errno = 0;
    if (bytes.size() == m_file->size() && overwriteWith(bytes))
        return;
    // The file has not been cut short, so the old bytes go back even on a full disk.
    const QString cause = errno != 0 ? causeOf(errno) : m_overwritten->errorString();
    overwriteWith(old);
    fail(cause);
}

bool AtomicFile::isStream(const QString& path)
{
    const QFileInfo target(path);
    return (target.exists() && !target.isFile()) || inheritedDescriptor(path);
}

void AtomicFile::write(const QByteArray& bytes)
{
    errno = 0;
    if (m_file->write(bytes) != bytes.size())
        failToWrite();
}

void AtomicFile::commit()
{
    // QSaveFile does not notice a full disk in its last flush, so that is done here.
    errno = 0;
    if (!m_file->flush())
        failToWrite();
    if (m_overwritten)
        overwriteInPlace();
    if (QSaveFile* pending = qobject_cast<QSaveFile*>(m_file.get()); pending && !pending->commit())
        fail(pending->errorString());
}

QString AtomicFile::causeOf(int errorNumber)
{
    if (errorNumber == ENOSPC)
        return tr("The disk is full.");
    return QString::fromStdString(std::generic_category().message(errorNumber));
}

void AtomicFile::failToWrite() const
{
    // After a write that went through in part, Qt has only "Unknown error", but errno still holds the cause.
    fail(errno != 0 ? causeOf(errno) : m_file->errorString());
}

void AtomicFile::save(const QString& path, const QByteArray& bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void AtomicFile::fail(const QString& cause) const
{
    throw Failure(tr("Could not write %1: %2").arg(QDir::toNativeSeparators(m_path), cause));
}

} // namespace carom
