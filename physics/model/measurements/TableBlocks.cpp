#include "physics/model/measurements/TableBlocks.h"

#include "physics/model/measurements/ColumnBuilder.h"
#include "physics/model/measurements/TableHeader.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/TableRows.h"
#include "physics/model/measurements/TurnedTable.h"
#include "physics/model/scenario/Measurements.h"
#include "physics/model/text/Errors.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace carom {

namespace {

QString leftOutNote(int line, bool isColumn)
{
    return (isColumn ? TableReader::tr("Column %1 is not part of the table, and was left out.")
                     : TableReader::tr("Row %1 is not part of the table, and was left out."))
        .arg(line);
}

/// Finds the blocks of numbers in a text. There are several where runs stand below each other, each under its header.
class BlockReader {
public:
    /// `turnedFrom` is the line of the file that became the first column, if the table was turned.
    explicit BlockReader(const TableText& text, std::optional<int> turnedFrom = {})
        : m_text(text)
        , m_rows(text)
        , m_isTurned(turnedFrom.has_value())
        , m_columnsBefore(turnedFrom.value_or(1) - 1)
    {
    }

    /// Reads a header or some rows, and gives the table after the last of them.
    std::optional<DataTable> step(double& progress)
    {
        if (m_block) {
            readRows(*m_block);
            progress = static_cast<double>(m_row) / static_cast<double>(m_text.rowCount());
            return std::nullopt;
        }
        if (m_row < m_text.rowCount()) {
            const std::size_t start = m_row == 0 ? startOfTable() : firstSeries(m_row, 1);
            if (start < m_text.rowCount() && (m_row == 0 || !isFooter(m_row, start))) {
                beginBlock(m_row, start);
                return std::nullopt;
            }
            noteLeftOut(m_row, m_text.rowCount());
        }
        finishRun();
        return std::move(m_table);
    }

