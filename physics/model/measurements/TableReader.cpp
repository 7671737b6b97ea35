#include "physics/model/measurements/TableReader.h"

#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableHeader.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/Decoding.h"
#include "physics/model/text/Errors.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace carom {

namespace {

constexpr double gap = std::numeric_limits<double>::quiet_NaN();

QString quotedCell(const std::string& field)
{
    constexpr qsizetype maxLength = 40;
    return toQString(field).simplified().left(maxLength);
}

bool namesSummary(const std::string& field)
{
    static const QRegularExpression words(
        QStringLiteral(
            R"(^(mean|average|avg|median[ae]?|médiane|m[aá]x|m[ií]n|m[aá]xim\pL+|m[ií]nim\pL+|sum|total|std|)"
            R"(stdev|sd|standard\pL*|mittel\pL*|durchschnitt|summe|moyenne|somme|écart|media|promedio|suma|)"
            R"(desviación)(?!\pL))"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return toQString(field).contains(words);
}

/// Collects one column's cells, and notes the first that cannot be trusted.
class ColumnBuilder {
public:
    explicit ColumnBuilder(TableColumn column)
        : m_column(std::move(column))
    {
    }

    void add(std::size_t row, int line, const std::string& field, const TableCell& cell)
    {
        if (cell.isText())
            noteFlaw(line, field, TableReader::tr("“%1” is not a number."));
        if (!cell.isNumber())
            return;
        m_column.values.resize(row - m_column.firstRow, gap);
        m_column.values.push_back(cell.unit.empty() ? cell.value : inColumnsUnit(line, field, cell));
        if (cell.mayBeGrouped && m_doubtful.field.empty())
            m_doubtful = {line, field, cell.decimalMark};
        if (!cell.mayBeGrouped && cell.decimalMark != 0)
            (cell.decimalMark == ',' ? m_hasDecimalComma : m_hasDecimalPoint) = true;
        m_hasHundreds |= !cell.mayBeGrouped && std::abs(cell.value) >= 100;
    }

    TableColumn finish()
    {
        // Among 980 and 995, a 1,010 is more likely a thousand than one.
        if (!m_doubtful.field.empty() && m_hasHundreds
            && !(m_doubtful.mark == ',' ? m_hasDecimalComma : m_hasDecimalPoint)) {
            noteFlaw(m_doubtful.line, m_doubtful.field,
                     TableReader::tr("“%1” may have a decimal mark or a separator of thousands. Save the table without "
                                     "separators of thousands."));
        }
        return std::move(m_column);
    }

private:
    double inColumnsUnit(int line, const std::string& field, const TableCell& cell)
    {
        const TableUnit unit = TableUnit::named(toQString(cell.unit));
        if (m_column.unit.symbol.isEmpty())
            m_column.unit = unit;
        if (unit.base != m_column.unit.base)
            noteFlaw(line, field, TableReader::tr("“%1” has another kind of unit than the rest of its column."));
        return cell.value * unit.factor / m_column.unit.factor;
    }

    void noteFlaw(int line, const std::string& field, const QString& cause)
    {
        if (m_column.flaw.isEmpty()) {
            const QString place = TableReader::tr("row %1, column %2").arg(line).arg(m_column.number);
            m_column.flaw = InputError(place, cause.arg(quotedCell(field))).message();
        }
    }

    TableColumn m_column;
    struct {
        int line = 0;
        std::string field;
        char mark = 0;
    } m_doubtful;
    bool m_hasDecimalPoint = false;
    bool m_hasDecimalComma = false;
    bool m_hasHundreds = false;
};

/// Finds the blocks of numbers in a text. There are several where runs stand below each other, each under its header.
class BlockReader {
public:
    explicit BlockReader(const TableText& text)
        : m_text(text)
    {
        findTextColumns();
    }

    DataTable read()
    {
        for (std::size_t row = 0; row < m_text.rowCount();) {
            const std::size_t start = row == 0 ? startOfTable() : firstSeries(row, 1);
            if (start == m_text.rowCount()) {
                noteLeftOut(row, start);
                break;
            }
            row = readBlock(row, start);
        }
        finishRun();
        return std::move(m_table);
    }

    std::vector<QStringList> cells() const
    {
        const std::size_t start = firstSeries(0, 3);
        const std::size_t width = usualWidth(start);
        std::vector<QStringList> lines;
        for (std::size_t index = 0; index < m_text.rowCount(); ++index) {
            lines.resize(static_cast<std::size_t>(m_text.lineOf(index)));
            const Row row = rowAt(index);
            QStringList& cells = lines.back();
            if (row.kind == RowKind::Words && index > start && m_text.textOf(index).starts_with("# ")) {
                cells.append(toQString(m_text.textOf(index)));
            } else if (row.kind == RowKind::Words
                       && (index < start || std::ranges::none_of(row.cells, &TableCell::isNumber))) {
                cells = TableHeader::namesInRow(m_text, index, static_cast<qsizetype>(width));
            } else {
                for (const std::string& field : row.fields)
                    cells.append(toQString(field));
            }
            // A row of separators alone stands for a lost frame, which a blank line does not.
            if (cells.isEmpty())
                cells.append(QString());
        }
        return lines;
    }

private:
    enum class RowKind {
        Empty,
        Numbers,
        Flawed, ///< Numbers, with a text where a number belongs.
        Words, ///< A title, a header, a setting, or a mean below the table.
    };

    struct Row {
        TableText::Fields fields;
        std::vector<TableCell> cells = {};
        RowKind kind = RowKind::Empty;
    };

    /// A column of labels, dates or remarks does not make its rows flawed.
    void findTextColumns()
    {
        std::vector<std::vector<TableCell>> rows;
        for (const std::size_t index : m_text.sample(0)) {
            if (Row row = rowAt(index); std::ranges::any_of(row.cells, &TableCell::isNumber))
                rows.push_back(std::move(row.cells));
        }
        for (const std::vector<TableCell>& cells : rows) {
            for (std::size_t column = 0; column < cells.size(); ++column)
                m_numberCounts[column] += cells[column].isNumber() ? 1 : 0;
        }
        // The upper rows may be settings.
        for (std::size_t index = rows.size() / 3; index < rows.size(); ++index) {
            for (std::size_t column = 0; column < rows[index].size(); ++column)
                m_excessOfTexts[column] +=
                    (rows[index][column].isText() ? 1 : 0) - (rows[index][column].isNumber() ? 1 : 0);
        }
    }

    bool isTextColumn(std::size_t column) const { return m_excessOfTexts[column] > 0; }

    Row rowAt(std::size_t index) const
    {
        Row row = {m_text.fields(index)};
        if (row.fields.size() > TableText::maxColumns) {
            throw InputError(
                TableText::tr("row %1").arg(m_text.lineOf(index)),
                TableReader::tr("The row has more than %1 columns, which is the limit.").arg(TableText::maxColumns));
        }
        int numbers = 0;
        int strayTexts = 0;
        bool beginsWithWord = false;
        row.cells.reserve(row.fields.size());
        for (std::size_t column = 0; column < row.fields.size(); ++column) {
            const TableCell& cell = row.cells.emplace_back(TableCell::parse(row.fields[column]));
            if (cell.isText() && !isTextColumn(column) && m_numberCounts[column] > 0) {
                beginsWithWord |= numbers + strayTexts == 0 && row.fields[column].find_first_of("0123456789") > 2;
                ++strayTexts;
            }
            numbers += cell.isNumber() ? 1 : 0;
        }
        if (strayTexts == 0)
            row.kind = numbers > 0 ? RowKind::Numbers : RowKind::Empty;
        else
            row.kind = beginsWithWord || (numbers == 0 && !beginsWithDigit(row.fields.front())) ? RowKind::Words
                                                                                                : RowKind::Flawed;
        if (row.kind == RowKind::Empty && std::ranges::any_of(row.cells, &TableCell::isText))
            row.kind = RowKind::Words;
        // A mean below the table may have its name in a column of its own, to the left of the numbers.
        constexpr std::size_t maxSummaryRows = 10;
        if (row.kind == RowKind::Numbers && index + maxSummaryRows >= m_text.rowCount() && row.cells.front().isText()
            && namesSummary(row.fields.front()))
            row.kind = RowKind::Words;
        return row;
    }

    /// It has nothing but a remark to the right of the numbers.
    bool isOnlyRemark(const Row& row) const
    {
        const auto first = std::ranges::find_if(row.cells, &TableCell::isText) - row.cells.begin();
        return row.kind == RowKind::Words && first > 0 && std::ranges::none_of(row.cells, &TableCell::isNumber)
               && std::all_of(m_numberCounts.begin() + first, m_numberCounts.end(),
                              [](int count) { return count == 0; });
    }

    static bool beginsWithDigit(const std::string& field) { return field.find_first_of("0123456789") == 0; }

    /// The first row of the first series of `wanted` rows of numbers, or else of the longest series.
    std::size_t firstSeries(std::size_t from, int wanted) const
    {
        std::size_t best = m_text.rowCount();
        int bestLength = 0;
        std::size_t start = from;
        std::size_t width = 0; // Of the series' first row, and zero between series.
        int length = 0;
        for (std::size_t index = from; index < m_text.rowCount() && bestLength < wanted; ++index) {
            const Row row = rowAt(index);
            // A lone word among rows of several numbers is no header, and a date above the table is no flawed row of
            // it.
            const bool endsSeries =
                row.kind == RowKind::Words && (row.fields.size() > 1 || width < 2) && !isOnlyRemark(row);
            if (endsSeries) {
                length = 0;
                width = 0;
            } else if (width == 0 && std::ranges::any_of(row.cells, &TableCell::isNumber)) {
                start = index;
                width = row.fields.size();
            }
            if (row.kind == RowKind::Numbers && ++length > bestLength) {
                bestLength = length;
                best = start;
            }
        }
        return best;
    }

    /// A setting may look like a row of numbers, so the table begins where three of those follow each other, unless
    /// the header above them has stood there before.
    std::size_t startOfTable() const
    {
        const std::size_t start = firstSeries(0, 3);
        for (std::size_t index = 0; index + 1 < start && start < m_text.rowCount(); ++index) {
            if (m_text.textOf(index) == m_text.textOf(start - 1) && rowAt(index).kind == RowKind::Words)
                return firstSeries(index, 1);
        }
        // A first row with a word in place of its first number must not pass for the header that stands above it.
        if (start >= 2 && start < m_text.rowCount()) {
            const Row above = rowAt(start - 2);
            const Row last = rowAt(start - 1);
            static const QRegularExpression spoiltNumber(QStringLiteral(R"(^\S{0,10} ?\d*[.,]\d+\S?$)"));
            const bool hasNumber =
                std::ranges::any_of(last.cells, &TableCell::isNumber)
                || (last.fields.size() == 1 && toQString(last.fields.front()).contains(spoiltNumber));
            if (above.fields.size() == last.fields.size() && std::ranges::all_of(above.cells, &TableCell::isText)
                && hasNumber)
                refuseWords(start - 1, start);
        }
        return start;
    }

    /// Reads the header in the rows from `first` to `start`, and the numbers after it. Returns the first row after
    /// those.
    std::size_t readBlock(std::size_t first, std::size_t start)
    {
        const std::size_t width = usualWidth(start);
        TableHeader header = TableHeader::read(m_text, first, start, width);
        if (m_builders.empty()) {
            m_table.title = header.title;
            m_table.statedRate = header.rate;
            noteLeftOut(first, start, RowKind::Numbers);
            startRun(std::move(header));
        } else if (header.columns.empty() || !repeatsHeader(header)) {
            refuseWords(first, start);
        } else if (!continuesRun(start)) {
            finishRun();
            startRun(std::move(header));
        }

        // Rows of separators alone count only between rows of numbers, where they stand for frames that were lost.
        std::size_t pending = 0;
        for (std::size_t index = start; index < m_text.rowCount(); ++index) {
            const Row row = rowAt(index);
            if (row.fields.empty() || isOnlyRemark(row)) {
                ++pending;
                continue;
            }
            if (row.kind == RowKind::Words)
                return index;
            for (; pending > 0; --pending)
                m_table.lines.push_back(m_text.lineOf(index - pending));
            checkWidth(index, row, width);
            add(row, m_text.lineOf(index));
        }
        return m_text.rowCount();
    }

    /// The commonest number of fields in the first rows of a block.
    std::size_t usualWidth(std::size_t start) const
    {
        constexpr std::size_t rowsAsked = 20;
        std::map<std::size_t, int, std::greater<>> counts;
        for (std::size_t index = start; index < std::min(start + rowsAsked, m_text.rowCount()); ++index) {
            if (const Row row = rowAt(index); row.kind == RowKind::Numbers)
                ++counts[row.fields.size()];
        }
        const auto usual = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
        return usual == counts.end() ? 1 : usual->first;
    }

    void checkWidth(std::size_t index, const Row& row, std::size_t usual) const
    {
        const std::size_t named = m_header.columns.size();
        // What follows an empty cell or a word is a remark beside the table.
        std::size_t fields = std::min(named, row.cells.size());
        while (fields < row.cells.size() && row.cells[fields].isNumber())
            ++fields;
        // Whole numbers that outnumber the names are the halves of numbers with decimal commas.
        const bool isCutAtCommas =
            m_text.separator() == ',' && m_text.textOf(index).find('.') == std::string_view::npos;
        if (named > 0 && fields > named && (isCutAtCommas || (m_text.separator() == ',' && fields > usual))) {
            throw InputError(TableText::tr("row %1").arg(m_text.lineOf(index)),
                             TableReader::tr("The row has %1 cells and the header has %2. If numbers have decimal "
                                             "commas, part the cells with semicolons.")
                                 .arg(fields)
                                 .arg(named));
        }
    }

    void add(const Row& row, int line)
    {
        while (m_builders.size() < row.fields.size()) {
            const std::size_t index = m_builders.size();
            TableColumn column = index < m_header.columns.size() ? m_header.columns[index] : TableColumn();
            column.number = m_columnsBefore + static_cast<int>(index) + 1;
            column.firstRow = m_firstRow;
            m_builders.emplace_back(std::move(column));
        }
        for (std::size_t column = 0; column < row.fields.size(); ++column) {
            if (!isTextColumn(column))
                m_builders[column].add(m_table.lines.size(), line, row.fields[column], row.cells[column]);
        }
        if (const auto first = std::ranges::find_if(row.cells, &TableCell::isNumber); first != row.cells.end())
            m_lastLeadingNumber = first->value;
        m_table.lines.push_back(line);
        if (std::ssize(m_table.lines) > maxMeasuredPoints)
            TableText::refuseRowCount();
        // A column holds a place for each of its gaps, so a few bytes in a late row can ask for much memory.
        constexpr std::size_t maxCells = 50'000'000;
        if (m_table.lines.size() * m_builders.size() > maxCells)
            throw InputError(TableReader::tr("The table has more than %1 cells, which is the limit.").arg(maxCells));
    }

    bool repeatsHeader(const TableHeader& header) const
    {
        return !m_header.columns.empty() && header.columns.front().aliases == m_header.columns.front().aliases;
    }

    /// A header that is repeated on each page begins no new run: the first column goes on growing.
    bool continuesRun(std::size_t start) const
    {
        const Row row = rowAt(start);
        const auto first = std::ranges::find_if(row.cells, &TableCell::isNumber);
        return first != row.cells.end() && first->value > m_lastLeadingNumber;
    }

    void startRun(TableHeader header)
    {
        m_header = std::move(header);
        m_firstRow = m_table.lines.size();
        if (++m_runs == 1)
            return;
        if (m_columnsBefore > static_cast<int>(TableText::maxColumns))
            throw InputError(TableReader::tr("The table holds too many runs."));
        const QString prefix = TableReader::tr("Run %1").arg(m_runs) + QStringLiteral(": ");
        for (TableColumn& column : m_header.columns) {
            column.header.prepend(prefix);
            column.name.prepend(prefix);
        }
    }

    void finishRun()
    {
        for (ColumnBuilder& builder : m_builders) {
            if (TableColumn column = builder.finish(); !column.values.empty())
                m_table.columns.push_back(std::move(column));
        }
        m_columnsBefore += static_cast<int>(m_builders.size());
        m_builders.clear();
    }

    /// Between rows of numbers, only comments may stand.
    void refuseWords(std::size_t first, std::size_t end) const
    {
        for (std::size_t index = first; index < end; ++index) {
            const Row row = rowAt(index);
            if (row.kind != RowKind::Words || m_text.textOf(index).starts_with('#'))
                continue;
            const auto text = std::ranges::find_if(row.cells, &TableCell::isText) - row.cells.begin();
            throw InputError(
                TableText::tr("row %1").arg(m_text.lineOf(index)),
                TableReader::tr("“%1” is not a number.").arg(quotedCell(row.fields[static_cast<std::size_t>(text)])));
        }
    }

    void noteLeftOut(std::size_t first, std::size_t end, RowKind kind = RowKind::Words)
    {
        for (std::size_t index = first; index < end; ++index) {
            if (rowAt(index).kind == kind) {
                m_table.notes.append(
                    TableReader::tr("Row %1 is not part of the table, and was left out.").arg(m_text.lineOf(index)));
                return;
            }
        }
    }

    const TableText& m_text;
    std::vector<int> m_numberCounts = std::vector<int>(TableText::maxColumns);
    std::vector<int> m_excessOfTexts = std::vector<int>(TableText::maxColumns);
    DataTable m_table;
    TableHeader m_header;
    std::vector<ColumnBuilder> m_builders;
    std::size_t m_firstRow = 0;
    int m_columnsBefore = 0;
    int m_runs = 0;
    double m_lastLeadingNumber = 0;
};

} // namespace

DataTable TableReader::read(const QByteArray& bytes)
{
    const TableText text(decoded(bytes));
    DataTable table = BlockReader(text).read();
    if (table.columns.empty())
        throw InputError(tr("No table of numbers was found."));
    return table;
}

std::vector<QStringList> TableReader::cellsOf(const QByteArray& text)
{
    return BlockReader(TableText(decoded(text))).cells();
}

QByteArray TableReader::textOf(const std::vector<QStringList>& cells)
{
    QByteArray text;
    for (const QStringList& row : cells) {
        for (const QString& cell : row)
            text += TableText::quoted(cell.toUtf8()) + '\t';
        // A lone cell keeps its tab, so that a comma or a space in it is not taken for the separator.
        text.chop(row.size() > 1 ? 1 : 0);
        text += '\n';
    }
    return text;
}

QByteArray TableReader::decoded(const QByteArray& bytes)
{
    checkSize(bytes.size());
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw InputError(
            tr("This is a workbook or an archive. Save or unpack the table as CSV, or copy its cells and paste them."));
    QByteArray text = decodeText(bytes).utf8;
    if (text.startsWith("<?xml"))
        throw InputError(
            tr("This is a program's own file. Export its data as text or CSV, or copy its cells and paste them."));
    // Old programs mark the end of a file with Ctrl+Z, and some pad it with zeros.
    while (text.endsWith('\x1A') || text.endsWith('\0'))
        text.chop(1);
    const auto isControl = [](char character) { return character >= '\0' && character < '\t'; };
    if (const auto control = std::ranges::find_if(std::as_const(text), isControl); control != text.cend()) {
        throw InputError(TableText::tr("row %1").arg(std::count(text.cbegin(), control, '\n') + 1),
                         tr("This is not text. Save the table as CSV in UTF-8."));
    }
    return text;
}

void TableReader::checkSize(qint64 bytes)
{
    if (bytes > maxBytes)
        throw InputError(tr("The table is too large; the limit is %1 MB.").arg(maxBytes / 1'000'000));
}

QByteArray TableReader::load(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw InputError(tr("That is a folder, not a table."));
    if (!file.exists())
        throw InputError(tr("There is no such file."));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(tr("The file cannot be read: %1").arg(file.errorString()));
    checkSize(file.size());
    // A pipe has no size, so it is read only until it is too long.
    const QByteArray bytes = file.isSequential() || file.size() == 0 ? file.read(maxBytes + 1) : file.readAll();
    checkSize(bytes.size());
    return bytes;
}

bool TableReader::isTableFile(const QString& path)
{
    const QFileInfo info(path);
    const QString suffix = info.suffix().toLower();
    QFile file(path);
    if (!info.isFile() || QStringList{"carom", "json", "png", "svg", "pdf", "jpg", "jpeg"}.contains(suffix)
        || !file.open(QIODevice::ReadOnly))
        return false;
    constexpr qint64 enough = 256;
    const QByteArray start = file.read(enough);
    const QByteArray text = decodeText(start, u'{').utf8.trimmed();
    return !start.startsWith("\x89PNG") && !text.isEmpty() && !text.startsWith('{');
}

} // namespace carom
