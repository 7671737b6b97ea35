#include "physics/model/run/Clock.h"

#include <QDeadlineTimer>

namespace carom {
namespace {

class SystemClock : public Clock {
public:
    std::chrono::nanoseconds now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }

    std::function<bool()> deadline(std::chrono::milliseconds budget) const override
    {
        return [end = QDeadlineTimer(budget, Qt::PreciseTimer)] { return end.hasExpired(); };
    }

    int startTimer(QObject& receiver, std::chrono::milliseconds interval) override
    {
        return receiver.startTimer(interval, Qt::PreciseTimer);
    }

    void killTimer(QObject& receiver, int id) override { receiver.killTimer(id); }
};

} // namespace

Clock& Clock::system()
{
    static SystemClock clock;
    return clock;
}

} // namespace carom
