#include "physics/model/measurements/CellFormat.h"
#include "physics/model/measurements/SheetWriter.h"
#include "physics/model/text/Decoding.h"

#include <QtEndian>

#include <bit>

// The records are those of Microsoft's [MS-XLS]. FreeXL, the library that Debian and conda-forge both have, is not
// used: version 1.0.6 gives no values for formulas, cuts times to whole seconds, and crashes on some damaged files.

namespace carom {

namespace {

enum class BiffRecord : quint16 {
    Formula = 0x006,
    EndOfFile = 0x00A,
    Date1904 = 0x022,
    FilePass = 0x02F,
    Continue = 0x03C,
    BoundSheet = 0x085,
    MulRk = 0x0BD,
    RichLabel = 0x0D6,
    Xf = 0x0E0,
    MergeCells = 0x0E5,
    SharedStrings = 0x0FC,
    SharedLabel = 0x0FD,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    String = 0x207,
    Rk = 0x27E,
    Format = 0x41E,
    BeginOfFile = 0x809,
};

/// Records of a type, a length and fields. A long record goes on in Continue records. Every read is checked.
class BiffStream {
public:
    BiffStream(QByteArrayView bytes, qint64 start)
        : m_bytes(bytes)
        , m_end(start)
    {
    }

    BiffRecord next()
    {
        constexpr qint64 headerSize = 4;
        m_at = m_end + headerSize;
        if (m_at > m_bytes.size())
            Workbook::refuseDamaged();
        const char* header = m_bytes.data() + m_end;
        m_end = m_at + qFromLittleEndian<quint16>(header + 2);
        if (m_end > m_bytes.size())
            Workbook::refuseDamaged();
        return static_cast<BiffRecord>(qFromLittleEndian<quint16>(header));
    }

    qint64 end() const { return m_end; }
    qint64 remaining() const { return m_end - m_at; }
    bool hasMore() const { return remaining() > 0 || m_bytes.sliced(m_end).startsWith(QByteArrayView("\x3C\0", 2)); }

    template <typename Unsigned>
    Unsigned read()
    {
        quint64 value = 0;
        for (std::size_t byte = 0; byte < sizeof(Unsigned); ++byte) {
            while (remaining() == 0) {
                if (next() != BiffRecord::Continue)
                    Workbook::refuseDamaged();
            }
            value |= static_cast<quint64>(static_cast<quint8>(m_bytes[m_at++])) << (8 * byte);
        }
        return static_cast<Unsigned>(value);
    }

    void skip(qint64 bytes)
    {
        for (; bytes > 0; --bytes)
            read<quint8>();
    }

    QString readUnicode(int length)
    {
        constexpr quint8 isWide = 1;
        constexpr quint8 hasPhonetics = 4;
        constexpr quint8 hasRuns = 8;
        // Some programs write no flags for an empty text at the end of a record.
        quint8 flags = length > 0 || hasMore() ? read<quint8>() : 0;
        const qint64 runs = (flags & hasRuns) != 0 ? read<quint16>() : 0;
        const qint64 phonetics = (flags & hasPhonetics) != 0 ? read<quint32>() : 0;
        QString text;
        while (text.size() < length) {
            // Where a text goes on in the next record, its characters may change their width.
            if (remaining() == 0)
                flags = read<quint8>();
            text += QChar((flags & isWide) != 0 ? read<quint16>() : static_cast<quint16>(read<quint8>()));
        }
        skip(4 * runs + phonetics);
        return text;
    }

private:
    QByteArrayView m_bytes;
    qint64 m_at = 0;
    qint64 m_end;
};

class XlsReader {
public:
    XlsReader(QByteArrayView bytes, Workbook& workbook)
        : m_bytes(bytes)
        , m_workbook(workbook)
    {
    }

    void read()
    {
        readGlobals();
        for (const Sheet& sheet : m_sheets)
            m_workbook.add({sheet.name, readSheet(sheet.start)}, sheet.isHidden);
    }

private:
    struct Sheet {
        QString name;
        qint64 start = 0;
        bool isHidden = false;
    };

    struct Cell {
        quint16 row = 0;
        quint16 column = 0;
    };

    void readGlobals()
    {
        BiffStream stream(m_bytes, 0);
        if (stream.next() != BiffRecord::BeginOfFile)
            Workbook::refuseDamaged();
        constexpr quint16 excel97 = 0x600;
        m_hasUnicode = stream.read<quint16>() >= excel97;
        for (BiffRecord record = stream.next(); record != BiffRecord::EndOfFile; record = stream.next()) {
            if (record == BiffRecord::FilePass) {
                Workbook::refuseEncrypted();
            } else if (record == BiffRecord::Date1904 && stream.read<quint16>() != 0) {
                m_styles.countDatesFrom1904();
            } else if (record == BiffRecord::Format) {
                const int format = stream.read<quint16>();
                m_styles.addCode(format, m_hasUnicode ? readString<quint16>(stream) : readString<quint8>(stream));
            } else if (record == BiffRecord::Xf) {
                stream.skip(2);
                m_styles.addStyle(stream.read<quint16>());
            } else if (record == BiffRecord::BoundSheet) {
                const qint64 start = stream.read<quint32>();
                const bool isHidden = (stream.read<quint8>() & 3) != 0;
                if (const bool isWorksheet = stream.read<quint8>() == 0; isWorksheet)
                    m_sheets.push_back({readString<quint8>(stream), start, isHidden});
            } else if (record == BiffRecord::SharedStrings) {
                stream.skip(4);
                for (quint32 count = stream.read<quint32>(); count > 0 && stream.hasMore(); --count)
                    m_strings.append(readString<quint16>(stream).toUtf8());
            }
        }
    }

