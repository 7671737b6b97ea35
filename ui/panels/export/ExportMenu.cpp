#include "ui/panels/export/ExportMenu.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/ResultWriters.h"
#include "physics/model/text/Errors.h"
#include "ui/panels/export/DataDialog.h"
#include "ui/panels/export/ExportDialog.h"
#include "ui/panels/export/PupilPage.h"
#include "ui/panels/export/ReportDialog.h"
#include "ui/panels/export/StrobeDialog.h"
#include "ui/render/chart/ChartContent.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace carom {

ExportMenu::ExportMenu(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent)
    : QMenu(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
    // Where the film cannot be read, the export shows the model's own picture.
    , m_stillFetcher(
          [this](FilmStill still) {
              FilmStill::keep(std::move(still));
              resume();
          },
          [this](const QString& /*cause*/) { resume(); })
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
        "export-data", [] { return tr("Data as CSV…"); }, [this] { exportChartData(); });
    QAction* measured = add(
        "export-measurements", [] { return tr("Measurements as CSV…"); },
        [this] { exportData(&ExportMenu::measuredTable); });
    QAction* report = add(
        "export-report", [] { return tr("Report on your measurements…"); },
        [this] {
            m_workspace.simulation().playback().setPlaying(false);
            showDialog(new ReportDialog(m_workspace, m_makePainter, parentWidget()));
        });
    QAction* strobe = add(
        "export-strobe", [] { return tr("Strobe picture of the film…"); },
        [this] {
            m_workspace.simulation().playback().setPlaying(false);
            showDialog(new StrobeDialog(m_workspace, parentWidget()));
        });
    add(
        "export-page", [] { return tr("Page for pupils…"); },
        [this] { PupilPage::askAndWrite(m_workspace, parentWidget()); });
    const auto follow = [=, this] {
        const FilmRecord* film = m_workspace.simulation().measurements().film.get();
        strobe->setVisible(film && !film->isOfSound() && QFileInfo::exists(film->path));
        measured->setVisible(!m_workspace.simulation().measurements().isEmpty());
        report->setVisible(m_workspace.fits().fit() && !m_workspace.view().hidden.contains(u"restitution"));
    };
    follow();
    connect(&workspace.fits(), &FitController::changed, this, follow);
    connect(&workspace, &Workspace::viewChanged, this, follow);
    connect(&workspace.fits(), &FitController::reportRequested, report, &QAction::trigger);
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
    // A time step suits only the experiment for which it was chosen, and so does an export that is waiting.
    connect(&workspace.simulation(), &Simulation::opened, this, [this] {
        m_dataChoice.step.reset();
        m_stillFetcher.cancel();
        m_waitingExport = nullptr;
    });
}

/// If the picture will hold a frame of a film, that is fetched first, so that drawing it does not hold the window.
void ExportMenu::prepare(PictureSubject subject, std::function<void()> then)
{
    Simulation& simulation = m_workspace.simulation();
    m_stillFetcher.cancel();
    m_waitingExport = std::move(then);
    Job<FilmStill> job =
        subject == PictureSubject::Chart ? nullptr : FilmStill::fetching(simulation.measurements(), simulation.run());
    if (!job) {
        resume();
        return;
    }
    simulation.playback().setPlaying(false);
    m_stillFetcher.start(std::move(job));
}

void ExportMenu::resume()
{
    std::exchange(m_waitingExport, nullptr)();
}

void ExportMenu::exportPicture(PictureSubject subject)
{
    prepare(subject, [this, subject] {
        m_workspace.simulation().playback().setPlaying(false);
        showDialog(new ExportDialog(m_workspace, subject, m_makePainter, parentWidget()));
    });
    // A chart does not wait for the film, but its dialog can be switched to the scene.
    if (subject == PictureSubject::Chart)
        prepare(PictureSubject::Scene, [] {});
}

void ExportMenu::copyPicture(PictureSubject subject)
{
    prepare(subject, [this, subject] {
        const PictureSize size = PaperPreset::named(QStringLiteral("document")).sizeOf(subject);
        FileDialogs(m_workspace, parentWidget())
            .copy(liveExportRenderer(m_workspace, m_makePainter).image(subject, size));
    });
}

/// A row for each point, in the run's time, beside the value of the curve that it is compared with.
QByteArray ExportMenu::measuredTable(const CsvFormat& format) const
{
    const Simulation& simulation = m_workspace.simulation();
    const Measurements& measurements = simulation.measurements();
    ChartContent content = ChartContent::of(simulation.run(), simulation.comparison().curves(), m_workspace.view(), {});
    content.measurements = measurements;
    const bool isTimed = measurements.isAgainstTime();
    QByteArray text =
        QByteArrayList{"series", "unit", isTimed ? "time" : "argument", "measured", "model", "residual"}.join(
            format.separator)
        + '\n';
    for (std::size_t index = 0; index < measurements.series.size(); ++index) {
        const MeasuredSeries& series = measurements.series[index];
        const QByteArray labels = format.labelCell(series.label) + format.labelCell(series.shownUnit());
        const std::optional<CurveKey> model =
            isTimed && !content.frame.isCentreOfMass ? content.modelOf(index) : std::nullopt;
        const Series curve = model ? content.runs.back().series(*model, content.frame) : Series();
        for (const Vec2 point : series.points.all()) {
            const Vec2 shown = {point.x + measurements.shift, series.shownValue(point.y)};
            const std::optional<double> modelled = curve.valueAt(shown.x);
            const QByteArrayList cells = {json::number(shown.x), json::number(shown.y),
                                          modelled ? json::number(*modelled) : "",
                                          modelled ? json::number(shown.y - *modelled) : ""};
            text += labels + cells.join(format.separator).replace('.', format.decimalMark) + '\n';
        }
    }
    return text;
}

void ExportMenu::exportData(QByteArray (ExportMenu::*write)(const CsvFormat&) const)
{
    m_workspace.simulation().playback().setPlaying(false);
    FileDialogs(m_workspace, parentWidget())
        .askAndWrite({tr("Table for spreadsheets"), "csv"}, {}, [this, write](const QString&) {
            return forSpreadsheets(
                (this->*write)(m_workspace.preferences().decimalCommas ? CsvFormat::decimalCommas() : CsvFormat()));
        });
}

void ExportMenu::exportChartData()
{
    m_workspace.simulation().playback().setPlaying(false);
    DataDialog* dialog = new DataDialog(m_workspace, m_dataChoice, parentWidget());
    connect(dialog, &DataDialog::saved, this, [this](const DataChoice& choice) { m_dataChoice = choice; });
    showDialog(dialog);
}

void ExportMenu::copyData()
{
    try {
        const CsvFormat format = {'\t', m_workspace.preferences().decimalCommas ? ',' : '.'};
        QApplication::clipboard()->setText(QString::fromUtf8(ChartData(m_workspace).write(m_dataChoice, format)));
        m_workspace.notify(tr("Data copied. Paste it into a spreadsheet."));
    } catch (const InputError& error) {
        m_workspace.notify(error.message());
    }
}

} // namespace carom
