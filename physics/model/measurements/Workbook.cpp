#include "physics/model/measurements/Workbook.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Errors.h"

namespace carom {

void Workbook::add(TableSheet sheet, bool isHidden)
{
    if (QByteArrayView(sheet.text).trimmed().isEmpty())
        return;
    constexpr qsizetype maxNameLength = 100;
    sheet.name = sheet.name.left(maxNameLength).simplified();
    if (!m_entry.isEmpty())
        sheet.name = sheet.name.isEmpty() ? m_entry : m_entry + QStringLiteral(": ") + sheet.name;
    (isHidden ? m_hidden : m_visible).push_back(std::move(sheet));
    // Each sheet is tried as each experiment, and is offered in a list.
    constexpr std::size_t maxSheets = 1000;
    if (m_visible.size() + m_hidden.size() > maxSheets)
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
