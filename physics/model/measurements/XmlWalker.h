#pragma once

#include "physics/model/measurements/Workbook.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct XML_ParserStruct;

namespace carom {

/// Walks through the elements of a workbook's XML by their names without prefixes, since the namespaces differ between
/// the versions of a format. All texts are UTF-8. XML that is not well formed throws an InputError.
class XmlWalker {
public:
    explicit XmlWalker(ByteStream xml);
    Q_DISABLE_COPY_MOVE(XmlWalker)

    /// Of the present element. The root has depth 1.
    int depth() const { return m_depth; }
    /// Moves to the next element at any level inside the one at `depth`. Returns false at the end of that one.
    bool nextInside(int depth = 0);
    bool isAt(std::string_view name) const { return m_name == name; }

    /// Empty if the present element lacks it. The view is valid until the walker moves.
    QByteArrayView attribute(std::string_view name) const;
    QString text(std::string_view attributeName) const { return QString::fromUtf8(attribute(attributeName)); }
    /// `otherwise` if the attribute is missing or is no whole number.
    int integer(std::string_view name, int otherwise) const;
    bool isSet(std::string_view name) const { return attribute(name) == "1" || attribute(name) == "true"; }

    /// All the text in the present element, which is then behind the walker.
    QByteArray readText();
    void skip();

private:
    /// Expat reports all that a piece of the file holds at once, so its reports are kept until the walker comes to
    /// them.
    struct Token {
        enum class Kind : std::uint8_t { Start, AttributeName, AttributeValue, Text, End };

        Kind kind = Kind::End;
        std::size_t start = 0; ///< Of its text in `m_texts`.
        std::size_t size = 0;
    };

    void add(Token::Kind kind, std::string_view text);
    std::string_view textOf(const Token& token) const { return {m_texts.data() + token.start, token.size}; }
    void parseMore();
    const Token& advance();

    ByteStream m_xml;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> m_parser;
    std::vector<Token> m_tokens;
    std::string m_texts;
    std::size_t m_next = 0;
    bool m_isDamaged = false; ///< After the last of the tokens.
    int m_depth = 0;
    std::string_view m_name;
};

} // namespace carom
