#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>

namespace carom {

/// A file that is written whole or not at all: until `commit`, an older file of that name stays as it is.
/// Where the folder does not let a writable file be replaced, the bytes are gathered in a temporary file, and `commit`
/// copies them over the old ones.
/// Whatever goes wrong throws a Failure that names the file and the cause.
class AtomicFile {
    Q_DECLARE_TR_FUNCTIONS(AtomicFile)

public:
    explicit AtomicFile(const QString& path);

    void write(const QByteArray& bytes);
    void commit();

    static void save(const QString& path, const QByteArray& bytes);
    /// Whether the path is a device, a pipe, or a file that the caller has redirected output to. Such a target is
    /// written to as it is, and never replaced.
    static bool isStream(const QString& path);
    /// What a value of errno means, for the user.
    static QString causeOf(int errorNumber);

private:
    bool openInPlace();
    void overwriteInPlace();
    [[noreturn]] void failToWrite() const;
    [[noreturn]] void fail(const QString& cause) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
    std::unique_ptr<QFile> m_overwritten; ///< The target, if `m_file` only gathers its bytes.
};

} // namespace carom
