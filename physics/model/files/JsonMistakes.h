#pragma once

#include <QCoreApplication>

#include <optional>

namespace carom {

/// The mistakes that people make when they type JSON or paste it from a word processor.
class JsonMistakes {
    Q_DECLARE_TR_FUNCTIONS(JsonMistakes)

public:
    /// The cause of a parse error, if it is one of those mistakes. The offset is that of the last byte that the parser
    /// read, and the token is what it read from the last text or number on.
    static std::optional<QString> explain(const QByteArray& json, qsizetype offset, const QString& lastToken);

    /// Whether the text between two quotes has a backslash that was meant as itself, as in "\mu" or "\beta".
    /// A parser would refuse it, or take it and the next letter for a control character.
    static bool hasSingleBackslash(const QString& literal);
    /// Rewrites as strict JSON what has only one meaning: those backslashes, a line break or a tab in a text, and
    /// numbers such as .5 and 5. Lines keep their numbers. Returns the offset of the first text with such a backslash.
    static std::optional<qsizetype> mend(QByteArray& json);
};

} // namespace carom
