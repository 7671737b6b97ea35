#pragma once

#include <QCoreApplication>
#include <QSaveFile>

namespace carom {

/// A file that is written whole or not at all: until `commit`, an older file of that name stays as it is.
/// Whatever goes wrong throws a Failure that names the file and the cause.
class WholeFile {
    Q_DECLARE_TR_FUNCTIONS(WholeFile)

public:
    explicit WholeFile(const QString& path);

    void write(const QByteArray& bytes);
    void commit();

    static void save(const QString& path, const QByteArray& bytes);

private:
    [[noreturn]] void fail(const QString& cause) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace carom
