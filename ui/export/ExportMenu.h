#pragma once

#include "ui/export/Pictures.h"

#include <QMenu>

namespace carom {

struct TableFormat;
class Workspace;

/// The menu of everything that leaves the program: pictures, data and the clipboard.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Workspace& workspace, QWidget* parent);

    QAction* copyChart() const { return m_copyChart; }

private:
    void exportPicture(PictureSubject subject);
    void copyPicture(PictureSubject subject);
    void exportData();
    void copyData();
    /// The rows of every run on the chart.
    QByteArray table(const TableFormat& format) const;

    Workspace& m_workspace;
    QAction* m_copyChart;
};

} // namespace carom
