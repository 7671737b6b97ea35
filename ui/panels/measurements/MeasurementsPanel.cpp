#include "ui/panels/measurements/MeasurementsPanel.h"

#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/cards/FitCard.h"
#include "ui/render/chart/VectorDiagram.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/DrawingView.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>

#include <cmath>

namespace carom {

FitCardView::FitCardView(const Workspace& workspace)
    : m_workspace(workspace)
{
    setObjectName(QStringLiteral("fit-card"));
}

void FitCardView::display(const FilledCard& card)
{
    CardLayout layout(std::max(1, width()), m_workspace.drawStyle().font, m_workspace.drawStyle().theme);
    layout.setCard(card);
    m_layout = std::move(layout);
    setAccessibleName(m_layout.card().title);
    setAccessibleDescription(m_layout.card().plainText());
    updateGeometry();
    update();
}

QSize FitCardView::minimumSizeHint() const
{
    return {0, static_cast<int>(std::ceil(m_layout.height()))};
}

void FitCardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_layout.paint(painter, {0, 0});
}

void FitCardView::resizeEvent(QResizeEvent* /*event*/)
{
    if (width() != m_layout.width())
        display(m_layout.card());
}

MeasurementsPanel::MeasurementsPanel(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent)
    , m_workspace(workspace)
    , m_form(new QFormLayout)
    , m_card(new FitCardView(workspace))
    , m_vectors(new DrawingView(workspace, 15))
    , m_notes(makeLabel("quiet"))
    , m_modelCurves(new QCheckBox)
    , m_correct(new QPushButton)
    , m_report(new QPushButton)
    , m_showFilm(new QCheckBox)
    , m_residuals(new QCheckBox)
    , m_refit(new QPushButton)
    , m_remove(new QPushButton)
{
    setObjectName(QStringLiteral("measurements"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    enableTouchScrolling(this);
    QWidget* page = new QWidget;
    page->setProperty("role", QStringLiteral("paper"));
    setWidget(page);
    m_notes->setWordWrap(true);
    m_residuals->setObjectName(QStringLiteral("residuals"));
    m_showFilm->setObjectName(QStringLiteral("show-film"));
    m_modelCurves->setObjectName(QStringLiteral("model-curves"));
    m_correct->setObjectName(QStringLiteral("edit-table"));
    m_report->setObjectName(QStringLiteral("report"));
    m_refit->setObjectName(QStringLiteral("refit"));
    m_remove->setObjectName(QStringLiteral("remove-measurements"));

    // The fields show the chart's time, and the fit counts in the table's.
    const Simulation& simulation = workspace.simulation();
    m_from = addField("fit-from", [&, this](Seconds time) {
        m_workspace.fits().changeRequest(
            [&](FitRequest& request) { request.from = time - simulation.measurements().shift; });
    });
    m_to = addField("fit-to", [&, this](Seconds time) {
        m_workspace.fits().changeRequest(
            [&](FitRequest& request) { request.to = time - simulation.measurements().shift; });
    });
    m_shift = addField(
        "shift", [this](Seconds shift) { edit([=](Measurements& measurements) { measurements.shift = shift; }); });

    QVBoxLayout* column = new QVBoxLayout(page);
    const auto addButtons = [column](QPushButton* first, QPushButton* second) {
        QHBoxLayout* buttons = new QHBoxLayout;
        buttons->addWidget(first);
        buttons->addWidget(second);
        buttons->addStretch();
        column->addLayout(buttons);
    };
    addButtons(m_correct, m_report);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_card, m_vectors, m_notes, m_modelCurves, m_showFilm, m_residuals})
        column->addWidget(widget);
    column->addLayout(m_form);
    addButtons(m_refit, m_remove);
    column->addStretch();
    setSpacingInEm(workspace, column, 0.6, 0.5);

    connect(m_residuals, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([=](Measurements& measurements) { measurements.showsResiduals = isOn; }); });
    connect(m_modelCurves, &QCheckBox::clicked, this,
            [this](bool isOn) { edit([=](Measurements& measurements) { measurements.showsModelCurves = isOn; }); });
    connect(m_showFilm, &QCheckBox::clicked, this, [this](bool isOn) {
        edit([=](Measurements& measurements) {
            FilmRecord film = *measurements.film.get();
            film.isShown = isOn;
            measurements.film = SharedFilm(std::move(film));
        });
    });
    connect(m_correct, &QPushButton::clicked, &workspace.fits(), &FitController::requestCorrection);
    connect(m_report, &QPushButton::clicked, &workspace.fits(), &FitController::requestReport);
    connect(m_refit, &QPushButton::clicked, this, [this] {
        m_workspace.fits().changeRequest([](FitRequest& request) { request.from = request.to = std::nullopt; });
    });
    connect(m_remove, &QPushButton::clicked, this,
            [this] { edit([](Measurements& measurements) { measurements = {}; }); });
    connect(&workspace.fits(), &FitController::changed, this, &MeasurementsPanel::refresh);
    connect(&workspace, &Workspace::drawStyleChanged, this, &MeasurementsPanel::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &MeasurementsPanel::refresh);
    onLanguageChange(this, [this] { retranslate(); });
}

NumberField* MeasurementsPanel::addField(const char* name, const std::function<void(double)>& take)
{
    NumberField* field = new NumberField;
    field->setObjectName(QLatin1String(name));
    m_form->addRow(QStringLiteral(" "), field);
    connect(field, &NumberField::entered, this,
            [take](double value) { take(std::clamp(value, -maxMeasuredValue, maxMeasuredValue)); });
    connect(field, &NumberField::refused, &m_workspace, &Workspace::notify);
    return field;
}

