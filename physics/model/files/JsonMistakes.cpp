#include "physics/model/files/JsonMistakes.h"

#include <QRegularExpression>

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

} // namespace

std::optional<QString> JsonMistakes::explain(const QByteArray& json, qsizetype errorOffset)
{
    // Qt reports the offset up to one token late, so the first slip from the last text or bracket on is the cause.
    qsizetype lastText = 0;
    qsizetype start = 0;
    for (qsizetype at = 0; at < std::min(errorOffset - 1, json.size()); ++at) {
        if (json[at] == '"') {
            lastText = at;
            at = closingQuote(json, at);
            start = at + 1;
        }
    }
    constexpr qsizetype lookAround = 4; // Bytes: the longest character of UTF-8.
    const qsizetype from = std::max(start, errorOffset - 2 * lookAround);
    const QString around =
        QString::fromUtf8(json.mid(from, std::max<qsizetype>(0, errorOffset + lookAround - from))).section(u'"', 0, 0);
    const auto has = [](const QString& text, const char16_t* pattern) {
        return text.contains(QRegularExpression(QString::fromUtf16(pattern)));
    };

    if (has(around, u"``"))
        return tr("The lines with ``` are Markdown and not JSON; take them out.");
    if (has(around, uR"(//|/\*|#)"))
        return tr("JSON has no comments; take this one out.");
    if (has(around, u"[“”„‘’‚«»']")
        || has(QString::fromUtf8(json.mid(lastText, start - lastText)), uR"(^[^“„«]*[“”»]\s*[,:}\]])"))
        return tr("Texts and keys need straight double quotes (\"), not curly or single ones.");
    if (has(around, uR"((?! )[\p{Z}\p{Cf}])"))
        return tr("There is a no-break space or another invisible character here; type a plain space in its place.");
    if (has(around, u"[−–—‐‑]"))
        return tr("A negative number needs the plain hyphen (-), not a typographic minus or a dash.");
    if (has(around, uR"(\d,\d)") && json.mid(errorOffset - 2, 1) == ",")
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

std::optional<qsizetype> JsonMistakes::doubleSingleBackslashes(QByteArray& json)
{
    if (!json.contains('\\'))
        return std::nullopt;
    // In a text with one such backslash, \n before a letter is taken to be one too, as in the path "C:\data\new".
    static const QRegularExpression single(
        QStringLiteral(R"(\\(?:["\\/]|u[[:xdigit:]]{4}|[nrt](?![a-z]))(*SKIP)(*FAIL)|\\)"));
    const bool wasSaved = json.contains("\"version\"");
    std::optional<qsizetype> first;
    QByteArray mended;
    qsizetype copied = 0;
    for (qsizetype open = json.indexOf('"'); open >= 0;) {
        const qsizetype close = closingQuote(json, open);
        const QByteArray bytes = json.mid(open, close - open);
        QString literal = bytes.contains('\\') ? QString::fromUtf8(bytes) : QString();
        if (wasSaved && !literal.isEmpty())
            literal = withLineBreaksByNumber(literal);
        if (!literal.isEmpty() && hasSingleBackslash(literal)) {
            first = first.value_or(open);
            mended += json.mid(copied, open - copied) + literal.replace(single, QStringLiteral("\\\\")).toUtf8();
            copied = close;
        }
        open = json.indexOf('"', close + 1);
    }
    if (first)
        json = mended + json.mid(copied);
    return first;
}

} // namespace carom
