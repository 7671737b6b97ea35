#pragma once

#include <QByteArrayList>
#include <QtEndian>

#include <array>
#include <vector>

/// Writes workbooks byte by byte, so that a test can make what no spreadsheet would.
namespace carom::workbooks {

using Parts = std::vector<std::pair<QByteArray, QByteArray>>;

template <typename... Numbers>
QByteArray packed(Numbers... numbers)
{
    QByteArray bytes;
    const auto add = [&bytes](auto number) {
        bytes.resize(bytes.size() + static_cast<qsizetype>(sizeof number));
        qToLittleEndian(number, bytes.end() - sizeof number);
    };
    (add(numbers), ...);
    return bytes;
}

template <typename... Numbers>
QByteArray shorts(Numbers... numbers)
{
    return packed(static_cast<quint16>(numbers)...);
}

template <typename... Numbers>
QByteArray longs(Numbers... numbers)
{
    return packed(static_cast<quint32>(numbers)...);
}

inline quint32 checksumOf(const QByteArray& bytes)
{
    static const std::array<quint32, 256> table = [] {
        std::array<quint32, 256> sums{};
        for (quint32 byte = 0; byte < sums.size(); ++byte) {
            sums[byte] = byte;
            for (int bit = 0; bit < 8; ++bit)
                sums[byte] = (sums[byte] >> 1) ^ ((sums[byte] & 1U) != 0 ? 0xEDB88320U : 0);
        }
        return sums;
    }();
    const quint32* sums = table.data();
    quint32 sum = ~0U;
    for (const char byte : bytes)
        sum = (sum >> 8) ^ sums[(sum ^ static_cast<quint8>(byte)) & 0xFFU];
    return ~sum;
}

inline QByteArray zipped(const Parts& parts, bool claimsEncryption = false)
{
    QByteArray archive;
    QByteArray directory;
    for (const auto& [name, bytes] : parts) {
        // Qt puts a length and zlib's header before the deflated bytes, and a checksum after them.
        const QByteArray deflated = bytes.isEmpty() ? bytes : qCompress(bytes, 1).mid(6).chopped(4);
        const QByteArray fields = shorts(20, claimsEncryption ? 1 : 0, bytes.isEmpty() ? 0 : 8, 0, 33)
                                  + longs(checksumOf(bytes), deflated.size(), bytes.size()) + shorts(name.size(), 0);
        directory += "PK\x01\x02" + shorts(20) + fields + shorts(0, 0, 0) + longs(0, archive.size()) + name;
        archive += "PK\x03\x04" + fields + name + deflated;
    }
    return archive + directory + "PK\x05\x06" + shorts(0, 0, parts.size(), parts.size())
           + longs(directory.size(), archive.size()) + shorts(0);
}

/// The parts of an .xlsx with one sheet, which is the last of them.
inline Parts xlsxParts(const QByteArray& rows, const QByteArray& strings = {}, const QByteArray& styles = {},
                       const QByteArray& afterRows = {})
{
    const auto link = [](const QByteArray& type, const QByteArray& target) {
        return "<Relationship Id='" + type + "' Target='" + target
               + "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + type + "'/>";
    };
    return {{"_rels/.rels", "<Relationships>" + link("officeDocument", "xl/workbook.xml") + "</Relationships>"},
            {"xl/_rels/workbook.xml.rels", "<Relationships>" + link("worksheet", "/xl/sheet.xml")
                                               + link("sharedStrings", "strings.xml")
                                               + link("styles", "../xl/styles.xml") + "</Relationships>"},
            {"xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='Data' r:id='worksheet'/></sheets>"
                                "<calcPr fullCalcOnLoad='1'/></workbook>"},
            {"xl/strings.xml", "<sst>" + strings + "</sst>"},
            {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"},
            {"xl/sheet.xml", "<worksheet><sheetData>" + rows + "</sheetData>" + afterRows + "</worksheet>"}};
}

} // namespace carom::workbooks
