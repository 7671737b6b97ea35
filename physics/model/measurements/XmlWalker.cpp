#include "physics/model/measurements/XmlWalker.h"

#include "physics/model/measurements/Workbook.h"

namespace carom {

XmlWalker::XmlWalker(const QByteArray& xml)
{
    // From a device, Qt decodes a little at a time and not the whole text at once.
    m_buffer.setData(xml);
    m_buffer.open(QIODevice::ReadOnly);
    m_reader.setDevice(&m_buffer);
    m_reader.setNamespaceProcessing(false);
}

QXmlStreamReader::TokenType XmlWalker::advance()
{
    m_attributes.reset();
    const QXmlStreamReader::TokenType token = m_reader.readNext();
    m_name = token == QXmlStreamReader::StartElement ? m_reader.name() : QStringView();
    m_depth += (token == QXmlStreamReader::StartElement ? 1 : 0) - (token == QXmlStreamReader::EndElement ? 1 : 0);
    if (token == QXmlStreamReader::Invalid && m_reader.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        Workbook::refuseCutOff();
    // No workbook nests so deeply or declares entities, and either would take memory that is not counted.
    constexpr int maxDepth = 100;
    if (token == QXmlStreamReader::Invalid || token == QXmlStreamReader::DTD || m_depth > maxDepth)
        Workbook::refuseDamaged();
    return token;
}

bool XmlWalker::nextInside(int depth)
{
    while (m_depth >= depth) {
        const QXmlStreamReader::TokenType token = advance();
        if (token == QXmlStreamReader::StartElement)
            return true;
        if (token == QXmlStreamReader::EndElement && m_depth == 0)
            break;
    }
    return false;
}

QStringView XmlWalker::attribute(QStringView name) const
{
    if (!m_attributes)
        m_attributes = m_reader.attributes();
    for (const QXmlStreamAttribute& attribute : std::as_const(*m_attributes)) {
        if (isSame(attribute.name(), name))
            return attribute.value();
    }
    return {};
}

int XmlWalker::integer(QStringView name, int otherwise) const
{
    const QStringView text = attribute(name);
    bool isNumber = false;
    const int value = text.isEmpty() ? 0 : text.toLatin1().toInt(&isNumber);
    return isNumber ? value : otherwise;
}

QString XmlWalker::readText()
{
    QString text;
    for (const int depth = m_depth; m_depth >= depth;) {
        const QXmlStreamReader::TokenType token = advance();
        if (token == QXmlStreamReader::Characters)
            text += m_reader.text();
        else if (isAt(u"s") || isAt(u"tab") || isAt(u"line-break"))
            text += u' '; // OpenDocument has elements for white space.
    }
    return text;
}

void XmlWalker::skip()
{
    for (const int depth = m_depth; m_depth >= depth;)
        advance();
}

} // namespace carom
