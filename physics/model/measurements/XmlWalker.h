#pragma once

#include <QBuffer>
#include <QXmlStreamReader>

namespace carom {

/// Walks through the elements of a workbook's XML by their names without prefixes, since the namespaces differ between
/// the versions of a format. XML that is not well formed throws an InputError.
class XmlWalker {
public:
    explicit XmlWalker(const QByteArray& xml);

    /// Of the present element. The root has depth 1.
    int depth() const { return m_depth; }
    /// Moves to the next element at any level inside the one at `depth`. Returns false at the end of that one.
    bool nextInside(int depth = 0);
    bool isAt(QStringView name) const { return m_reader.name() == name; }

    /// Empty if the present element lacks it. The view is valid until the walker moves.
    QStringView attribute(QStringView name) const;
    /// `otherwise` if the attribute is missing or is no whole number.
    int integer(QStringView name, int otherwise) const;
    bool isSet(QStringView name) const { return attribute(name) == u"1" || attribute(name) == u"true"; }

    /// All the text in the present element, which is then behind the walker.
    QString readText();
    void skip();

private:
    QXmlStreamReader::TokenType advance();

    QBuffer m_buffer;
    QXmlStreamReader m_reader;
    int m_depth = 0;
};

} // namespace carom