void MeasurementsPanel::edit(const std::function<void(Measurements&)>& change)
{
    Measurements measurements = m_workspace.simulation().measurements();
    change(measurements);
    m_workspace.simulation().setMeasurements(std::move(measurements));
}

void MeasurementsPanel::retranslate()
{
    for (const auto& [field, text] :
         {std::pair(m_from, tr("Fit from (s)")), {m_to, tr("Fit to (s)")}, {m_shift, tr("Shift the points by (s)")}}) {
        qobject_cast<QLabel*>(m_form->labelForField(field))->setText(text);
        field->setAccessibleName(text);
    }
    m_residuals->setText(tr("Plot the residuals"));
    m_modelCurves->setText(tr("Plot the model’s curves instead"));
    m_showFilm->setText(tr("Show the film in the scene"));
    m_report->setText(tr("Report…"));
    m_refit->setText(tr("Fit afresh"));
    m_refit->setToolTip(tr("Finds the window again, and puts the fitted values back on the sliders."));
    m_remove->setText(tr("Remove the points"));
    refresh();
}

void MeasurementsPanel::refresh()
{
    const Measurements& measurements = m_workspace.simulation().measurements();
    if (measurements.isEmpty())
        return;
    const Fit* fit = m_workspace.view().hidden.contains(u"restitution") ? nullptr : m_workspace.fits().fit();
    m_card->setVisible(fit != nullptr);
    QStringList notes = {m_workspace.fits().refusal()};
    if (fit) {
        m_card->display(FitCard::fill(*fit));
        notes = fit->notes;
        if (measurements.isAgainstTime())
            notes.append(tr("Drag an edge of the shaded band on the chart to move the window."));
        if (const std::optional<VectorSums> sums = fit->findings.vectors)
            m_vectors->display([sums](QPainter& painter, const QRectF& area,
                                      const DrawStyle& style) { VectorDiagram::paint(painter, area, *sums, style); },
                               VectorDiagram::captionOf(*sums));
        m_from->display(formatFixed(fit->window.low + measurements.shift, 3));
        m_to->display(formatFixed(fit->window.high + measurements.shift, 3));
    } else if (!measurements.fit) {
        notes = {
            measurements.isAgainstTime()
                ? tr("The points are drawn on the plot that has their unit.")
                : tr("These points are not against time. They are drawn on a result plot that has their two units.")};
    }
    const FilmRecord* film = measurements.film.get();
    const bool hasFile = film && QFileInfo::exists(film->path);
    if (film && !hasFile)
        notes.prepend(film->path.isEmpty() ? tr("The recording is not part of this file, but its points are.")
                                           : tr("The recording “%1” was not found, but its points are all here.")
                                                 .arg(QFileInfo(film->path).fileName()));
    m_correct->setText(!film               ? tr("Edit the table…")
                       : !hasFile          ? tr("Find the recording…")
                       : film->isOfSound() ? tr("Edit the marks…")
                                           : tr("Edit the track…"));
    m_showFilm->setVisible(hasFile && !film->isOfSound());
    m_showFilm->setChecked(film && film->isShown);
    m_notes->setText(notes.join(u'\n'));
    m_vectors->setVisible(fit && fit->findings.vectors);
    m_report->setVisible(fit != nullptr);
    m_modelCurves->setVisible(fit && measurements.areTrials());
    m_modelCurves->setChecked(measurements.showsModelCurves);
    m_form->setRowVisible(m_from, fit && measurements.isAgainstTime());
    m_form->setRowVisible(m_to, fit && measurements.isAgainstTime());
    m_form->setRowVisible(m_shift, measurements.isAgainstTime());
    m_shift->display(formatFixed(measurements.shift, 3));
    m_residuals->setVisible(measurements.isAgainstTime());
    m_residuals->setChecked(measurements.showsResiduals);
    m_refit->setVisible(fit != nullptr || !m_workspace.fits().refusal().isEmpty());
}

QWidget* MeasurementsPanel::tabbedWith(Workspace& workspace, QWidget* other, const std::function<QString()>& otherTitle)
{
    // A QTabWidget would pass the focus to its bar even while that is hidden, and Tab would stop there.
    QWidget* pages = new QWidget;
    QTabBar* tabs = new QTabBar;
    tabs->setObjectName(QStringLiteral("side-tabs"));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->addTab({});
    tabs->addTab({});
    MeasurementsPanel* panel = new MeasurementsPanel(workspace);
    QVBoxLayout* column = new QVBoxLayout(pages);
    setSpacingInEm(workspace, column, 0, 0);
    column->addWidget(tabs);
    column->addWidget(panel, 1);
    column->addWidget(other, 1);
    const auto follow = [=, &workspace] {
        const bool hasMeasurements = !workspace.simulation().measurements().isEmpty();
        if (!hasMeasurements)
            tabs->setCurrentIndex(0);
        const bool showsPanel = hasMeasurements && tabs->currentIndex() == 0;
        tabs->setVisible(hasMeasurements);
        panel->setVisible(showsPanel);
        other->setVisible(!showsPanel);
    };
    connect(&workspace.fits(), &FitController::changed, pages, follow);
    connect(tabs, &QTabBar::currentChanged, pages, follow);
    onLanguageChange(tabs, [=] {
        tabs->setTabText(0, tr("Measurements"));
        tabs->setTabText(1, otherTitle());
    });
    follow();
    return pages;
}

} // namespace carom
