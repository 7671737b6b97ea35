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
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    const bool isWindows1252 = decoder.hasError() && encoding == QStringConverter::Utf8;
    if (isWindows1252)
        text = fromWindows1252(bytes);
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return {text.toUtf8(), isWindows1252};
}

} // namespace carom
