#pragma once

#include <QByteArray>

namespace carom {

/// A table that was typed and is not yet on the chart. It is kept beside the recovery copies, so that it outlasts its
/// dialog and a crash. Where the settings cannot be written, it lasts until the program ends.
class TableDraft {
public:
    /// In UTF-8. Empty if there is none.
    QByteArray text() const;
    /// An empty text removes the draft.
    void keep(const QByteArray& text);

private:
    QByteArray m_unwritten;
};

} // namespace carom
