#include "ui/render/style/Fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace carom {
namespace {

void registerBuiltInFonts()
{
    QStringList patterns = {QStringLiteral("Roboto-*.ttf")};
    // Roboto has no arrows, which a font of the system supplies. Where Qt sees none, as on a bare server, the formula
    // font does. It is not offered otherwise, because its great height pushes lines of text apart.
    if (QFontDatabase::families().isEmpty())
        patterns.append(QStringLiteral("latinmodern-math.otf"));
    for (const QFileInfo& file : QDir(QStringLiteral(":/fonts")).entryInfoList(patterns))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace

QString textFontFamily()
{
    static const QString family = [] {
        registerBuiltInFonts();
        // Roboto's digits all have one width, so a number that changes does not jitter.
        return QStringLiteral("Roboto");
    }();
    return family;
}

} // namespace carom