    std::vector<QStringList> cells() const
    {
        const std::size_t start = firstSeries(m_rows.afterSettings(), 3);
        const std::size_t width = usualWidth(start);
        const std::size_t named = TableHeader::read(m_text, 0, start, width).columns.size();
        std::vector<QStringList> lines;
        for (std::size_t index = 0; index < m_text.rowCount(); ++index) {
            lines.resize(static_cast<std::size_t>(m_text.lineOf(index)));
            const TableRow row = m_rows.at(index);
            QStringList& cells = lines.back();
            if (row.kind == RowKind::Words && index > start && m_text.textOf(index).starts_with("# ")) {
                cells.append(toQString(m_text.textOf(index)));
            } else if (row.kind == RowKind::Words
                       && (index < start || std::ranges::none_of(row.cells, &TableCell::isNumber))) {
                cells = TableHeader::namesInRow(m_text, index, static_cast<qsizetype>(width));
            } else {
                if (row.kind != RowKind::Words && index >= start)
                    checkWidth(index, row, width, named);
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
    using RowKind = TableRow::Kind;

    struct OpenBlock {
        std::size_t width = 0;
        /// Rows of separators alone count only between rows of numbers, where they stand for frames that were lost.
        std::size_t pending = 0;
        bool hasMeansWithin = false;
    };

    /// The first row of the first series of `wanted` rows of numbers, or else of the longest series.
    std::size_t firstSeries(std::size_t from, int wanted) const
    {
        std::size_t best = m_text.rowCount();
        int bestLength = 0;
        std::size_t start = from;
        std::size_t width = 0; // Of the series' first row, and zero between series.
        int length = 0;
        for (std::size_t index = from; index < m_text.rowCount() && bestLength < wanted; ++index) {
            const TableRow row = m_rows.at(index);
            // A lone word among rows of several numbers is no header, and a date above the table is no flawed row of
            // it.
            const bool endsSeries =
                row.kind == RowKind::Words && (row.fields.size() > 1 || width < 2) && !m_rows.isOnlyRemark(row);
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
        const std::size_t start = firstSeries(m_rows.afterSettings(), 3);
        for (std::size_t index = 0; index + 1 < start && start < m_text.rowCount(); ++index) {
            if (m_text.textOf(index) == m_text.textOf(start - 1) && m_rows.at(index).kind == RowKind::Words)
                return firstSeries(index, 1);
        }
        // A first row with a word in place of its first number must not pass for the header that stands above it.
        if (start >= 2 && start < m_text.rowCount()) {
            const TableRow above = m_rows.at(start - 2);
            const TableRow last = m_rows.at(start - 1);
            static const QRegularExpression spoiltNumber(QStringLiteral(R"(^\S{0,10} ?\d*[.,]\d+\S?$)"));
            const bool hasNumber =
                std::ranges::any_of(last.cells, &TableCell::isNumber)
                || (last.fields.size() == 1 && toQString(last.fields.front()).contains(spoiltNumber));
            if (above.fields.size() == last.fields.size() && std::ranges::all_of(above.cells, &TableCell::isText)
                && hasNumber && !m_rows.numbersRepeats(last, start - 1))
                refuseWords(start - 1, start);
        }
        return start;
    }

    /// Whether the rows from `first` on are what somebody has worked out under the table. Their numbers begin at
    /// `start`.
    bool isFooter(std::size_t first, std::size_t start) const
    {
        constexpr std::size_t maxRows = 40;
        if (m_text.rowCount() - first > maxRows
            || repeatsHeader(TableHeader::read(m_text, first, start, usualWidth(start))))
            return false;
        const TableRow row = m_rows.at(first);
        const bool standsApart =
            m_text.lineOf(first) > m_text.lineOf(first - 1) + 1 || m_rows.at(first - 1).fields.empty();
        // After a lone word, rows as wide as the table's are more of its measurements, and must not be lost.
        const bool goesOn =
            row.fields.size() == 1 && start == first + 1 && m_rows.at(start).fields.size() >= m_builders.size();
        return (standsApart && !goesOn) || m_rows.isSummary(row, first) || row.label().ends_with('=')
               || row.label().ends_with(':');
    }

    /// Whether the table goes on after the summary in the row `index`, as where each drop height has its mean.
    bool goesOnAfter(std::size_t index, std::size_t width) const
    {
        constexpr std::size_t maxRowsBetween = 6;
        for (std::size_t next = index + 1; next + 1 < std::min(m_text.rowCount(), index + maxRowsBetween); ++next) {
            const TableRow row = m_rows.at(next);
            if (row.kind == RowKind::Numbers)
                return row.fields.size() >= width;
            if (row.kind != RowKind::Empty && (row.numberCount() == 0 || !m_rows.isSummary(row, next)))
                break;
        }
        return false;
    }

    /// Reads the header in the rows from `first` to `start`, where the numbers begin.
    void beginBlock(std::size_t first, std::size_t start)
    {
        const std::size_t width = usualWidth(start);
        TableHeader header = TableHeader::read(m_text, first, start, width);
        if (m_builders.empty()) {
            m_table.title = header.title;
            m_table.statedRate = header.rate;
            noteLeftOut(first, start, RowKind::Numbers);
            startRun(std::move(header));
        } else if (!repeatsHeader(header)) {
            refuseWords(first, start);
        } else if (!continuesRun(start, header)) {
            finishRun();
            startRun(std::move(header));
        }
        m_row = start;
        m_block = OpenBlock{width};
    }

    void readRows(OpenBlock& block)
    {
        constexpr std::size_t cellsInAStep = 5000;
        for (const std::size_t end = m_row + 1 + cellsInAStep / block.width; m_row < end; ++m_row) {
            if (m_row == m_text.rowCount() || !readRow(block)) {
                m_block.reset();
                return;
            }
        }
    }

    /// Returns false if the row is no longer part of the block.
    bool readRow(OpenBlock& block)
    {
        const TableRow row = m_rows.at(m_row);
        if (row.fields.empty() || m_rows.isOnlyRemark(row)) {
            ++block.pending;
        } else if (row.kind == RowKind::Words) {
            if (row.numberCount() == 0 || !m_rows.isSummary(row, m_row) || !goesOnAfter(m_row, block.width))
                return false;
            if (!std::exchange(block.hasMeansWithin, true))
                noteMeansWithin(m_row);
            block.pending = 0;
        } else {
            for (; block.pending > 0; --block.pending)
                m_table.lines.push_back(m_text.lineOf(m_row - block.pending));
            checkWidth(m_row, row, block.width, m_header.columns.size());
            add(row, m_text.lineOf(m_row));
        }
        return true;
    }

    /// The commonest number of fields in the first rows of a block.
    std::size_t usualWidth(std::size_t start) const
    {
        constexpr std::size_t rowsAsked = 20;
        std::map<std::size_t, int, std::greater<>> counts;
        for (std::size_t index = start; index < std::min(start + rowsAsked, m_text.rowCount()); ++index) {
            if (const TableRow row = m_rows.at(index); row.kind == RowKind::Numbers)
                ++counts[row.fields.size()];
        }
        // A form that is being filled in has only the first cell of its later rows.
        if (counts.size() > 1 && m_rows.at(start).fields.size() > 1)
            counts.erase(1);
        const auto usual = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
        return usual == counts.end() ? 1 : usual->first;
    }

    void checkWidth(std::size_t index, const TableRow& row, std::size_t usual, std::size_t named) const
    {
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

    void add(const TableRow& row, int line)
    {
        while (m_builders.size() < row.fields.size()) {
            const std::size_t index = m_builders.size();
            TableColumn column = index < m_header.columns.size() ? m_header.columns[index] : TableColumn();
            column.number = m_columnsBefore + static_cast<int>(index) + 1;
            column.firstRow = m_firstRow;
            m_builders.emplace_back(std::move(column), m_isTurned);
        }
        for (std::size_t column = 0; column < row.fields.size(); ++column) {
            if (!m_rows.isTextColumn(column))
                m_builders[column].add(m_table.lines.size(), line, row.fields[column], row.cells[column]);
            else if (TableCell::isFormula(row.fields[column]) && !std::exchange(m_hasFormulas, true))
                m_table.notes.append(ColumnBuilder::causeOfText(row.fields[column]));
        }
        if (const auto first = std::ranges::find_if(row.cells, &TableCell::isNumber); first != row.cells.end()) {
            m_firstLeadingNumber = m_firstLeadingNumber.value_or(first->value);
            m_lastLeadingNumber = first->value;
        }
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
        return !header.columns.empty() && !m_header.columns.empty()
               && header.columns.front().aliases == m_header.columns.front().aliases;
    }

    /// A header that is repeated on each page begins no new run: the first column goes on growing.
    bool continuesRun(std::size_t start, const TableHeader& header) const
    {
        // A short table under a title of its own is that of another ball or another group.
        constexpr std::size_t minRowsOfAPage = 20;
        if (m_firstLeadingNumber > m_lastLeadingNumber
            || (!header.title.isEmpty() && header.title != m_header.title
                && m_table.lines.size() - m_firstRow < minRowsOfAPage))
            return false;
        const TableRow row = m_rows.at(start);
        const auto first = std::ranges::find_if(row.cells, &TableCell::isNumber);
        return first != row.cells.end() && first->value > m_lastLeadingNumber;
    }

    void startRun(TableHeader header)
    {
        m_header = std::move(header);
        m_firstRow = m_table.lines.size();
        m_firstLeadingNumber.reset();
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
        // A few numbers without a name, beyond a column that has none, belong to a remark beside the table.
        std::ptrdiff_t mostNumbers = 0;
        bool isBeside = false;
        for (ColumnBuilder& builder : m_builders) {
            TableColumn column = builder.finish();
            const std::ptrdiff_t numbers =
                std::ranges::count_if(column.values, [](double value) { return !std::isnan(value); });
            const bool hasName = TableCell::parse(column.header.toStdString()).isText();
            isBeside = numbers == 0 ? mostNumbers > 0 : isBeside && !hasName;
            mostNumbers = std::max(mostNumbers, numbers);
            if (numbers > 0 && (!isBeside || 2 * numbers > mostNumbers))
                m_table.columns.push_back(std::move(column));
        }
        m_columnsBefore += static_cast<int>(m_builders.size());
        m_builders.clear();
    }

    void noteMeansWithin(std::size_t index)
    {
        m_table.notes.append(
            TableReader::tr("The means between the rows, as in row %1, were left out.").arg(m_text.lineOf(index)));
    }

    QString placeOf(std::size_t index) const
    {
        return (m_isTurned ? TableReader::tr("column %1") : TableText::tr("row %1")).arg(m_text.lineOf(index));
    }

    /// Between rows of numbers, only comments may stand.
    void refuseWords(std::size_t first, std::size_t end) const
    {
        for (std::size_t index = first; index < end; ++index) {
            const TableRow row = m_rows.at(index);
            if (row.kind != RowKind::Words || std::ranges::none_of(row.cells, &TableCell::isText)
                || m_text.textOf(index).starts_with('#'))
                continue;
            const auto text = std::ranges::find_if(row.cells, &TableCell::isText) - row.cells.begin();
            throw InputError(placeOf(index), ColumnBuilder::causeOfText(row.fields[static_cast<std::size_t>(text)]));
        }
    }

    void noteLeftOut(std::size_t first, std::size_t end, RowKind kind = RowKind::Words)
    {
        std::size_t start = first;
        while (start < end && m_rows.at(start).kind != kind)
            ++start;
        if (start == end)
            return;
        while (m_rows.at(end - 1).kind == RowKind::Empty
               || (kind == RowKind::Numbers && m_rows.at(end - 1).kind != kind))
            --end;
        m_table.notes.append(start + 1 == end || m_isTurned
                                 ? leftOutNote(m_text.lineOf(start), m_isTurned)
                                 : TableReader::tr("Rows %1 to %2 are not part of the table, and were left out.")
                                       .arg(m_text.lineOf(start))
                                       .arg(m_text.lineOf(end - 1)));
    }

    const TableText& m_text;
    TableRows m_rows;
    bool m_isTurned;
    int m_columnsBefore;
    std::size_t m_row = 0; ///< The next to be read.
    std::optional<OpenBlock> m_block;
    DataTable m_table;
    TableHeader m_header;
    std::vector<ColumnBuilder> m_builders;
    std::size_t m_firstRow = 0;
    bool m_hasFormulas = false;
    int m_runs = 0;
    std::optional<double> m_firstLeadingNumber;
    double m_lastLeadingNumber = 0;
};

} // namespace

Job<DataTable> readingBlocks(const std::shared_ptr<const TableText>& text)
{
    const std::optional<TurnedTable> turned = TurnedTable::of(*text);
    const std::shared_ptr<const TableText> upright = turned ? std::make_shared<TableText>(turned->text) : text;
    const std::shared_ptr<BlockReader> reader =
        std::make_shared<BlockReader>(*upright, turned ? turned->firstLine : std::nullopt);
    // The reader refers to the upright text, so the job keeps that too.
    return [upright, reader, turned](double& progress) {
        std::optional<DataTable> table = reader->step(progress);
        if (!table || !turned)
            return table;
        table->notes.prepend(
            turned->firstLine
                ? TableReader::tr("The table has its names on the left, so its rows were read as columns.")
                : TableReader::tr("The table has names on the left and at the top, so it was read as one trial."));
        if (turned->lineLeftOut)
            table->notes.append(leftOutNote(*turned->lineLeftOut, false));
        return table;
    };
}

std::vector<QStringList> cellsOfBlocks(const TableText& text)
{
    std::vector<QStringList> lines = BlockReader(text).cells();
    // Where spaces part the cells of a table on its side, the words of each name belong together.
    if (text.separator() == ' ' && TurnedTable::of(text)) {
        for (std::size_t row = 0; row < text.rowCount(); ++row)
            lines[static_cast<std::size_t>(text.lineOf(row) - 1)] = TurnedTable::cellsOf(text, row);
    }
    return lines;
}

} // namespace carom
