#pragma once

#include "physics/model/run/BackgroundTask.h"
#include "ui/panels/export/ChartData.h"
#include "ui/render/export/ExportRenderer.h"
#include "ui/render/film/FilmStill.h"
#include "ui/render/scene/ScenePainter.h"

#include <QMenu>

namespace carom {

class Workspace;

/// The menu of everything that leaves the program: pictures, data and the clipboard.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent);

    QAction* copyChart() const { return m_copyChart; }
    /// Whether an export is waiting for a frame of the film.
    bool isWaiting() const { return m_waitingExport != nullptr; }

private:
    void prepare(PictureSubject subject, std::function<void()> then);
    void resume();
    void exportPicture(PictureSubject subject);
    void copyPicture(PictureSubject subject);
    QByteArray measuredTable(const CsvFormat& format) const;
    void exportData(QByteArray (ExportMenu::*write)(const CsvFormat&) const);
    void exportChartData();
    void copyData();

    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    QAction* m_copyChart;
    DataChoice m_dataChoice; ///< Of the last export, which Copy data follows.
    std::function<void()> m_waitingExport;
    BackgroundTask<FilmStill> m_stillFetcher;
};

} // namespace carom
