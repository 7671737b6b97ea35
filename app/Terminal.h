#pragma once

#include "physics/model/run/Batch.h"

namespace carom {

/// Throws a Failure if standard output does not take it.
void printResult(const QByteArray& text);
/// One line on standard error.
void printMessage(const QString& message);
/// The same, marked as a warning.
void printWarning(const QString& text);

/// Shows how far a long run has come, if standard error is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(Seconds time, Seconds end);
    /// For other work than a run. The share is from 0 to 1.
    void showShare(double share);

private:
    bool isDue();
    void print(const QString& line);

    QDeadlineTimer m_quietUntil = QDeadlineTimer(std::chrono::seconds(1));
    int m_width = 0;
};

} // namespace carom
