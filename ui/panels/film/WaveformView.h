#pragma once

#include "physics/core/Parameters.h"
#include "physics/core/Units.h"

#include <QWidget>

namespace carom {

class Workspace;

/// A sound's waveform with marks on it. The wheel zooms, and a drag moves along it.
class WaveformView : public QWidget {
    Q_OBJECT

public:
    explicit WaveformView(const Workspace& workspace);

    /// The largest sample of each step of time. The view begins with the part that has the marks.
    void display(std::vector<float> peaks, Seconds step, const std::vector<Seconds>& marks);
    void setMarks(std::vector<Seconds> marks);
    double xOf(Seconds time) const;

signals:
    /// `reach` is the time that a finger or a pointer may be off.
    void clicked(carom::Seconds time, carom::Seconds reach);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    Seconds timeAt(double x) const;
    void showSpan(Seconds start, Seconds span);

    const Workspace& m_workspace;
    std::vector<float> m_peaks;
    Seconds m_step = 1;
    std::vector<Seconds> m_marks;
    Range m_shown = {0, 1};
    double m_lastX = 0;
    bool m_hasDragged = false;
};

} // namespace carom
