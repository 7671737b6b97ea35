#pragma once

#include <QByteArray>

namespace carom {

struct DecodedText {
    QByteArray utf8; ///< Without a byte-order mark.
    bool isWindows1252 = false; ///< The bytes were not valid UTF-8, so this was assumed.
};

/// The text of a file, from UTF-8, UTF-16, UTF-32 or Windows-1252. Where a format fixes the first character, that
/// tells the encoding of a file without a byte-order mark. A statistical detector such as ICU's would misread a
/// table of numbers that has only one accented letter.
DecodedText decodeText(const QByteArray& bytes, char16_t firstCharacter = 0);

} // namespace carom
