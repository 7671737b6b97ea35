#include "physics/model/measurements/Workbook.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/XmlWalker.h"
#include "physics/model/text/Errors.h"

namespace carom {

ByteStream streamOf(const QByteArray& bytes)
{
    constexpr qsizetype pieceSize = 1 << 16;
    return
        [bytes, done = qsizetype()]() mutable { return bytes.mid(std::exchange(done, done + pieceSize), pieceSize); };
}

void Workbook::add(TableSheet sheet, bool isHidden)
{
    if (QByteArrayView(sheet.text).trimmed().isEmpty())
        return;
    constexpr qsizetype maxNameLength = 100;
    sheet.name = sheet.name.left(maxNameLength).simplified();
    if (!m_entry.isEmpty())
        sheet.name = sheet.name.isEmpty() ? m_entry : m_entry + QStringLiteral(": ") + sheet.name;
    (isHidden ? m_hidden : m_visible).push_back(std::move(sheet));
    checkSheetCount(m_visible.size() + m_hidden.size());
}

void Workbook::checkSheetCount(std::size_t count)
{
    // Each sheet is tried as each experiment, and is offered in a list.
    constexpr std::size_t maxSheets = 1000;
    if (count > maxSheets)
        throw InputError(tr("The file holds more than %1 tables, which is the limit.").arg(maxSheets));
}

std::vector<TableSheet> Workbook::sheets() const
{
    if (isEmpty())
        throw InputError(tr("The file holds no table."));
    std::vector<TableSheet> all = m_visible;
    all.insert(all.end(), m_hidden.begin(), m_hidden.end());
    return all;
}

void Workbook::walkLater(std::function<ByteStream()> open, std::function<void(XmlWalker&)> takeElement,
                         std::function<void()> atEnd)
{
    m_walks.push_back({std::move(open), std::move(takeElement), std::move(atEnd)});
    checkSheetCount(m_walks.size());
}

void Workbook::takeStep()
{
    constexpr int elementsInAStep = 2000;
    Walk& walk = m_walks.front();
    if (!walk.xml)
        walk.xml = std::make_shared<XmlWalker>(walk.open());
    for (int element = 0; element < elementsInAStep; ++element) {
        if (!walk.xml->nextInside()) {
            if (walk.atEnd)
                walk.atEnd();
            m_walks.pop_front();
            return;
        }
        walk.takeElement(*walk.xml);
    }
}

void Workbook::count(qint64& total, qint64 bytes)
{
    total += bytes;
    if (total > TableReader::maxBytes) {
        throw InputError(tr("The file is too large when it is unpacked; the limit is %1 MB. Save only the sheet that "
                            "you need, as CSV.")
                             .arg(TableReader::maxBytes / 1'000'000));
    }
}

void Workbook::refuseCutOff()
{
    throw InputError(tr("The file is cut off: its end is missing. Copy or download it again."));
}

void Workbook::refuseDamaged()
{
    throw InputError(tr("The file is damaged. Save or export it again."));
}

void Workbook::refuseEncrypted()
{
    throw InputError(tr("The file is encrypted. Open it in the program that made it, and save it without a password."));
}

} // namespace carom
