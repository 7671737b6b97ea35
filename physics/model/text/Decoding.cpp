#include "physics/model/text/Decoding.h"

#include <QString>
#include <QStringDecoder>

namespace carom {

DecodedText decodeText(const QByteArray& bytes, char16_t firstCharacter)
{
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes, firstCharacter).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    const bool isWindows1252 = decoder.hasError() && encoding == QStringConverter::Utf8;
    if (isWindows1252) {
        // Notepad's "ANSI" is Windows-1252, which is Latin-1 apart from these.
        constexpr QStringView from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
        text = QString::fromLatin1(bytes);
        for (QChar& character : text) {
            if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
                character = from0x80[character.unicode() - 0x80];
        }
    }
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return {text.toUtf8(), isWindows1252};
}

} // namespace carom
