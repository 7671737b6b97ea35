#include "ui/panels/export/ExportMenu.h"

#include "physics/model/files/ResultWriters.h"
#include "ui/panels/export/ExportDialog.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QApplication>
#include <QClipboard>

namespace carom {

ExportMenu::ExportMenu(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent)
    : QMenu(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
{
    onLanguageChange(this, [this] { setTitle(tr("E&xport")); });
    const auto add = [&](const char* name, const TextProvider& text, const std::function<void()>& act,
                         const QKeySequence& key = {}) {
        QAction* action = makeAction(workspace, this, name, text, {key});
        connect(action, &QAction::triggered, this, [this, act] {
            if (m_workspace.simulation().comparison().isBusy() || m_workspace.simulation().backfill().isBusy())
                m_workspace.notify(tr("Some curves are still being computed. Wait for them, or press Cancel."));
            else
                act();
        });
        addAction(action);
        return action;
    };

    add(
        "export-chart", [] { return tr("Chart as a picture…"); }, [this] { exportPicture(PictureSubject::Chart); },
        Qt::CTRL | Qt::Key_E);
    add(
        "export-scene", [] { return tr("Scene as a picture…"); }, [this] { exportPicture(PictureSubject::Scene); });
    add(
        "export-sheet", [] { return tr("Sheet with scene, chart and formulas…"); },
        [this] { exportPicture(PictureSubject::Sheet); });
    add(
        "export-data", [] { return tr("Data as CSV…"); }, [this] { exportData(); });
    addSeparator();
    m_copyChart = add(
        "copy", [] { return tr("Copy chart"); }, [this] { copyPicture(PictureSubject::Chart); }, QKeySequence::Copy);
    add(
        "copy-scene", [] { return tr("Copy scene"); }, [this] { copyPicture(PictureSubject::Scene); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    add(
        "copy-sheet", [] { return tr("Copy sheet"); }, [this] { copyPicture(PictureSubject::Sheet); });
    add(
        "copy-data", [] { return tr("Copy data"); }, [this] { copyData(); });
    addSeparator();
    addAction(makePreferenceAction(
        workspace, this, "decimal-commas", [] { return tr("Data with decimal commas"); }, &Preferences::decimalCommas));
}

void ExportMenu::exportPicture(PictureSubject subject)
{
    m_workspace.simulation().setPlaying(false);
    showDialog(new ExportDialog(m_workspace, subject, m_makePainter, parentWidget()));
}

void ExportMenu::copyPicture(PictureSubject subject)
{
    const PictureSize size = PaperPreset::named(QStringLiteral("document")).sizeOf(subject);
    QApplication::clipboard()->setImage(liveExportRenderer(m_workspace, m_makePainter).image(subject, size));
    m_workspace.notify(tr("Picture copied. Paste it into your document."));
}

QByteArray ExportMenu::table(const CsvFormat& format) const
{
    const Simulation& simulation = m_workspace.simulation();
    const ViewState& view = m_workspace.view();
    const ChartContent content = ChartContent::of(simulation.run(), simulation.comparison().curves(), view, {});
    if (content.results) {
        std::vector<SweepResult> points;
        for (const ChartResults::Point& point : content.results->points)
            points.push_back({point.place.x, point.place.y});
        return format.results(points);
    }
    // The ledger's columns are always there, so only the chart's other curves are added.
    const QList<CurveKey> added = CurveRequest::toShow(content.curves, view.frame).curves;
    const Recorder live = simulation.run().finishedRecording();
    const bool isLabelled = content.runs.size() > 1;
    QByteArray text = format.header(isLabelled, added);
    for (const ChartRun& run : content.runs) {
        std::vector<Series> columns;
        for (const CurveKey& curve : added)
            columns.push_back(run.series(curve, view.frame));
        text += format.rows(run.present ? live : *run.recorder, isLabelled ? format.labelCell(run.label) : QByteArray(),
                            columns, view.zoom.value_or(Range{0, limits::duration}));
    }
    return text;
}

void ExportMenu::exportData()
{
    m_workspace.simulation().setPlaying(false);
    FileDialogs dialogs(m_workspace, parentWidget());
    const QString path = dialogs.askWhereToSave(tr("Table for spreadsheets"), "csv");
    if (path.isEmpty())
        return;
    dialogs.write(path, [this] {
        return forSpreadsheets(
            table(m_workspace.preferences().decimalCommas ? CsvFormat::decimalCommas() : CsvFormat()));
    });
}

void ExportMenu::copyData()
{
    QApplication::clipboard()->setText(
        QString::fromUtf8(table({'\t', m_workspace.preferences().decimalCommas ? ',' : '.'})));
    m_workspace.notify(tr("Data copied. Paste it into a spreadsheet."));
}

} // namespace carom
