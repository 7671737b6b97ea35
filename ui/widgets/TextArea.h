#pragma once

#include <QPlainTextEdit>

namespace carom {

/// A field for several lines of text. Use it in place of QPlainTextEdit, which in Qt 6.4 reads the first format of
/// whatever is pasted, and crashes if the clipboard is empty.
class TextArea : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void insertFromMimeData(const QMimeData* source) override;
};

} // namespace carom
