#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/measurements/TableText.h"

#include <QHash>
#include <QRegularExpression>

namespace carom {

namespace {

/// The numbered entities, and those named ones that a table of measurements is likely to have.
QString resolvedEntity(const QString& name)
{
    static const QHash<QString, QString> named = {{"nbsp", " "},  {"amp", "&"},    {"lt", "<"},    {"gt", ">"},
                                                  {"quot", "\""}, {"apos", "'"},   {"minus", "−"}, {"ndash", "–"},
                                                  {"times", "×"}, {"plusmn", "±"}, {"deg", "°"},   {"micro", "µ"},
                                                  {"sup2", "²"},  {"middot", "·"}, {"Delta", "Δ"}, {"szlig", "ß"}};
    static const QHash<QString, char16_t> accents = {
        {"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302}, {"tilde", 0x303}, {"uml", 0x308}};
    if (name.startsWith(u'#')) {
        const char32_t code =
            name.startsWith(u"#x", Qt::CaseInsensitive) ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
        return QString::fromUcs4(&code, 1);
    }
    if (accents.contains(name.mid(1)))
        return (name.left(1) + QChar(accents.value(name.mid(1)))).normalized(QString::NormalizationForm_C);
    return named.value(name, u'&' + name + u';');
}

QByteArray plainTextOfHtml(const QByteArray& html)
{
    static const QRegularExpression entity(QStringLiteral(R"(&(#?\w{1,8});)"));
    if (!html.contains('&'))
        return html.simplified();
    const QString text = QString::fromUtf8(html);
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + resolvedEntity(match.captured(1));
        done = match.capturedEnd();
    }
    return (plain + text.mid(done)).simplified().toUtf8();
}

/// Lays out the cells of one table, around those that reach down from the rows above.
class HtmlTable {
public:
    explicit HtmlTable(Workbook& workbook)
        : m_sheet(workbook)
    {
    }

    void startRow()
    {
        endCell();
        ++m_row;
        m_nextColumn = 0;
    }

    void startCell(const QByteArray& tag)
    {
        endCell();
        m_row = std::max<qint64>(m_row, 0);
        m_column = m_nextColumn;
        while (m_column < std::ssize(m_freeRows) && m_freeRows[static_cast<std::size_t>(m_column)] > m_row)
            ++m_column;
        m_nextColumn = m_column + span(tag, "colspan");
        if (const qint64 rows = span(tag, "rowspan"); rows > 1) {
            m_sheet.mergeDown(m_row, m_column, m_row + rows - 1);
            for (qint64 column = m_column; column < std::min<qint64>(m_nextColumn, std::ssize(m_freeRows)); ++column)
                m_freeRows[static_cast<std::size_t>(column)] = m_row + rows;
        }
        m_isInCell = true;
    }

    void addText(QByteArrayView text)
    {
        if (m_isInCell)
            m_cell.append(text);
    }

    void endCell()
    {
        m_sheet.set(m_row, m_column, plainTextOfHtml(std::exchange(m_cell, {})));
        m_isInCell = false;
    }

    QByteArray finish()
    {
        endCell();
        return m_sheet.finish();
    }

private:
    static qint64 span(const QByteArray& tag, const char* attribute)
    {
        static const QRegularExpression value(QStringLiteral(R"(^\w+\W+(\d{1,6}))"));
        const qsizetype start = tag.indexOf(attribute);
        return start < 0 ? 1 : std::max(1, value.match(QString::fromLatin1(tag.mid(start))).captured(1).toInt());
    }

    SheetWriter m_sheet;
    /// For each column, the first row that no cell from above covers.
    std::vector<qint64> m_freeRows = std::vector<qint64>(TableText::maxColumns);
    QByteArray m_cell;
    qint64 m_row = -1;
    qint64 m_column = 0;
    qint64 m_nextColumn = 0;
    bool m_isInCell = false;
};

} // namespace

// Such pages are seldom well-formed XML, and Qt's reader of HTML is in Qt Gui, which this layer does not use.
void readHtmlTables(const QByteArray& utf8, Workbook& workbook)
{
    std::optional<HtmlTable> table;
    int tables = 0;
    for (qsizetype at = 0, open = 0; (open = utf8.indexOf('<', at)) >= 0;) {
        if (table)
            table->addText(QByteArrayView(utf8).sliced(at, open - at));
        const qsizetype close = utf8.indexOf(QByteArrayView(utf8).sliced(open).startsWith("<!--") ? "-->" : ">", open);
        if (close < 0)
            break;
        at = utf8.indexOf('>', close) + 1;
        const QByteArray tag = utf8.mid(open + 1, close - open - 1).simplified().toLower() + ' ';
        const QByteArray name = tag.left(tag.indexOf(' '));
        if (name == "table" || name == "/table") {
            // A table that only arranges the page ends where the one inside it begins.
            if (const QByteArray text = table ? table->finish() : QByteArray(); !text.isEmpty())
                workbook.add({Workbook::tr("Table %1").arg(++tables), text});
            table.reset();
            if (name == "table")
                table.emplace(workbook);
        } else if (table && name == "tr") {
            table->startRow();
        } else if (table && (name == "td" || name == "th")) {
            table->startCell(tag);
        } else if (table && (name == "/td" || name == "/th")) {
            table->endCell();
        } else if (table && (name == "br" || name == "br/" || name == "p" || name == "div")) {
            table->addText(" ");
        } else if (name == "comment" || name == "script" || name == "style") {
            const qsizetype end = utf8.indexOf("</", at);
            at = end < 0 ? utf8.size() : end;
        } else if (table && name == "sup") {
            table->addText("^");
        }
    }
    if (table)
        Workbook::refuseCutOff();
}

} // namespace carom
