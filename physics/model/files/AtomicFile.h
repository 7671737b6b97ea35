#pragma once

#include <QCoreApplication>
#include <QSaveFile>

namespace carom {

/// A file that is written whole or not at all: until `commit`, an older file of that name stays as it is.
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
    [[noreturn]] void failToWrite() const;
    [[noreturn]] void fail(const QString& cause) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace carom
