#include "ui/panels/export/PrintDialog.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/Errors.h"
#include "ui/render/export/HandInSheet.h"
#include "ui/render/export/WorksheetSet.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPushButton>
#include <QSpinBox>

namespace carom {

PrintDialog::PrintDialog(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
    , m_printer(QPrinter::HighResolution)
    , m_subject(new QComboBox)
    , m_versionsLabel(makeLabel())
    , m_versions(new QSpinBox)
    , m_status(makeLabel())
    , m_preview(new QPrintPreviewWidget(&m_printer))
{
    workspace.simulation().playback().setPlaying(false);
    setWindowTitle(tr("Print"));
    m_printer.setCreator(QStringLiteral("Carom"));
    m_printer.setDocName(QStringLiteral("Carom"));
    m_subject->setObjectName(QStringLiteral("print-subject"));
    m_subject->setAccessibleName(tr("What to print"));
    listSubjects();
    m_versions->setObjectName(QStringLiteral("print-versions"));
    m_versions->setRange(1, static_cast<int>(lesson_limits::printedVersions.high));
    m_versions->setKeyboardTracking(false);
    m_versionsLabel->setText(tr("Versions"));
    m_versionsLabel->setBuddy(m_versions);
    m_versions->setAccessibleName(m_versionsLabel->text());
    m_status->setObjectName(QStringLiteral("print-status"));
    m_status->setWordWrap(true);
    m_preview->setAccessibleName(tr("Preview"));
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Print…"), QDialogButtonBox::AcceptRole)->setObjectName(QStringLiteral("print-now"));

    QHBoxLayout* choices = new QHBoxLayout;
    setSpacingInEm(workspace, choices, 0, 0.5);
    choices->addWidget(m_subject, 1);
    choices->addWidget(m_versionsLabel);
    choices->addWidget(m_versions);
    QHBoxLayout* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(buttons);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0.8, 0.5);
    column->addLayout(choices);
    column->addWidget(m_preview, 1);
    column->addLayout(foot);

    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, &PrintDialog::print);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &PrintDialog::preview);
    connect(m_versions, &QSpinBox::valueChanged, this, &PrintDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &PrintDialog::choosePrinter);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    constexpr double shareOfWindow = 0.94;
    const QSize room = parent->window()->size() * shareOfWindow;
    resize(std::min(room.width(), room.height()), room.height());
    preview();
}

PrintDialog::~PrintDialog()
{
    // Members are destroyed before child widgets, and these refer to the printer.
    delete findChild<QPrintDialog*>();
    delete m_preview;
}

void PrintDialog::listSubjects()
{
    const auto add = [this](Subject listed, const QString& name) {
        m_subject->addItem(name, static_cast<int>(listed));
    };
    add(Subject::Sheet, tr("Sheet with scene, chart and formulas"));
    add(Subject::Chart, tr("Chart"));
    add(Subject::Scene, tr("Scene"));
    const std::shared_ptr<const Lesson> lesson = m_workspace.simulation().scenario().lesson;
    if (!lesson)
        return;
    add(Subject::Worksheet, tr("Worksheet"));
    if (!lesson->isOver())
        m_subject->setCurrentIndex(m_subject->count() - 1);
    if (!lesson->isStudentCopy)
        add(Subject::AnswerKey, tr("Answer key"));
    if (lesson->place)
        add(Subject::StudentWork, tr("Your work"));
}

PrintDialog::Subject PrintDialog::subject() const
{
    return static_cast<Subject>(m_subject->currentData().toInt());
}

void PrintDialog::preview()
{
    const bool hasVersions = (subject() == Subject::Worksheet || subject() == Subject::AnswerKey)
                             && m_workspace.simulation().scenario().lesson->practice.hasVersions();
    m_versionsLabel->setVisible(hasVersions);
    m_versions->setVisible(hasVersions);
    const bool isWide = subject() == Subject::Chart || subject() == Subject::Scene;
    m_printer.setPageOrientation(isWide ? QPageLayout::Landscape : QPageLayout::Portrait);
    m_preview->updatePreview();
    m_preview->fitInView();
    m_status->setText(m_failure.isEmpty() ? tr("Pages: %1").arg(m_preview->pageCount()) : m_failure);
}

void PrintDialog::choosePrinter()
{
    QPrintDialog* dialog = new QPrintDialog(&m_printer, this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    FileDialogs::show(dialog, [this, dialog] {
        if (dialog->result() != QDialog::Accepted)
            return;
        if (print())
            accept();
        else
            m_status->setText(m_failure);
    });
}

bool PrintDialog::print()
{
    m_failure.clear();
    try {
        if (!Paper::print(m_printer, [this](Paper& paper) { addPages(paper); }))
            m_failure = tr("The pages could not be printed. Check the printer, or choose another.");
    } catch (const Failure& failure) {
        m_failure = failure.message();
    }
    return m_failure.isEmpty();
}

void PrintDialog::addPages(Paper& paper) const
{
    const Scenario scenario = m_workspace.scenarioToSave();
    const auto worksheets = [&] {
        Lesson lesson = *scenario.lesson;
        lesson.isDraft = false;
        return WorksheetSet(lesson, m_makePainter, m_versions->value());
    };
    switch (subject()) {
    case Subject::Worksheet:
        return worksheets().addSheets(paper);
    case Subject::AnswerKey:
        return worksheets().addKey(paper);
    case Subject::StudentWork:
        return HandInSheet(m_workspace.renderContext(), scenario, m_makePainter).addTo(paper);
    case Subject::Sheet:
        return addPicture(paper, PictureSubject::Sheet);
    case Subject::Chart:
        return addPicture(paper, PictureSubject::Chart);
    case Subject::Scene:
        return addPicture(paper, PictureSubject::Scene);
    }
}

/// The picture fills the page. The preview gets fewer dots than the printer, because it scales them down coarsely.
void PrintDialog::addPicture(Paper& paper, PictureSubject picture) const
{
    const bool isPreview = paper.painter().paintEngine()->type() == QPaintEngine::Picture;
    const double dotsPerMillimetre = (isPreview ? 100 : 300) / 25.4;
    const QSizeF millimetres = m_printer.pageLayout().paintRect(QPageLayout::Millimeter).size();
    const QSize pixels = (millimetres * dotsPerMillimetre).toSize();
    PictureSize size(pixels.width(), pixels.height());
    size.paper = millimetres;
    const ExportRenderer renderer(m_workspace.renderContext(), m_workspace.scenarioToSave(), m_makePainter);
    paper.painter().setRenderHints(QPainter::LosslessImageRendering | QPainter::SmoothPixmapTransform);
    paper.painter().drawImage(paper.reserve(paper.room()), renderer.image(picture, size));
}

} // namespace carom
