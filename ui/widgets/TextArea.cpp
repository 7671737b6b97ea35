#include "ui/widgets/TextArea.h"

#include <QMimeData>

namespace carom {

void TextArea::insertFromMimeData(const QMimeData* source)
{
    if (source && !source->formats().isEmpty())
        QPlainTextEdit::insertFromMimeData(source);
}

} // namespace carom
