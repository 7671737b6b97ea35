#include "physics/model/files/JsonSource.h"

#include "physics/model/files/JsonMistakes.h"
#include "physics/model/text/Decoding.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace carom {
namespace {

QString lineAt(const QByteArray& text, qsizetype offset)
{
    const std::string_view before(text.constData(), static_cast<std::size_t>(std::min(offset, text.size())));
    // Old Macintosh files end their lines with a carriage return alone.
    const char ending = text.contains('\n') ? '\n' : '\r';
    return JsonSource::tr("line %1").arg(std::ranges::count(before, ending) + 1);
}

/// The parser tells its syntax errors apart only by their English words.
QString causeOf(const QString& error)
{
    if (error.contains(u"invalid string"))
        return JsonSource::tr("A text lacks its closing quote, or has a single backslash.");
    if (error.contains(u"; expected end of input"))
        return JsonSource::tr("Nothing may follow the last closing bracket.");
    if (error.contains(u"object separator"))
        return JsonSource::tr("A colon is expected after the key.");
    if (error.contains(u"key - unexpected '}'") || error.contains(u"value - unexpected ']'"))
        return JsonSource::tr("A comma must be followed by another entry.");
    if (error.contains(u"parsing value") || error.contains(u"overflow"))
        return JsonSource::tr("A value is expected: a finite number, text in double quotes, true, false or null.");
    return JsonSource::tr("A comma, a closing bracket or a key in double quotes is expected.");
}

/// Takes the events of nlohmann's parser. The library's own tree would merge repeated keys, and has no limit of depth.
struct TreeBuilder final : nlohmann::json::json_sax_t {
    QByteArray text;
    JsonNode root;
    std::vector<JsonNode*> open; ///< The objects and lists that are not closed yet, from the root inwards.
    std::string nextKey;

    bool null() override { return add(QJsonValue::Null); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(qint64{value}); }
    bool number_unsigned(std::uint64_t value) override { return add(QJsonValue::fromVariant(quint64{value})); }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(toQString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add(QJsonValue::Object); }
    bool start_array(std::size_t /*size*/) override { return add(QJsonValue::Array); }
    bool end_object() override { return end_array(); }

    bool end_array() override
    {
        open.pop_back();
        return true;
    }

    bool key(std::string& name) override
    {
        nextKey = name;
        return true;
    }

    bool add(const QJsonValue& value)
    {
        JsonNode& node = open.empty() ? root : open.back()->children.emplace_back();
        node = {std::exchange(nextKey, {}), value, {}};
        if (value.isObject() || value.isArray())
            open.push_back(&node);
        if (open.size() <= JsonSource::maxLevels)
            return true;
        const QString cause = JsonSource::tr("Brackets are nested too deeply; the limit is %1 levels.");
        throw InputError(toQString(open[1]->key).left(60), cause.arg(JsonSource::maxLevels));
    }

    bool parse_error(std::size_t bytesRead, const std::string& token, const nlohmann::json::exception& error) override
    {
        constexpr qsizetype context = 16;
        const qsizetype offset = static_cast<qsizetype>(bytesRead) - 1;
        QString near = QString::fromUtf8(text.mid(std::max<qsizetype>(0, offset - context), 2 * context)).simplified();
        near.removeIf([](QChar character) { return !character.isPrint() || character == QChar::ReplacementCharacter; });
        const QString syntax = causeOf(toQString(error.what()).remove("last read: '" + toQString(token)));
        const QString cause = JsonMistakes::explain(text, offset, toQString(token)).value_or(syntax);
        throw InputError(lineAt(text, offset), JsonSource::tr("Broken JSON near “%1”. %2").arg(near, cause));
    }
};

} // namespace

JsonSource::JsonSource(const QByteArray& bytes)
{
    checkSize(bytes.size());
    auto [text, isWindows1252] = decodeText(bytes, u'{');
    if (isWindows1252)
        warn({}, tr("The file is not in UTF-8, so it was read as Windows-1252."));
    if (text.trimmed().isEmpty())
        throw InputError(tr("The file is empty; a scenario needs at least {\"scene\": \"disks\"}."));
    if (const std::optional<qsizetype> offset = JsonMistakes::mend(text))
        warn(lineAt(text, *offset),
             tr("A single backslash in a text was kept as it stands. In JSON it is written \\\\."));
    TreeBuilder builder;
    builder.text = text;
    nlohmann::json::sax_parse(text.cbegin(), text.cend(), &builder);
    m_root = std::move(builder.root);
}

void JsonSource::checkSize(qint64 bytes)
{
    if (bytes > maxBytes)
        throw InputError(tr("The file is too large; the limit is %1 MB.").arg(maxBytes / 1024 / 1024));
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
