#pragma once

#include "ui/scenes/billiards/EventRows.h"
#include "ui/state/Throttle.h"

#include <QTreeView>

namespace carom {

class Workspace;

/// The events of the run so far. Choosing one goes to its instant, where the scene shows before and after.
class EventList : public QTreeView {
    Q_OBJECT

public:
    explicit EventList(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Rows;

    QString describe(const EventRow& row) const;
    void refresh();
    void fit();
    void goTo(const QModelIndex& index);

    Workspace& m_workspace;
    Rows* m_rows;
    Throttle m_throttle;
    bool m_isFollowing = false; ///< The list is being moved to match the run, and not by the user.
};

} // namespace carom
