#pragma once

#include "physics/model/measurements/TableSource.h"

#include <QCoreApplication>

#include <deque>

namespace carom {

class XmlWalker;
class ZipArchive;

/// Gives the next piece of a file, and an empty one at its end.
using ByteStream = std::function<QByteArray()>;
ByteStream streamOf(const QByteArray& bytes);

/// The sheets that the reader of a format has found so far, and the limits that hold for all formats.
class Workbook {
    Q_DECLARE_TR_FUNCTIONS(Workbook)

public:
    /// An empty sheet is left out.
    void add(TableSheet sheet, bool isHidden = false);
    /// The visible ones come first. Throws an InputError if there is none.
    std::vector<TableSheet> sheets() const;
    bool isEmpty() const { return m_visible.empty() && m_hidden.empty(); }

    /// A sheet may have millions of elements, so a reader leaves them to later steps. These give each element to
    /// `takeElement`, which may move the walker on, and then call `atEnd`.
    void walkLater(std::function<ByteStream()> open, std::function<void(XmlWalker&)> takeElement,
                   std::function<void()> atEnd = {});
    bool hasStepsLeft() const { return !m_walks.empty(); }
    void takeStep();

    /// Names the file of an archive that the next sheets come from.
    void setEntry(const QString& name) { m_entry = name; }

    /// A small file can unpack to gigabytes, and one cell can be repeated as often. So the bytes that are read and
    /// the bytes of text that are made from them are each counted, and an InputError is thrown at the limit.
    void countUnpacked(qint64 bytes) { count(m_unpacked, bytes); }
    void countWritten(qint64 bytes) { count(m_written, bytes); }

    [[noreturn]] static void refuseCutOff();
    [[noreturn]] static void refuseDamaged();
    [[noreturn]] static void refuseEncrypted();

private:
    struct Walk {
        std::function<ByteStream()> open;
        std::function<void(XmlWalker&)> takeElement;
        std::function<void()> atEnd;
        std::shared_ptr<XmlWalker> xml = {};
    };

    static void checkSheetCount(std::size_t count);
    static void count(qint64& total, qint64 bytes);

    std::vector<TableSheet> m_visible;
    std::vector<TableSheet> m_hidden;
    std::deque<Walk> m_walks;
    QString m_entry;
    qint64 m_unpacked = 0;
    qint64 m_written = 0;
};

// Each format's reader is in a source file of its own.

/// Office Open XML (ECMA-376), transitional or strict, whose main part is at `path`.
void readXlsx(const ZipArchive& archive, const QString& path, Workbook& workbook);
/// The main part of an Office Open XML file; empty if the archive is none.
QString mainOfficePart(const ZipArchive& archive);
/// The stream of Excel 5 to 2003 (BIFF5 and BIFF8).
void readXls(const QByteArray& stream, Workbook& workbook);
/// OpenDocument: the content.xml of an .ods, or the whole of an .fods.
void readOds(const ByteStream& xml, Workbook& workbook);
/// The XML of Excel 2003.
void readSpreadsheetMl(const QByteArray& xml, Workbook& workbook);
void readHtmlTables(const QByteArray& utf8, Workbook& workbook);

} // namespace carom
