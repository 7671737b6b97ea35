#pragma once

#include <QPointer>
#include <QWidget>

#include <optional>

namespace carom {

/// Drops the second half of a double click whose first half made its widget go away: a lesson's card, a menu's line,
/// a dialog's button. It would otherwise act on whatever lay underneath.
class DoubleClickGuard : public QObject {
public:
    explicit DoubleClickGuard(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPointer<QWidget> widget;
        QPointF globalPosition;
        /// In milliseconds. It is the window system's, so the time that the first click took to handle does not count.
        quint64 timestamp = 0;
    };

    bool isOrphanedSecondClick(const QMouseEvent& event) const;

    std::optional<Press> m_lastPress;
    bool m_isDropping = false;
};

} // namespace carom
