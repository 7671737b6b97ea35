#pragma once

#include "physics/model/run/Clock.h"

namespace carom {

/// A `QTimer` on a `Clock`.
class ClockTimer : public QObject {
    Q_OBJECT

public:
    enum class Mode { SingleShot, Repeating };

    ClockTimer(Clock& clock, Mode mode);
    ~ClockTimer() override;

    void start(std::chrono::milliseconds interval);
    void stop();
    bool isActive() const { return m_id.has_value(); }

signals:
    void timeout();

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    Clock& m_clock;
    Mode m_mode;
    std::optional<int> m_id;
};

} // namespace carom
