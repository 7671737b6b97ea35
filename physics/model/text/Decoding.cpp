#include "physics/model/text/Decoding.h"

#include <QRegularExpression>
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
        // Qt knows Windows-1252 only if it was built with ICU. Latin-1 has the same accented letters.
        QStringDecoder western("windows-1252");
        text = western.isValid() ? western.decode(bytes) : QString::fromLatin1(bytes);
        text.replace(QRegularExpression(QStringLiteral("[\\x80-\\x9F]")), QChar(QChar::ReplacementCharacter));
    }
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return {text.toUtf8(), isWindows1252};
}

} // namespace carom
