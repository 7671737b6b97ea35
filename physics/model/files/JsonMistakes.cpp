#include "physics/model/files/JsonMistakes.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace carom {
namespace {

/// The offset of the quote that closes the text which opens at `open`, or the size if there is none.
qsizetype closingQuote(const QByteArray& json, qsizetype open)
{
    qsizetype at = open + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return std::min(at, json.size());
}

/// A saved file names the program's version, and its line breaks stay line breaks whatever follows them. Only a `\n`
/// that begins a word is left to be judged as TeX, because Carom writes none there that could be taken for it.
QString withLineBreaksByNumber(QString literal)
{
    static const QRegularExpression lineBreak(
        QStringLiteral(R"re(\\\\(*SKIP)(*FAIL)|(?<![ "$(])\\n|\\n(?=[a-z]+\\u(?!00[0-7])))re"));
    return literal.replace(lineBreak, QStringLiteral("\\u000a"));
}

/// Each line break is repeated after the text, so that the lines below keep their numbers.
QString withControlsEscaped(const QString& literal)
{
    QString escaped;
    for (const QChar character : literal)
        escaped += character < u' ' ? QString::asprintf("\\u%04x", character.unicode()) : QString(character);
    return escaped + QString(literal.count(u'\n'), u'\n');
}

} // namespace

std::optional<QString> JsonMistakes::explain(const QByteArray& json, qsizetype offset, const QString& lastToken)
{
    constexpr qsizetype longestCharacter = 4;
    const QString found = QString::fromUtf8(json.mid(offset, longestCharacter)).left(1);
    const auto has = [](const QString& text, const char16_t* pattern) {
        return text.contains(QRegularExpression(QString::fromUtf16(pattern)));
    };

    if (has(found, u"`"))
        return tr("The lines with ``` are Markdown and not JSON; take them out.");
    if (has(found, u"[/#]"))
        return tr("JSON has no comments; take this one out.");
    if (has(found, u"[“”„‘’‚«»']") || has(lastToken, uR"(^"[^"“„«]*[“”»]\s*[,:}\]<])"))
        return tr("Texts and keys need straight double quotes (\"), not curly or single ones.");
    if (has(found, uR"((?! )[\p{Z}\p{Cf}])"))
        return tr("There is a no-break space or another invisible character here; type a plain space in its place.");
    if (has(found, u"[−–—‐‑]"))
        return tr("A negative number needs the plain hyphen (-), not a typographic minus or a dash.");
    if (has(found, uR"(\d)") && has(QString::fromUtf8(json.left(offset + 1).right(32)), uR"(\d,\d[\d.eE+-]*$)"))
        return tr("A number needs a decimal point, as in 0.8. With a decimal comma it needs quotes, as in \"0,8\".");
    return std::nullopt;
}

bool JsonMistakes::hasSingleBackslash(const QString& literal)
{
    // Valid escapes are skipped, unless they begin a word: any after \b and \f, which no text has a use for, and the
    // usual TeX names after \t, \r and \n.
    static const QRegularExpression mistake(QStringLiteral(
        R"(\\(?:["\\/]|u[[:xdigit:]]{4})(*SKIP)(*FAIL)|\\(?:[^bfnrt]|[bf][a-z]|(?:theta|tau|times|text|tan|tfrac|rho|right|rightarrow|nu|nabla|neq)(?![\p{L}])))"));
    return literal.contains(mistake);
}

std::optional<qsizetype> JsonMistakes::mend(QByteArray& json)
{
    // In a text with one such backslash, \n before a letter is taken to be one too, as in the path "C:\data\new".
    static const QRegularExpression single(
        QStringLiteral(R"(\\(?:["\\/]|u[[:xdigit:]]{4}|[nrt](?![a-z]))(*SKIP)(*FAIL)|\\)"));
    static const QRegularExpression loneSurrogate(
        QStringLiteral(R"((?:\\\\|\\u(?i:d[89ab])..\\u(?i:d[c-f]))(*SKIP)(*FAIL)|\\u(?i:d[89a-f])..)"));
    const auto isDigit = [&](qsizetype at) { return at >= 0 && at < json.size() && QChar::isDigit(uchar(json[at])); };
    const bool wasSaved = json.contains("\"version\"");
    std::optional<qsizetype> first;
    QByteArray mended;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '.' && isDigit(at - 1) != isDigit(at + 1)) {
            mended += isDigit(at - 1) ? ".0" : "0.";
        } else if (json[at] != '"') {
            mended += json[at];
        } else {
            const qsizetype open = std::exchange(at, closingQuote(json, at));
            QString literal = QString::fromUtf8(json.mid(open, at + 1 - open));
            if (literal.contains(u'\\')) {
                literal = wasSaved ? withLineBreaksByNumber(literal) : literal;
                if (hasSingleBackslash(literal)) {
                    first = first.value_or(mended.size());
                    literal.replace(single, QStringLiteral("\\\\"));
                }
                literal.replace(loneSurrogate, QStringLiteral("\\ufffd"));
            }
            // A text that is followed by anything else has lost its closing quote, and the parser says in which line.
            if (std::ranges::min(literal) < u' ' && QByteArray(",:]}").contains(json.mid(at + 1, 80).trimmed().left(1)))
                literal = withControlsEscaped(literal);
            mended += literal.toUtf8();
        }
    }
    json = mended;
    return first;
}

} // namespace carom
