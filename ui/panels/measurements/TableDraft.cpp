#include "ui/panels/measurements/TableDraft.h"

#include "physics/model/files/AtomicFile.h"
#include "physics/model/text/Errors.h"
#include "ui/state/Preferences.h"

#include <QDir>

namespace carom {
namespace {

QString tableDraftPath()
{
    return Preferences::folderOfSettings() + QStringLiteral("/recovery/typed-table.txt");
}

} // namespace

QByteArray TableDraft::text() const
{
    QFile file(tableDraftPath());
    return m_unwritten.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : m_unwritten;
}

void TableDraft::keep(const QByteArray& text)
{
    m_unwritten.clear();
    if (text.trimmed().isEmpty()) {
        QFile::remove(tableDraftPath());
        return;
    }
    try {
        QDir().mkpath(QFileInfo(tableDraftPath()).path());
        AtomicFile::save(tableDraftPath(), text);
    } catch (const Failure&) {
        m_unwritten = text;
    }
}

} // namespace carom
