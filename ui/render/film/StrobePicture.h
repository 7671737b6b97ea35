#pragma once

#include "physics/model/films/Strobe.h"
#include "ui/render/style/Drawing.h"

#include <QImage>

namespace carom {

/// A strobe with axes along its edges, which count from the bottom left corner as the measured positions do.
class StrobePicture {
    Q_DECLARE_TR_FUNCTIONS(StrobePicture)

public:
    explicit StrobePicture(Strobe strobe);

    /// In pixels, with the film's shape.
    QSize size() const;
    void paint(QPainter& painter, const QRectF& bounds, const DrawStyle& style) const;

private:
    Strobe m_strobe;
    QImage m_image;
};

} // namespace carom
