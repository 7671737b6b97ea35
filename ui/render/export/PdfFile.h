#pragma once

#include <QPageSize>

#include <functional>

class QPagedPaintDevice;

namespace carom {

/// The bytes of a PDF with whatever `draw` paints on its pages. The resolution is in dots an inch.
QByteArray pdfFile(const QString& title, const QPageSize& page, int resolution,
                   const std::function<void(QPagedPaintDevice&)>& draw);

} // namespace carom
