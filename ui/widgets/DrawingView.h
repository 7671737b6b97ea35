#pragma once

#include "ui/render/style/Drawing.h"

#include <QWidget>

namespace carom {

class Workspace;

/// Shows a drawing that fills whatever room it is given, on paper.
class DrawingView : public QWidget {
    Q_OBJECT

public:
    /// `leastHeight` is in multiples of the text's size.
    DrawingView(const Workspace& workspace, double leastHeight);

    /// The description is for screen readers.
    void display(Drawing drawing, const QString& description);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Workspace& m_workspace;
    double m_leastHeight;
    Drawing m_drawing;
};

} // namespace carom
