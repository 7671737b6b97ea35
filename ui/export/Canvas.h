#pragma once

#include "ui/style/Ink.h"

#include <QCoreApplication>
#include <QImage>

#include <functional>

namespace carom {

enum class PictureFormat { Png, Svg, Pdf };

/// Draws into a rectangle, with lengths taken from the ink.
using Drawing = std::function<void(QPainter& painter, const QRectF& bounds, const Ink& ink)>;

/// Turns a drawing into a file's bytes, on opaque white. Text keeps its share of the picture at any size.
class Canvas {
    Q_DECLARE_TR_FUNCTIONS(Canvas)

public:
    static constexpr int longestSide = 16'384;

    /// `linesHigh` is how many times the text's size the picture is high, if it is 16:9.
    Canvas(QSize size, double linesHigh, Drawing drawing);

    /// Throws a Failure if there is not enough memory.
    QImage image() const;
    QByteArray svg(const QString& title) const;
    QByteArray pdf(const QString& title) const;

    /// By the file's ending. Throws an InputError for any other ending.
    static PictureFormat formatOf(const QString& path);
    /// Reads "1600x900". Throws an InputError for anything else.
    static QSize parseSize(const QString& text);

private:
    void draw(QPaintDevice& device) const;

    QSize m_size;
    double m_linesHigh;
    Drawing m_drawing;
};

} // namespace carom
