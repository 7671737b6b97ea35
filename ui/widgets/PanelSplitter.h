#pragma once

#include <QSplitter>

namespace carom {

class Workspace;

/// A splitter with visible grips. It takes the sizes that the window proposes until the user drags a grip.
class PanelSplitter : public QSplitter {
    Q_OBJECT

public:
    PanelSplitter(Workspace& workspace, Qt::Orientation orientation, QWidget* parent = nullptr);

    bool isResizedByUser() const { return m_isResizedByUser; }
    /// Hands the sizes back to `proposeSizes`.
    void forgetResizing() { m_isResizedByUser = false; }
    void proposeSizes(const QList<int>& proposed);
    /// Whether the user has dragged this child shut.
    bool isCollapsed(QWidget* child) const;

protected:
    QSplitterHandle* createHandle() override;

private:
    Workspace& m_workspace;
    bool m_isResizedByUser = false;
};

} // namespace carom
