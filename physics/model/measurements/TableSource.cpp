#include "physics/model/measurements/TableSource.h"

#include "physics/model/measurements/CompoundFile.h"
#include "physics/model/measurements/ForeignFile.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/measurements/ZipArchive.h"
#include "physics/model/text/Decoding.h"
#include "physics/model/text/Errors.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace carom {

namespace {

enum class FileForm { Text, Markup, Zip, Compound, Binary };

/// A file's name often misleads: many an .xls is a text or a web page.
FileForm fileFormOf(const QByteArray& bytes)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
        return FileForm::Zip;
    if (CompoundFile::isOne(bytes))
        return FileForm::Compound;
    constexpr qsizetype enough = 512;
    const QByteArray start = decodeText(bytes.left(enough), u'<').utf8;
    // A header may begin with a mean in angle brackets, as in <v>.
    static const QRegularExpression markup(
        QStringLiteral(
            R"(^\s*<([?!]|(html|head|body|meta|style|table|div|h1|object|svg|phyphox|(\w+:)?(workbook|document))\b))"),
        QRegularExpression::CaseInsensitiveOption);
    if (QString::fromUtf8(start).contains(markup))
        return FileForm::Markup;
    // Zeros at the end are only padding.
    const auto isBinary = [](char first, char second) { return first >= '\0' && first < '\t' && second != '\0'; };
    return std::ranges::adjacent_find(start, isBinary) == start.end() ? FileForm::Text : FileForm::Binary;
}

/// Finds out what a file is, and has its sheets read.
class SheetFinder {
public:
    SheetFinder(QByteArray bytes, QString name)
        : m_bytes(std::move(bytes))
        , m_name(std::move(name))
    {
    }

    std::optional<std::vector<TableSheet>> step()
    {
        if (!std::exchange(m_hasBegun, true))
            return begin();
        if (!m_workbook.hasStepsLeft() && m_entriesLeft.isEmpty()) {
            if (m_workbook.isEmpty())
                refuseByEntries();
            return m_workbook.sheets();
        }
        try {
            if (m_workbook.hasStepsLeft())
                m_workbook.takeStep();
            else
                readEntry(m_entriesLeft.takeFirst());
        } catch (const InputError& error) {
            throw InputError(m_entry, error.message());
        }
        return std::nullopt;
    }

private:
    /// A text is its own sheet. Any other file is left to further steps.
    std::optional<std::vector<TableSheet>> begin()
    {
        TableReader::checkSize(m_bytes.size());
        const FileForm form = fileFormOf(m_bytes);
        if (form == FileForm::Text || form == FileForm::Binary) {
            if (form == FileForm::Binary && !hasTableSuffix(m_name))
                ForeignFile::refuseByNames({m_name});
            ForeignFile::refuseByContent(m_bytes);
            return std::vector<TableSheet>{{{}, TableReader::decoded(m_bytes)}};
        }
        if (form != FileForm::Zip)
            readWorkbook(m_bytes, form, m_name);
        else if (const ZipArchive& archive = m_archive.emplace(m_bytes, m_workbook); !readZippedWorkbook(archive))
            listEntries(archive);
        return std::nullopt;
    }

    static bool hasTableSuffix(const QString& name)
    {
        return TableSource::suffixes().contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
    }

    [[noreturn]] static void refuseOwnFormat(const QString& name)
    {
        if (!hasTableSuffix(name))
            ForeignFile::refuseByNames({name});
        throw InputError(TableReader::tr(
            "This is a program's own file. Export its data as text or CSV, or copy its cells and paste them."));
    }

    void readWorkbook(const QByteArray& bytes, FileForm form, const QString& name)
    {
        if (form == FileForm::Compound ? !readCompoundFile(CompoundFile(bytes)) : !readMarkup(bytes))
            refuseOwnFormat(name);
    }

    bool readCompoundFile(const CompoundFile& file)
    {
        const QStringList names = file.names();
        if (names.contains(u"encryptedpackage"))
            Workbook::refuseEncrypted();
        for (const QString& name : {QStringLiteral("workbook"), QStringLiteral("book")}) {
            if (names.contains(name)) {
                readXls(file.stream(name), m_workbook);
                return true;
            }
        }
        ForeignFile::refuseByNames(names);
        return false;
    }

