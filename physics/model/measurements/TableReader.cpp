#include "physics/model/measurements/TableReader.h"

#include "physics/model/measurements/ColumnBuilder.h"
#include "physics/model/measurements/TableBlocks.h"
#include "physics/model/measurements/TableHeader.h"
#include "physics/model/text/Decoding.h"
#include "physics/model/text/Errors.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace carom {

Job<DataTable> TableReader::reading(const QByteArray& bytes)
{
    using SharedText = std::shared_ptr<const TableText>;
    const Job<QByteArray> decoding = [bytes](double& /*progress*/) { return decoded(bytes); };
    const Job<SharedText> findingRows = andThen<SharedText>(decoding, [](const QByteArray& text) -> Job<SharedText> {
        return [text](double& /*progress*/) { return std::make_shared<const TableText>(text); };
    });
    return andThen<DataTable>(findingRows, [](const SharedText& text) {
        return converted<DataTable>(readingBlocks(text), [text](DataTable table) {
            if (table.columns.empty())
                throw InputError(causeOfNoNumbers(*text));
            return table;
        });
    });
}

DataTable TableReader::read(const QByteArray& bytes)
{
    return finish(reading(bytes));
}

QString TableReader::causeOfNoNumbers(const TableText& text)
{
    bool hasHeader = false;
    std::size_t filledRows = 0;
    for (const std::size_t row : text.sample(0)) {
        const TableText::Fields fields = text.fields(row);
        if (const auto formula = std::ranges::find_if(fields, &TableCell::isFormula); formula != fields.end())
            return ColumnBuilder::causeOfText(*formula);
        filledRows += fields.empty() ? 0 : 1;
        hasHeader |= fields.size() > 1
                     || (!fields.empty() && !TableHeader::titleOf(toQString(fields.front())).unit.symbol.isEmpty());
    }
    constexpr std::size_t maxHeaderRows = 4;
    return hasHeader && filledRows <= maxHeaderRows ? tr("The table has a header, but no numbers under it yet.")
                                                    : tr("No table of numbers was found.");
}

std::vector<QStringList> TableReader::cellsOf(const QByteArray& text)
{
    return cellsOfBlocks(TableText(decoded(text)));
}

std::vector<QStringList> TableReader::cellsOrLinesOf(const QByteArray& text)
{
    try {
        return cellsOf(text);
    } catch (const InputError&) {
        std::vector<QStringList> lines;
        for (const QByteArray& line : text.split('\n'))
            lines.push_back({QString::fromUtf8(line.trimmed())});
        return lines;
    }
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
    QByteArray text = decodeText(bytes).utf8;
    // Old programs mark the end of a file with Ctrl+Z, and some pad it with zeros.
    while (text.endsWith('\x1A') || text.endsWith('\0'))
        text.chop(1);
    const auto isControl = [](char character) { return character >= '\0' && character < '\t'; };
    if (const auto control = std::ranges::find_if(std::as_const(text), isControl); control != text.cend()) {
        throw InputError(TableText::tr("row %1").arg(std::count(text.cbegin(), control, '\n') + 1),
                         tr("This is not text. Save the table as CSV in UTF-8, or as a workbook."));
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
    return !start.startsWith("\x89PNG") && !text.isEmpty() && (!text.startsWith('{') || text.startsWith("{\\rtf"));
}

} // namespace carom
