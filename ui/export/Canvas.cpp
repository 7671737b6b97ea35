#include "ui/export/Canvas.h"

#include "physics/model/Errors.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace carom {
namespace {

constexpr int dotsPerInch = 96;

} // namespace

Canvas::Canvas(QSize size, double linesHigh, Drawing drawing)
    : m_size(size)
    , m_linesHigh(linesHigh)
    , m_drawing(std::move(drawing))
{
}

void Canvas::draw(QPaintDevice& device) const
{
    // The layout is always made for text of one size and then scaled, so that every size of picture looks alike.
    constexpr int textSize = 24;
    constexpr double widthShare = 1.45;
    const double scale = std::min<double>(m_size.width() / widthShare, m_size.height()) / (m_linesHigh * textSize);
    Ink ink = Ink::of(Theme::light(), textSize);
    ink.font.setHintingPreference(QFont::PreferNoHinting);

    QPainter painter(&device);
    painter.fillRect(QRect({}, m_size), Qt::white);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    m_drawing(painter, QRectF({}, QSizeF(m_size) / scale), ink);
}

QImage Canvas::image() const
{
    QImage picture(m_size, QImage::Format_RGB32);
    if (picture.isNull())
        throw Failure(
            tr("There is not enough memory for a picture of %1 × %2 pixels.").arg(m_size.width()).arg(m_size.height()));
    draw(picture);
    return picture;
}

QByteArray Canvas::svg(const QString& title) const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(dotsPerInch);
    generator.setSize(m_size);
    generator.setViewBox(QRect({}, m_size));
    // Qt 6.4 writes the title as it is and later versions escape it, so it is put in afterwards.
    generator.setTitle(QStringLiteral("TITLE"));
    generator.setDescription(QStringLiteral("Carom"));
    draw(generator);

    QString text = QString::fromUtf8(buffer.data());
    text.replace(QStringLiteral("<title>TITLE</title>"), "<title>" + title.toHtmlEscaped() + "</title>");
    // Whoever opens the file may not have our font; and XML has no way to write most control characters.
    text.replace(QStringLiteral("font-family=\"Roboto\""), QStringLiteral("font-family=\"Roboto, Arial, sans-serif\""));
    text.removeIf([](QChar character) {
        return (character.unicode() < 0x20 && character != u'\n') || character.unicode() >= 0xFFFE;
    });
    return text.toUtf8();
}

QByteArray Canvas::pdf(const QString& title) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Carom"));
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize(QSizeF(m_size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    draw(writer);
    return buffer.data();
}

PictureFormat Canvas::formatOf(const QString& path)
{
    const qsizetype index = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw InputError(path, tr("A picture's name must end in .png, .svg or .pdf."));
    return static_cast<PictureFormat>(index);
}

QSize Canvas::parseSize(const QString& text)
{
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral(R"(^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$)")).match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestSide) {
        throw InputError(tr("“%1” is no size. Give WIDTHxHEIGHT, such as 1600x900, with sides from 1 to %2 pixels.")
                             .arg(text, QString::number(longestSide)));
    }
    return size;
}

} // namespace carom
