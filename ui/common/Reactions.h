#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace carom {

/// Runs `translate` now, and again whenever the language changes, for as long as `owner` lives.
void whenTranslating(QObject* owner, std::function<void()> translate);

/// Turns a burst of requests into one call of `due`, and a stream of them into one call an interval.
class Throttle : public QObject {
    Q_OBJECT

public:
    explicit Throttle(std::chrono::milliseconds interval, QObject* parent = nullptr);

    void request();

signals:
    void due();

private:
    void fire();

    std::chrono::milliseconds m_interval;
    QTimer m_timer;
    QElapsedTimer m_sinceLast;
};

} // namespace carom
