#include "ui/render/export/PictureSize.h"

#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>

#include <array>

namespace carom {

PictureSize PictureSize::parse(const QString& text)
{
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral(R"(^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$)")).match(text);
    const PictureSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.pixels.isEmpty() || std::max(size.pixels.width(), size.pixels.height()) > maxSide) {
        throw InputError(tr("“%1” is no size. Give WIDTHxHEIGHT, such as 1600x900, with sides from 1 to %2 pixels.")
                             .arg(text, QString::number(maxSide)));
    }
    return size;
}

QSizeF PictureSize::millimetres() const
{
    constexpr double millimetresPerPixel = 25.4 / 96;
    return paper.value_or(QSizeF(pixels) * millimetresPerPixel);
}

std::span<const PaperPreset> PaperPreset::all()
{
    // The slides are those of PowerPoint: 13⅓ and 10 inches by 7½.
    static constexpr std::array<PaperPreset, 6> presets = {{
        {"slide", QT_TR_NOOP("Slide 16:9"), {25.4 * 40 / 3, 190.5}, 1920},
        {"slide-4k", QT_TR_NOOP("Slide 16:9 in 4K"), {25.4 * 40 / 3, 190.5}, 3840},
        {"slide-4-3", QT_TR_NOOP("Slide 4:3"), {254, 190.5}, 1440},
        {"document", QT_TR_NOOP("In a document"), {170, 120}, 2040, 240},
        {"a4", QT_TR_NOOP("A4 portrait"), {210, 297}, 2480},
        {"a4-landscape", QT_TR_NOOP("A4 landscape"), {297, 210}, 3508},
    }};
    return presets;
}

QStringList PaperPreset::keys()
{
    QStringList found;
    for (const PaperPreset& preset : all())
        found.append(QLatin1String(preset.key));
    return found;
}

const PaperPreset& PaperPreset::named(const QString& key)
{
    for (const PaperPreset& preset : all()) {
        if (key.trimmed().toLower() == QLatin1String(preset.key))
            return preset;
    }
    throw InputError(tr("“%1” is not one of %2.").arg(key, keys().join(", ")));
}

PictureSize PaperPreset::sizeOf(PictureSubject subject) const
{
    const double height = subject == PictureSubject::Sheet ? sheetHeight.value_or(paper.height()) : paper.height();
    PictureSize size(pixelWidth, qRound(pixelWidth * height / paper.width()));
    size.paper = QSizeF(paper.width(), height);
    return size;
}

QString PaperPreset::label(PictureSubject subject) const
{
    const auto centimetres = [](double millimetres) { return formatPlain(qRound(millimetres) / 10.0); };
    const QSizeF size = sizeOf(subject).millimetres();
    return QStringLiteral("%1 (%2 × %3 cm)").arg(tr(name), centimetres(size.width()), centimetres(size.height()));
}

} // namespace carom
