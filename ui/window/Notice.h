#pragma once

#include <QLabel>
#include <QTimer>

namespace carom {

/// A message that lies over the top of its parent for a few seconds, and stops nobody.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    void announce(const QString& message);

private:
    QTimer m_timer;
};

} // namespace carom
