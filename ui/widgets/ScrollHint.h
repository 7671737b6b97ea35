#pragma once

#include "ui/widgets/ActionFactory.h"

#include <QPointer>
#include <QWidget>

class QAbstractScrollArea;

namespace carom {

/// Fades out the foot of a scroll area while more follows below, and holds a button that scrolls on.
class ScrollHint : public QWidget {
    Q_OBJECT

public:
    /// The area becomes the parent.
    ScrollHint(Workspace& workspace, QAbstractScrollArea& area, const TextProvider& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    Workspace& m_workspace;
    QAbstractScrollArea& m_area;
    QPointer<QWidget> m_button;
};

} // namespace carom
