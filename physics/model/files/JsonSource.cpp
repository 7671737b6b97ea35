#include "physics/model/files/JsonSource.h"

#include "physics/model/files/JsonMistakes.h"
#include "physics/model/text/Decoding.h"
#include "physics/model/text/Errors.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace carom {
namespace {

/// An object or a list that the scan is inside of.
struct Level {
    bool isObject = false;
    qsizetype index = 0;
    std::vector<std::string_view> keys = {};
};

QString lineAt(const QByteArray& text, qsizetype offset)
{
    const std::string_view before(text.constData(), static_cast<std::size_t>(std::min(offset, text.size())));
    // Old Macintosh files end their lines with a carriage return alone.
    const char ending = text.contains('\n') ? '\n' : '\r';
    return JsonSource::tr("line %1").arg(std::ranges::count(before, ending) + 1);
}

QString pathOf(std::span<const Level> levels)
{
    QString path;
    for (const Level& level : levels) {
        if (!level.isObject)
            path += QStringLiteral("[%1]").arg(level.index);
        else if (!level.keys.empty())
            path += (path.isEmpty() ? "" : ".") + toQString(level.keys.back()).trimmed().toLower();
    }
    return path;
}

QString causeOf(const QJsonParseError& error)
{
    switch (error.error) {
    case QJsonParseError::IllegalNumber:
    case QJsonParseError::IllegalValue:
        return JsonSource::tr("A value is expected: a finite number, text in double quotes, true, false or null.");
    case QJsonParseError::MissingNameSeparator:
        return JsonSource::tr("A colon is expected after the key.");
    case QJsonParseError::MissingObject:
        return JsonSource::tr("A comma must be followed by another entry.");
    case QJsonParseError::UnterminatedString:
    case QJsonParseError::IllegalEscapeSequence:
        return JsonSource::tr("A text lacks its closing quote, or has a single backslash.");
    case QJsonParseError::GarbageAtEnd:
        return JsonSource::tr("Nothing may follow the last closing bracket.");
    default:
        return JsonSource::tr("A comma, a closing bracket or a key in double quotes is expected.");
    }
}

} // namespace

JsonSource::JsonSource(const QByteArray& bytes)
{
    checkSize(bytes.size());
    QByteArray text = toUtf8(bytes);
    if (text.trimmed().isEmpty())
        throw InputError(tr("The file is empty; a scenario needs at least {\"scene\": \"disks\"}."));
    if (const std::optional<qsizetype> offset = JsonMistakes::doubleSingleBackslashes(text))
        warn(lineAt(text, *offset),
             tr("A single backslash in a text was kept as it stands. In JSON it is written \\\\."));
    scan(text);

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        constexpr qsizetype context = 16;
        const qsizetype offset = std::max(0, error.offset - 1);
        QString near = QString::fromUtf8(text.mid(std::max<qsizetype>(0, offset - context), 2 * context)).simplified();
        near.removeIf([](QChar character) { return !character.isPrint() || character == QChar::ReplacementCharacter; });
        throw InputError(lineAt(text, offset),
                         tr("Broken JSON near “%1”. %2")
                             .arg(near, JsonMistakes::explain(text, error.offset).value_or(causeOf(error))));
    }
    m_root = document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array());
}

void JsonSource::checkSize(qint64 bytes)
{
    if (bytes > maxBytes)
        throw InputError(tr("The file is too large; the limit is %1 MB.").arg(maxBytes / 1024 / 1024));
}

QByteArray JsonSource::toUtf8(const QByteArray& bytes)
{
    const DecodedText text = decodeText(bytes, u'{');
    if (text.isWindows1252)
        warn({}, tr("The file is not in UTF-8, so it was read as Windows-1252."));
    return text.utf8;
}

/// Finds what Qt's parser lets through or forgets: deep nesting, a key given twice, and the order of keys.
void JsonSource::scan(const QByteArray& text)
{
    const std::string_view all(text.constData(), static_cast<std::size_t>(text.size()));
    std::vector<Level> levels;
    std::string_view lastString;
    for (std::size_t at = 0; at < all.size(); ++at) {
        const char character = all[at];
        if (character == '"') {
            const std::size_t begin = ++at;
            while (at < all.size() && all[at] != '"')
                at += all[at] == '\\' ? 2 : 1;
            lastString = all.substr(begin, at - begin);
        } else if (character == '{' || character == '[') {
            if (levels.size() == maxLevels) {
                throw InputError(lineAt(text, static_cast<qsizetype>(at)),
                                 tr("Brackets are nested too deeply; the limit is %1 levels.").arg(maxLevels));
            }
            levels.push_back({character == '{'});
        } else if (levels.empty()) {
            continue;
        } else if (character == ',') {
            ++levels.back().index;
        } else if (character == ':') {
            levels.back().keys.push_back(lastString);
        } else if (character == '}' || character == ']') {
            std::vector<std::string_view> keys = std::move(levels.back().keys);
            levels.pop_back();
            if (keys.size() < 2)
                continue;
            if (!levels.empty() && !levels.back().keys.empty() && levels.back().isObject) {
                QStringList& order = m_keyOrder[pathOf(levels)];
                for (const std::string_view key : keys)
                    order.append(toQString(key).trimmed().toLower());
            }
            std::ranges::stable_sort(keys);
            const auto twice = std::ranges::adjacent_find(keys);
            // In broken JSON the scan can see a repeated key where there is none, so the syntax error is reported.
            if (twice != keys.end() && !QJsonDocument::fromJson(text).isNull()) {
                throw InputError(lineAt(text, (twice + 1)->data() - all.data()),
                                 tr("The key “%1” is given twice; keep one.").arg(toQString(*twice).left(60)));
            }
            if (twice != keys.end())
                return;
        }
    }
}

bool JsonSource::takesWarnings() const
{
    constexpr qsizetype maxWarnings = 20;
    return m_warnings.size() < maxWarnings;
}

void JsonSource::warn(const QString& place, const QString& message)
{
    if (takesWarnings())
        m_warnings.append(InputError(place, message).message());
}

} // namespace carom
