#include "ui/state/RecoveryFile.h"

#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/FilmPaths.h"
#include "physics/model/files/ScenarioWriter.h"
#include "ui/state/Preferences.h"

#include <QDir>
#include <QUuid>

namespace carom {
namespace {

QDir recoveryFolder()
{
    return {Preferences::folderOfSettings() + QStringLiteral("/recovery")};
}

} // namespace

RecoveryFile::RecoveryFile()
    : RecoveryFile(QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

RecoveryFile::RecoveryFile(const QString& name)
    : m_stem(recoveryFolder().filePath(name))
    , m_lock(m_stem + QStringLiteral(".lock"))
{
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::takeAbandoned()
{
    std::vector<std::shared_ptr<RecoveryFile>> abandoned;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.carom"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        std::shared_ptr<RecoveryFile> copy(new RecoveryFile(file.completeBaseName()));
        if (copy->m_lock.tryLock())
            abandoned.push_back(std::move(copy));
    }
    return abandoned;
}

void RecoveryFile::write(Scenario scenario, const QString& documentPath)
{
    if (!m_lock.isLocked() && !(QDir().mkpath(QFileInfo(m_stem).path()) && m_lock.tryLock()))
        return;
    m_writer.wait();
    m_writer.start([this, scenario = std::move(scenario), documentPath] {
        try {
            AtomicFile::save(notePath(), documentPath.toUtf8());
            AtomicFile::save(path(), writeScenario(withFilmPathsRelativeTo(scenario, path())));
        } catch (const std::exception& error) {
            // The earlier copy is still whole, and the user did not ask for this one.
            qWarning("The recovery copy was not written: %s", error.what());
        }
    });
}

void RecoveryFile::remove()
{
    if (!m_lock.isLocked())
        return;
    m_writer.wait();
    QFile::remove(path());
    QFile::remove(notePath());
    m_lock.unlock();
}

QString RecoveryFile::path() const
{
    return m_stem + QStringLiteral(".carom");
}

QString RecoveryFile::notePath() const
{
    return m_stem + QStringLiteral(".path");
}

QString RecoveryFile::documentPath() const
{
    QFile note(notePath());
    return note.open(QIODevice::ReadOnly) ? QString::fromUtf8(note.readAll()) : QString();
}

} // namespace carom
