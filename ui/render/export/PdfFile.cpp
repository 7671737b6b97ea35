#include "ui/render/export/PdfFile.h"

#include <QBuffer>
#include <QPdfWriter>

namespace carom {

QByteArray pdfFile(const QString& title, const QPageSize& page, int resolution,
                   const std::function<void(QPagedPaintDevice&)>& draw)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Carom"));
    writer.setResolution(resolution);
    writer.setPageSize(page);
    writer.setPageMargins({});
    draw(writer);
    return buffer.data();
}

} // namespace carom
