#pragma once

#include <QCoreApplication>

#include <optional>

namespace carom {

/// The mistakes that people make when they type JSON or paste it from a word processor.
class JsonMistakes {
    Q_DECLARE_TR_FUNCTIONS(JsonMistakes)

public:
    /// The cause of a parse error at this offset, if it is one of those mistakes. Qt's parser names none of them.
    static std::optional<QString> explain(const QByteArray& json, qsizetype errorOffset);

    /// Whether the text between two quotes has a backslash that was meant as itself, as in "\mu" or "\beta".
    /// Qt's parser would drop it, or take it and the next letter for a control character.
    static bool hasSingleBackslash(const QString& literal);
    /// Doubles those backslashes throughout the file, and returns the offset of the first text that had any.
    static std::optional<qsizetype> doubleSingleBackslashes(QByteArray& json);
};

} // namespace carom
