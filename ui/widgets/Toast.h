#pragma once

#include "physics/model/run/ClockTimer.h"

#include <QLabel>

namespace carom {

/// A non-modal message that is shown over the top of its parent for a few seconds.
class Toast : public QLabel {
    Q_OBJECT

public:
    Toast(Clock& clock, QWidget* parent);

    void announce(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitToParent();

    ClockTimer m_timer;
};

} // namespace carom