    template <typename Length>
    QString readString(BiffStream& stream) const
    {
        const int length = stream.read<Length>();
        if (m_hasUnicode)
            return stream.readUnicode(length);
        QByteArray bytes(length, Qt::Uninitialized);
        for (char& byte : bytes)
            byte = static_cast<char>(stream.read<quint8>());
        return QString::fromUtf8(decodeText(bytes).utf8);
    }

    QByteArray readSheet(qint64 start) const
    {
        BiffStream stream(m_bytes, start);
        if (stream.next() != BiffRecord::BeginOfFile)
            Workbook::refuseDamaged();
        SheetWriter sheet(m_workbook);
        Cell cell;
        // A chart on the sheet has its own beginning and end, and a copy of its numbers between them.
        for (int depth = 1; depth > 0;) {
            const BiffRecord record = stream.next();
            depth += (record == BiffRecord::BeginOfFile ? 1 : 0) - (record == BiffRecord::EndOfFile ? 1 : 0);
            if (depth == 1)
                readRecord(record, stream, cell, sheet);
        }
        m_workbook.countUnpacked(stream.end() - start);
        return sheet.finish();
    }

    /// `cell` outlasts the call, because a formula's text follows in a record of its own.
    void readRecord(BiffRecord record, BiffStream& stream, Cell& cell, SheetWriter& sheet) const
    {
        const auto readPlace = [&] { cell = {stream.read<quint16>(), stream.read<quint16>()}; };
        const auto readPlaceAndStyle = [&] {
            readPlace();
            return stream.read<quint16>();
        };
        const auto set = [&](const QByteArray& text) { sheet.set(cell.row, cell.column, text); };
        if (record == BiffRecord::Number) {
            const int style = readPlaceAndStyle();
            set(m_styles.textOf(std::bit_cast<double>(stream.read<quint64>()), style));
        } else if (record == BiffRecord::Rk || record == BiffRecord::MulRk) {
            constexpr qint64 styledNumberSize = 6;
            for (readPlace(); stream.remaining() >= styledNumberSize; ++cell.column) {
                const int style = stream.read<quint16>();
                set(m_styles.textOf(unpackedNumber(stream.read<quint32>()), style));
            }
        } else if (record == BiffRecord::SharedLabel) {
            readPlaceAndStyle();
            const qint64 index = stream.read<quint32>();
            if (index >= m_strings.size())
                Workbook::refuseDamaged();
            set(m_strings[index]);
        } else if (record == BiffRecord::Label || record == BiffRecord::RichLabel) {
            readPlaceAndStyle();
            set(readString<quint16>(stream).toUtf8());
        } else if (record == BiffRecord::BoolErr) {
            readPlaceAndStyle();
            const quint8 code = stream.read<quint8>();
            set(truthOrError(code, stream.read<quint8>() != 0));
        } else if (record == BiffRecord::Formula) {
            const int style = readPlaceAndStyle();
            set(formulaValue(stream.read<quint64>(), style));
        } else if (record == BiffRecord::String) {
            set(readString<quint16>(stream).toUtf8());
        } else if (record == BiffRecord::MergeCells) {
            constexpr qint64 rangeSize = 8;
            for (stream.skip(2); stream.remaining() >= rangeSize; stream.skip(2)) {
                const int firstRow = stream.read<quint16>();
                const int lastRow = stream.read<quint16>();
                sheet.mergeDown(firstRow, stream.read<quint16>(), lastRow);
            }
        }
    }

    /// An RK number is a whole number of 30 bits or the upper 30 bits of a double, and may count in hundredths.
    static double unpackedNumber(quint32 bits)
    {
        const double value = (bits & 2U) != 0 ? static_cast<qint32>(bits) >> 2
                                              : std::bit_cast<double>(static_cast<quint64>(bits & ~3U) << 32);
        return (bits & 1U) != 0 ? value / 100 : value;
    }

    static QByteArray truthOrError(quint8 code, bool isError)
    {
        static const std::map<int, QByteArray> errors = {{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"},
                                                         {0x17, "#REF!"},  {0x1D, "#NAME?"},  {0x24, "#NUM!"}};
        if (!isError)
            return code != 0 ? "TRUE" : "FALSE";
        return errors.contains(code) ? errors.at(code) : QByteArray("#N/A");
    }

    /// A value that is no number has ones in its upper 16 bits, its kind in the first byte, and its code in the third.
    QByteArray formulaValue(quint64 bits, int style) const
    {
        constexpr quint8 truth = 1;
        constexpr quint8 error = 2;
        if (bits >> 48 != 0xFFFF)
            return m_styles.textOf(std::bit_cast<double>(bits), style);
        const quint8 kind = static_cast<quint8>(bits);
        return kind == truth || kind == error ? truthOrError(static_cast<quint8>(bits >> 16), kind == error)
                                              : QByteArray();
    }

    QByteArrayView m_bytes;
    Workbook& m_workbook;
    std::vector<Sheet> m_sheets;
    QList<QByteArray> m_strings;
    CellStyles m_styles;
    bool m_hasUnicode = true;
};

} // namespace

void readXls(const QByteArray& stream, Workbook& workbook)
{
    XlsReader(stream, workbook).read();
}

} // namespace carom
