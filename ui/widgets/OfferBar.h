#pragma once

#include <QFrame>

namespace carom {

class Workspace;

/// A button that floats at the top of its parent to offer a next step, beside another that declines it.
class OfferBar : public QFrame {
    Q_OBJECT

public:
    /// It starts hidden, and hides again when the action is triggered.
    OfferBar(Workspace& workspace, QAction* action, QWidget* parent);

    void offer();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Workspace& m_workspace;
};

} // namespace carom
