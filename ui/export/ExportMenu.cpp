#include "ui/export/ExportMenu.h"

#include "physics/model/files/Reports.h"
#include "ui/chart/ChartContent.h"
#include "ui/common/Reactions.h"
#include "ui/common/Widgets.h"
#include "ui/common/Workspace.h"
#include "ui/export/ExportDialog.h"
#include "ui/export/FileDialogs.h"

#include <QApplication>
#include <QClipboard>

namespace carom {

ExportMenu::ExportMenu(Workspace& workspace, QWidget* parent)
    : QMenu(parent)
    , m_workspace(workspace)
{
    whenTranslating(this, [this] { setTitle(tr("E&xport")); });
    const auto add = [&](const char* name, const Phrase& text, const std::function<void()>& act,
                         const QKeySequence& key = {}) {
        QAction* action = makeAction(workspace, this, name, text, {key});
        connect(action, &QAction::triggered, this, [this, act] {
            if (m_workspace.simulation().comparison().isBusy())
                emit m_workspace.notice(tr("Some curves are still being computed. Wait for them, or press Cancel."));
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
    addAction(makeSwitch(
        workspace, this, "decimal-commas", [] { return tr("Data with decimal commas"); }, &Preferences::decimalCommas));
}

void ExportMenu::exportPicture(PictureSubject subject)
{
    m_workspace.simulation().setPlaying(false);
    showDialog(new ExportDialog(m_workspace, subject, parentWidget()));
}

void ExportMenu::copyPicture(PictureSubject subject)
{
    const PictureSize size = PaperPreset::named(QStringLiteral("document")).sizeOf(subject);
    QApplication::clipboard()->setImage(livePictures(m_workspace).image(subject, size));
    emit m_workspace.notice(tr("Picture copied. Paste it into your document."));
}

QByteArray ExportMenu::table(const TableFormat& format) const
{
    const Simulation& simulation = m_workspace.simulation();
    const Recorder live = simulation.run().finishedRecording();
    const ChartContent content =
        ChartContent::of(simulation.run(), simulation.comparison().curves(), m_workspace.view(), {});
    const bool isLabelled = content.runs.size() > 1;
    QByteArray text = format.header(isLabelled);
    for (const ChartRun& run : content.runs)
        text +=
            format.rows(run.present ? live : *run.recorder, isLabelled ? format.labelCell(run.label) : QByteArray());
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
            table(m_workspace.preferences().decimalCommas ? TableFormat::decimalCommas() : TableFormat()));
    });
}

void ExportMenu::copyData()
{
    QApplication::clipboard()->setText(
        QString::fromUtf8(table({'\t', m_workspace.preferences().decimalCommas ? ',' : '.'})));
    emit m_workspace.notice(tr("Data copied. Paste it into a spreadsheet."));
}

} // namespace carom
