#pragma once

#include "physics/model/run/Worker.h"
#include "physics/model/scenario/Scenario.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace carom {

/// A copy of one document's unsaved work, kept beside the settings until the work is saved or given up.
/// A lock file marks it as in use. A copy whose lock can be taken was left by a program that crashed or was killed.
/// Where the settings cannot be written, there is no copy and no complaint.
class RecoveryFile {
public:
    RecoveryFile();

    /// The copies that no running program holds, oldest first. They are locked for as long as the objects live.
    static std::vector<std::shared_ptr<RecoveryFile>> takeAbandoned();

    /// Writes on a worker, because a large scenario would hold up the window.
    void write(Scenario scenario, const QString& documentPath);
    void waitUntilWritten() { m_writer.wait(); }
    void remove();

    /// An ordinary scenario file.
    QString path() const;
    /// The user's own file, of which this is a later state; empty if there is none.
    QString documentPath() const;

private:
    explicit RecoveryFile(const QString& name);

    QString notePath() const;

    QString m_stem; ///< The path without its ending.
    QLockFile m_lock;
    Worker m_writer; ///< The last member, so that the copy is whole before the lock is released.
};

} // namespace carom