    bool readMarkup(const QByteArray& bytes)
    {
        const QByteArray text = decodeText(bytes, u'<').utf8;
        constexpr qsizetype roomForNamespaces = 8192;
        const QByteArray start = text.left(roomForNamespaces).toLower();
        if (start.contains("application/vnd.oasis.opendocument.spreadsheet")) {
            readOds(streamOf(bytes), m_workbook);
        } else if (start.contains("<html") || start.contains("<!doctype html")) {
            readHtmlTables(text, m_workbook);
        } else if (start.contains("urn:schemas-microsoft-com:office:spreadsheet")) {
            readSpreadsheetMl(bytes, m_workbook);
        } else {
            ForeignFile::refuseByContent(text);
            if (start.contains("<?xml") || !start.contains("<table"))
                return false;
            readHtmlTables(text, m_workbook);
        }
        return true;
    }

    /// Returns false if the archive is no document of an office suite.
    bool readZippedWorkbook(const ZipArchive& archive)
    {
        if (const QString part = mainOfficePart(archive); !part.isEmpty()) {
            ForeignFile::refuseByNames({part});
            readXlsx(archive, part, m_workbook);
            return true;
        }
        const QString manifest = QStringLiteral("META-INF/manifest.xml");
        const QString content = QStringLiteral("content.xml");
        const QString type = QStringLiteral("mimetype");
        if (archive.contains(manifest) && archive.unpack(manifest).contains("encryption-data"))
            Workbook::refuseEncrypted();
        if (!archive.contains(content))
            return false;
        if (archive.contains(type))
            ForeignFile::refuseByContent(archive.unpack(type));
        readOds(archive.open(content), m_workbook);
        return true;
    }

    void listEntries(const ZipArchive& archive)
    {
        if (!hasTableSuffix(m_name))
            ForeignFile::refuseByNames({m_name});
        // Systems and office suites leave such files of their own beside the user's.
        static const QRegularExpression litter(QStringLiteral(R"((^|/)(__MACOSX/|\.[^./]|~\$))"));
        m_entries = archive.names();
        m_entries.removeIf([](const QString& name) { return name.contains(litter); });
        std::stable_sort(m_entries.begin(), m_entries.end(), [](const QString& first, const QString& second) {
            return first.count(u'/') < second.count(u'/');
        });
        m_entriesLeft = m_entries;
        m_entriesLeft.removeIf(
            [](const QString& name) { return !hasTableSuffix(name) || name.endsWith(u".zip", Qt::CaseInsensitive); });
    }

    /// The name of a foreign entry is given too, so that the message can speak of it and not of the archive.
    void refuseByEntries() const
    {
        constexpr qsizetype namesAsked = 20;
        for (const QString& name : m_entries.mid(0, namesAsked)) {
            try {
                ForeignFile::refuseByNames({name});
            } catch (const InputError& error) {
                throw InputError(name.simplified(), error.message());
            }
        }
    }

    void readEntry(const QString& name)
    {
        m_entry = name.simplified();
        m_workbook.setEntry(m_entry);
        const QByteArray bytes = m_archive->unpack(name);
        const FileForm form = fileFormOf(bytes);
        if (form == FileForm::Text)
            m_workbook.add({{}, decodeText(bytes).utf8});
        else if (form == FileForm::Zip)
            readZippedWorkbook(ZipArchive(bytes, m_workbook));
        else if (form != FileForm::Binary)
            readWorkbook(bytes, form, name);
    }

    QByteArray m_bytes;
    QString m_name;
    bool m_hasBegun = false;
    Workbook m_workbook;
    std::optional<ZipArchive> m_archive;
    QStringList m_entries; ///< Of an archive that is no workbook.
    QStringList m_entriesLeft; ///< Those that may hold tables, and have not been read yet.
    QString m_entry;
};

TableSource sourceOfBytes(const QByteArray& bytes, const QString& name)
{
    return {[bytes, name] {
        return [finder = std::make_shared<SheetFinder>(bytes, name)](double& /*progress*/) { return finder->step(); };
    }};
}

} // namespace

TableSource TableSource::ofSheets(const std::vector<TableSheet>& sheets)
{
    return {[sheets] { return [sheets](double& /*progress*/) { return sheets; }; }};
}

TableSource TableSource::ofText(const QByteArray& bytes)
{
    return sourceOfBytes(bytes, {});
}

TableSource TableSource::ofFile(const QString& path)
{
    return sourceOfBytes(TableReader::load(path), QFileInfo(path).fileName());
}

QStringList TableSource::suffixes()
{
    return {"csv", "tsv", "txt", "dat", "xlsx", "xlsm", "xls", "ods", "fods", "zip"};
}

} // namespace carom
