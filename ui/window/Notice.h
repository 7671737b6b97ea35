#pragma once

#include "physics/model/run/ClockTimer.h"

#include <QLabel>

namespace carom {

/// A message that lies over the top of its parent for a few seconds, and stops nobody.
class Notice : public QLabel {
    Q_OBJECT

public:
    Notice(Clock& clock, QWidget* parent);

    void announce(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitToParent();

    ClockTimer m_timer;
};

} // namespace carom
