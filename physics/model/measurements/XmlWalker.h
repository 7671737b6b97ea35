#pragma once

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>
#include <optional>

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
    bool isAt(QStringView name) const { return isSame(m_name, name); }

    /// Empty if the present element lacks it. The view is valid until the walker moves.
    QStringView attribute(QStringView name) const;
    /// `otherwise` if the attribute is missing or is no whole number.
    int integer(QStringView name, int otherwise) const;
    bool isSet(QStringView name) const { return attribute(name) == u"1" || attribute(name) == u"true"; }

    /// All the text in the present element, which is then behind the walker.
    QString readText();
    void skip();

private:
    /// A sheet has millions of names to compare, and most differ in their length or their first letter.
    static bool isSame(QStringView first, QStringView second)
    {
        return first.size() == second.size() && std::equal(first.utf16(), first.utf16() + first.size(), second.utf16());
    }

    QXmlStreamReader::TokenType advance();

    QBuffer m_buffer;
    QXmlStreamReader m_reader;
    int m_depth = 0;
    QStringView m_name;
    mutable std::optional<QXmlStreamAttributes> m_attributes;
};

} // namespace carom
