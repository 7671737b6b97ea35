#include "ui/render/export/ImageEncoder.h"

#include "physics/model/text/Errors.h"
#include "ui/render/export/ClippingSvgDevice.h"
#include "ui/render/export/PdfFile.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace carom {
namespace {

/// Of the vector formats' own coordinates.
constexpr int dotsPerInch = 96;
constexpr double millimetresPerPoint = 25.4 / 72;
/// In points. The smallest text, a subscript, has 0.72 of this size, which is then just over 8 pt.
constexpr double minTextSizeOnPaper = 11.2;

} // namespace

ImageEncoder::ImageEncoder(const PictureSize& size, double linesHigh, Drawing drawing)
    : m_size(size)
    , m_linesHigh(linesHigh)
    , m_drawing(std::move(drawing))
{
}

void ImageEncoder::draw(QPaintDevice& device, double deviceScale) const
{
    // The layout is always made for text of one size and then scaled, so that every size of picture looks alike.
    constexpr int textSize = 24;
    constexpr double widthShare = 1.45;
    const QSizeF pixels = m_size.pixels;
    double em = std::min(pixels.width() / widthShare, pixels.height()) / m_linesHigh;
    if (m_size.paper)
        em = std::max(em, minTextSizeOnPaper * millimetresPerPoint * pixels.width() / m_size.paper->width());
    const double scale = em / textSize;
    DrawStyle style = DrawStyle::of(Theme::light(), textSize);
    style.font.setHintingPreference(QFont::PreferNoHinting);

    QPainter painter(&device);
    painter.fillRect(QRect(0, 0, device.width(), device.height()), Qt::white);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale * deviceScale, scale * deviceScale);
    m_drawing(painter, QRectF({}, pixels / scale), style);
}

QImage ImageEncoder::image() const
{
    const QSize pixels = m_size.pixels;
    QImage picture(pixels, QImage::Format_RGB32);
    if (picture.isNull())
        throw Failure(
            tr("There is not enough memory for a picture of %1 × %2 pixels.").arg(pixels.width()).arg(pixels.height()));
    draw(picture);
    const int dotsPerMetre = qRound(1000 * pixels.width() / m_size.millimetres().width());
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    return picture;
}

QByteArray ImageEncoder::svg(const QString& title) const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(dotsPerInch);
    generator.setSize(m_size.pixels);
    generator.setViewBox(QRect({}, m_size.pixels));
    // Qt 6.4 writes the title as it is and later versions escape it, so it is put in afterwards.
    generator.setTitle(QStringLiteral("TITLE"));
    generator.setDescription(QStringLiteral("Carom"));
    ClippingSvgDevice device(generator);
    draw(device);

    QString text = device.withClips(QString::fromUtf8(buffer.data()));
    // The generator derives the size on paper from a whole number of dots per inch, which few presets have.
    const QSizeF paper = m_size.millimetres();
    text.replace(QRegularExpression(QStringLiteral(R"(<svg width="[^"]*" height="[^"]*")")),
                 QStringLiteral(R"(<svg width="%1mm" height="%2mm")").arg(paper.width()).arg(paper.height()));
    text.replace(QStringLiteral("<title>TITLE</title>"), "<title>" + title.toHtmlEscaped() + "</title>");
    // Whoever opens the file may not have our font; and XML has no way to write most control characters.
    text.replace(QStringLiteral("font-family=\"Roboto\""), QStringLiteral("font-family=\"Roboto, Arial, sans-serif\""));
    text.removeIf([](QChar character) {
        return (character.unicode() < 0x20 && character != u'\n') || character.unicode() >= 0xFFFE;
    });
    return text.toUtf8();
}

QByteArray ImageEncoder::pdf(const QString& title) const
{
    const QPageSize page(m_size.millimetres(), QPageSize::Millimeter, {}, QPageSize::ExactMatch);
    return pdfFile(title, page, dotsPerInch, [this](QPagedPaintDevice& pages) {
        draw(pages, m_size.millimetres().width() / 25.4 * dotsPerInch / m_size.pixels.width());
    });
}

PictureFormat ImageEncoder::formatOf(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"png")
        return PictureFormat::Png;
    if (ending == u"svg")
        return PictureFormat::Svg;
    if (ending == u"pdf")
        return PictureFormat::Pdf;
    throw InputError(path, tr("A picture's name must end in .png, .svg or .pdf."));
}

} // namespace carom
