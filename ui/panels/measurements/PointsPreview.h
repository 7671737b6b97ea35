#pragma once

#include "physics/model/scenario/Measurements.h"

#include <QWidget>

namespace carom {

class Workspace;

/// A small plot of the chosen columns, with the part that was fitted shaded.
class PointsPreview : public QWidget {
    Q_OBJECT

public:
    explicit PointsPreview(const Workspace& workspace, QWidget* parent = nullptr);

    void display(const Measurements& measurements, std::optional<Range> window);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& m_workspace;
    std::vector<MeasuredSeries> m_series;
    QString m_argumentUnit;
    std::optional<Range> m_window;
};

} // namespace carom
