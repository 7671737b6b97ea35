#include "physics/model/measurements/ForeignFile.h"

#include "physics/model/text/Errors.h"

#include <QRegularExpression>

namespace carom {

std::vector<ForeignFile::Kind> ForeignFile::kinds()
{
    const auto program = [](const char* name) {
        return tr("This is a file of %1. Open it there, export the data as CSV or text, and open that file.")
            .arg(QString::fromUtf8(name));
    };
    return {
        {R"(<object class="org\.opensourcephysics)", R"(\.tr[kz])",
         tr("This is a project of Tracker. Open it there, choose File → Export → Data File, and open that file.")},
        {R"(<Document>[\s\S]*<(DataSet|FileName|Copyright)\b)", R"(\.[cgqx]mbl)", program("Vernier Logger Pro")},
        {nullptr, R"(\.g?ambl)", program("Vernier Graphical Analysis")},
        {nullptr, R"(\.vmbl)", program("Vernier Video Analysis")},
        {nullptr, R"(\.cap)", program("PASCO Capstone")},
        {nullptr, R"(\.spk(lab)?)", program("PASCO SPARKvue")},
        {nullptr, R"(\.lab[xs])", program("CASSY Lab")},
        {R"(<phyphox\b)", R"(\.phyphox)",
         tr("This is an experiment of phyphox. Open it there, choose Export Data, and open the file that it makes.")},
        {nullptr, R"(\.(numbers|iwa))",
         tr("This is a file of Apple's Numbers. Open it there, export it for Excel or as CSV, and open that file.")},
        {R"(^\x09[\x00\x02\x04\x08][\x04-\x10]\x00)", R"(\.xlsb|workbook\.bin)",
         tr("Carom does not read this kind of Excel workbook. Save it as .xlsx or as CSV.")},
        {R"(^\{\\rtf|opendocument\.text)", R"(\.(docx?|odt|rtf|pages)|^worddocument|^word/document\d*\.xml)",
         tr("This is a document of Word or another word processor. Copy the cells of its table, and paste them.")},
        {R"(opendocument\.presentation)", R"(\.(pptx?|odp)|^powerpoint document|^ppt/presentation\.xml)",
         tr("This is a presentation. Copy the cells of its table, and paste them.")},
        {"^%PDF-", R"(\.pdf)", tr("This is a PDF. Copy its table and paste it, or type the numbers.")},
        {R"(^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\x00|MM\x00\*|RIFF[\s\S]{4}WEBP|\x00[\s\S]{3}ftyp(hei|mif|avif))|<svg\b)",
         R"(\.(png|jpe?g|gif|bmp|tiff?|webp|heic|svg))",
         tr("This is a picture, and Carom cannot read numbers from it. Type them, or open the table that it shows.")},
        {R"(^(\x00[\s\S]{3}ftyp|\x1A\x45\xDF\xA3|RIFF[\s\S]{4}(AVI |WAVE)|OggS\x00))",
         R"(\.(mp[34]|m4a|mov|avi|webm|mkv|wav))",
         tr("This is a video or a sound. Measure it in a program such as Tracker, and export the table from there.")},
        {R"(^(\x1F\x8B|7z\xBC\xAF|Rar!\x1A|\xFD7zXZ))", R"(\.(zip|gz|7z|rar|xz|tar))",
         tr("This is an archive that Carom cannot look into. Unpack it first.")},
        {R"(^(\xEF\xBB\xBF)?\s*(\{\s*("|\})|\[\s*([\[{]|("[^"]*"|[-\d.]+)\s*,)))", R"(\.(json|carom))",
         tr("This is JSON, not a table. Export the data as CSV from the program that made it.")},
    };
}

void ForeignFile::refuseByContent(const QByteArray& bytes)
{
    constexpr qsizetype enough = 2048;
    const QString start = QString::fromLatin1(bytes.left(enough));
    for (const Kind& kind : kinds()) {
        if (kind.content && start.contains(QRegularExpression(QString::fromLatin1(kind.content))))
            throw InputError(kind.message);
    }
}

void ForeignFile::refuseByNames(const QStringList& names)
{
    for (const Kind& kind : kinds()) {
        const QRegularExpression ending(QStringLiteral("(%1)$").arg(QString::fromLatin1(kind.names)),
                                        QRegularExpression::CaseInsensitiveOption);
        if (!names.filter(ending).isEmpty())
            throw InputError(kind.message);
    }
}

} // namespace carom
