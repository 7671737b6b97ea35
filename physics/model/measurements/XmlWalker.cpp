#include "physics/model/measurements/XmlWalker.h"

#include <expat.h>

namespace carom {
namespace {

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.find(':') + 1);
}

} // namespace

XmlWalker::XmlWalker(ByteStream xml)
    : m_xml(std::move(xml))
    , m_parser(XML_ParserCreate(nullptr), XML_ParserFree)
{
    if (!m_parser)
        throw std::bad_alloc();
    using Kind = Token::Kind;
    XML_SetUserData(m_parser.get(), this);
    XML_SetStartElementHandler(m_parser.get(), [](void* self, const char* name, const char** attributes) {
        XmlWalker& walker = *static_cast<XmlWalker*>(self);
        walker.add(Kind::Start, withoutPrefix(name));
        for (; *attributes; attributes += 2) {
            walker.add(Kind::AttributeName, withoutPrefix(attributes[0]));
            walker.add(Kind::AttributeValue, attributes[1]);
        }
    });
    XML_SetEndElementHandler(
        m_parser.get(), [](void* self, const char* /*name*/) { static_cast<XmlWalker*>(self)->add(Kind::End, {}); });
    XML_SetCharacterDataHandler(m_parser.get(), [](void* self, const char* text, int size) {
        static_cast<XmlWalker*>(self)->add(Kind::Text, {text, static_cast<std::size_t>(size)});
    });
    // No workbook declares entities, which would take memory that is not counted.
    XML_SetStartDoctypeDeclHandler(m_parser.get(), [](void* self, const char*, const char*, const char*, int) {
        XML_StopParser(static_cast<XmlWalker*>(self)->m_parser.get(), XML_FALSE);
    });
}

void XmlWalker::add(Token::Kind kind, std::string_view text)
{
    m_tokens.push_back({kind, m_texts.size(), text.size()});
    m_texts.append(text);
}

void XmlWalker::parseMore()
{
    m_tokens.clear();
    m_texts.clear();
    m_next = 0;
    // Expat reads an unfinished tag again with each piece, so the pieces grow until the tag is complete.
    for (int pieces = 1; m_tokens.empty(); pieces *= 2) {
        if (m_isDamaged)
            Workbook::refuseDamaged();
        QByteArray bytes = m_xml();
        for (int piece = 1; piece < pieces; ++piece)
            bytes += m_xml();
        const bool isLast = bytes.isEmpty();
        m_isDamaged = XML_Parse(m_parser.get(), bytes.constData(), static_cast<int>(bytes.size()), isLast ? 1 : 0)
                      != XML_STATUS_OK;
        if (isLast && m_tokens.empty())
            Workbook::refuseCutOff();
    }
}

const XmlWalker::Token& XmlWalker::advance()
{
    if (m_next == m_tokens.size())
        parseMore();
    const Token& token = m_tokens[m_next++];
    m_name = token.kind == Token::Kind::Start ? textOf(token) : std::string_view();
    m_depth += (token.kind == Token::Kind::Start ? 1 : 0) - (token.kind == Token::Kind::End ? 1 : 0);
    // No workbook nests so deeply, and it would take memory that is not counted.
    constexpr int maxDepth = 100;
    if (m_depth > maxDepth)
        Workbook::refuseDamaged();
    return token;
}

bool XmlWalker::nextInside(int depth)
{
    while (m_depth >= depth) {
        const Token::Kind kind = advance().kind;
        if (kind == Token::Kind::Start)
            return true;
        if (kind == Token::Kind::End && m_depth == 0) {
            // An archive compares its checksum only at the end of the entry.
            while (!m_xml().isEmpty()) {}
            break;
        }
    }
    return false;
}

QByteArrayView XmlWalker::attribute(std::string_view name) const
{
    for (std::size_t at = m_next; at < m_tokens.size() && m_tokens[at].kind == Token::Kind::AttributeName; at += 2) {
        if (textOf(m_tokens[at]) == name)
            return textOf(m_tokens[at + 1]);
    }
    return {};
}

int XmlWalker::integer(std::string_view name, int otherwise) const
{
    const QByteArrayView digits = attribute(name);
    bool isNumber = false;
    const int value = digits.isEmpty() ? 0 : digits.toInt(&isNumber);
    return isNumber ? value : otherwise;
}

QByteArray XmlWalker::readText()
{
    QByteArray all;
    for (const int depth = m_depth; m_depth >= depth;) {
        if (const Token& token = advance(); token.kind == Token::Kind::Text)
            all.append(QByteArrayView(textOf(token)));
        else if (isAt("s") || isAt("tab") || isAt("line-break"))
            all += ' '; // OpenDocument has elements for white space.
    }
    return all;
}

void XmlWalker::skip()
{
    for (const int depth = m_depth; m_depth >= depth;)
        advance();
}

} // namespace carom
