#pragma once

#include "physics/model/measurements/Fit.h"
#include "ui/render/export/ImageEncoder.h"

namespace carom {

/// One page of a pupil's own results: the table, the chart, the working and what Carom assumed.
class LabReport {
    Q_DECLARE_TR_FUNCTIONS(LabReport)

public:
    struct Heading {
        QString title; ///< If it is empty, the experiment's name is taken.
        QString name; ///< If it is empty, a line is left to write on.
    };

    /// What the chart refers to must outlive this.
    LabReport(Fit fit, const Measurements& measurements, Drawing chart, Heading heading);

    QByteArray encode(PictureFormat format) const;
    QImage image(int height) const;

    /// Which column is which body, if the fit has two and the table names them. Otherwise it is empty.
    static QString namesOfBodies(const Measurements& measurements);

private:
    ImageEncoder encoder(const PictureSize& size) const;
    void paintPage(QPainter& painter, QRectF area, const DrawStyle& style) const;
    /// Returns its lower edge.
    double paintHeading(QPainter& painter, const QRectF& area, const DrawStyle& style) const;
    /// Returns the room that it has taken.
    QSizeF paintTable(QPainter& painter, const QRectF& area, const DrawStyle& style) const;

    Fit m_fit;
    Drawing m_chart;
    Heading m_heading;
};

} // namespace carom
