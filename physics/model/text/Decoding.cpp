#include "physics/model/text/Decoding.h"

#include <QStringDecoder>

namespace carom {
namespace {

/// Qt knows this encoding only if it was built with ICU. It is Latin-1, but for the 32 characters from 0x80.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr char16_t first = 0x80;
    constexpr std::u16string_view own = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const char16_t code = character.unicode(); code >= first && code < first + own.size())
            character = own[code - first];
    }
    return text;
}

} // namespace

DecodedText decodeText(const QByteArray& bytes, char16_t firstCharacter)
{
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes, firstCharacter).value_or(QStringConverter::Utf8);
    const bool isWindows1252 = encoding == QStringConverter::Utf8 && !bytes.isValidUtf8();
    QByteArray text = bytes;
    if (isWindows1252)
        text = fromWindows1252(bytes).toUtf8();
    else if (encoding != QStringConverter::Utf8)
        text = QString(QStringDecoder(encoding, QStringConverter::Flag::Stateless).decode(bytes)).toUtf8();
    const QByteArrayView byteOrderMark("\xEF\xBB\xBF");
    while (text.startsWith(byteOrderMark))
        text.remove(0, byteOrderMark.size());
    return {text, isWindows1252};
}

} // namespace carom
