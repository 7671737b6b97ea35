#include "ui/render/export/StrobeFile.h"

#include <QBuffer>

namespace carom {

QByteArray encodeStrobe(const StrobePicture& picture, PictureFormat format)
{
    constexpr double linesHigh = 37.5;
    const ImageEncoder encoder({picture.size().width(), picture.size().height()}, linesHigh,
                               std::bind_front(&StrobePicture::paint, &picture));
    const QString title = StrobePicture::tr("Strobe picture");
    if (format != PictureFormat::Png)
        return format == PictureFormat::Svg ? encoder.svg(title) : encoder.pdf(title);
    QBuffer file;
    encoder.image().save(&file, "PNG");
    return file.data();
}

} // namespace carom
