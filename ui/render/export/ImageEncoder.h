#pragma once

#include "ui/render/export/PictureSize.h"
#include "ui/render/style/Drawing.h"

#include <QCoreApplication>
#include <QImage>

namespace carom {

enum class PictureFormat { Png, Svg, Pdf };

/// Turns a drawing into a file's bytes, on opaque white. Text keeps its share of the picture at any size,
/// except on a paper where it would then be too small to read.
class ImageEncoder {
    Q_DECLARE_TR_FUNCTIONS(ImageEncoder)

public:
    /// `linesHigh` is how many times the text's size the picture is high, if it is 16:9.
    ImageEncoder(const PictureSize& size, double linesHigh, Drawing drawing);

    /// Throws a Failure if there is not enough memory.
    QImage image() const;
    QByteArray svg(const QString& title) const;
    QByteArray pdf(const QString& title) const;

    /// By the file's ending. Throws an InputError for any other ending.
    static PictureFormat formatOf(const QString& path);

private:
    /// `deviceScale` is the number of the device's units to a pixel of the picture.
    void draw(QPaintDevice& device, double deviceScale = 1) const;

    PictureSize m_size;
    double m_linesHigh;
    Drawing m_drawing;
};

} // namespace carom
