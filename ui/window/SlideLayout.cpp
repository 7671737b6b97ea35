#include "ui/window/SlideLayout.h"

#include "ui/panels/lessons/LessonController.h"
#include "ui/panels/lessons/LessonPanel.h"
#include "ui/panels/scene/SceneView.h"
#include "ui/state/Workspace.h"

#include <QApplication>

namespace carom {
namespace {

/// Whether the class needs the chart in order to answer.
bool asksAboutChart(const Lesson& lesson)
{
    const LessonStep& step = *lesson.current();
    return step.prediction == LessonStep::Prediction::Sketch || step.isUnnamed || step.showsAllRuns == true
           || !lesson.original.measurements.isEmpty();
}

} // namespace

SlideLayout::SlideLayout(Workspace& workspace, const LessonController& controller, LessonPanel& lesson,
                         PanelLayout& panels)
    : m_workspace(workspace)
    , m_controller(controller)
    , m_lesson(lesson)
    , m_panels(panels)
{
    lesson.setParent(this);
    lesson.hide();
    panels.setParent(this);
    connect(&controller, &LessonController::changed, this, &SlideLayout::followLesson);
    connect(&controller, &LessonController::lessonChanged, this, &SlideLayout::followLesson);
    connect(&workspace, &Workspace::viewChanged, this, &SlideLayout::choosePanels);
    connect(&workspace, &Workspace::drawStyleChanged, this, &SlideLayout::requestArranging);
    connect(&workspace, &Workspace::layoutChanged, this, &SlideLayout::requestArranging);
}

SlideLayout::Page SlideLayout::page() const
{
    const Lesson* lesson = m_controller.lesson();
    if (!m_workspace.view().isPresenting || !lesson || !lesson->current())
        return Page::None;
    if (lesson->current()->asks())
        return Page::Question;
    if (lesson->current()->reveals.empty())
        return Page::Other;
    return m_controller.isExplaining() ? Page::Explanation : Page::Answer;
}

void SlideLayout::followLesson()
{
    choosePanels();
    requestArranging();
}

/// The panels are chosen once for each page, so that the teacher can still open others.
void SlideLayout::choosePanels()
{
    using enum PanelLayout::Panel;
    const Lesson* lesson = m_controller.lesson();
    const Page shown = page();
    const std::tuple now(shown, lesson ? m_controller.place() : 0, lesson ? lesson->original.title : QString());
    if (std::exchange(m_shownPage, now) == now)
        return;
    const WindowLayout layout = m_workspace.layout();
    const bool hasChart = layout != WindowLayout::Scene && layout != WindowLayout::SceneAndFormulas;
    const bool showsPaths = layout != WindowLayout::Chart && m_workspace.view().overlays.has(Overlay::Trails);
    std::optional<PanelLayout::Panel> only;
    if (shown == Page::Question)
        only = layout == WindowLayout::Chart || asksAboutChart(*lesson) ? Chart : Scene;
    else if (shown == Page::Answer)
        only = hasChart && !showsPaths ? Chart : Scene;
    else if (shown == Page::Explanation)
        only = hasChart ? Chart : Scene;
    // Qt would hand the focus of a hidden panel to the next widget, which may be a slider.
    if (shown != Page::None && !m_lesson.isAncestorOf(QApplication::focusWidget()))
        setFocus();
    m_panels.showForSlide(shown != Page::None, only);
    requestArranging();
}

void SlideLayout::requestArranging()
{
    m_measures.clear();
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

bool SlideLayout::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type == QEvent::LayoutRequest || type == QEvent::Resize) && m_measures != measures()) {
        arrange();
        m_measures = measures();
        updateGeometry();
        // Hidden panels get no resize event, but the tools that float over them must follow.
        QCoreApplication::postEvent(&m_panels, new QEvent(QEvent::LayoutRequest));
    }
    return QWidget::event(event);
}

QList<int> SlideLayout::measures() const
{
    return {width(), height(), roomHeight(), m_lesson.isHidden() ? 0 : m_lesson.heightForWidth(m_lesson.width())};
}

int SlideLayout::gap() const
{
    return qRound(0.4 * m_workspace.drawStyle().em());
}

int SlideLayout::roomHeight() const
{
    const QWidget& row = m_panels.slimRow();
    if (row.isHidden() || !m_workspace.view().isPresenting)
        return height();
    return height() - gap() - (row.hasHeightForWidth() ? row.heightForWidth(width()) : row.sizeHint().height());
}

void SlideLayout::arrange()
{
    if (m_lesson.isHidden() || !m_workspace.view().isPresenting) {
        m_lesson.setTextSize(std::nullopt);
        return place(band);
    }
    // The pictures' labels are 1/36 of the screen's height, so this is 1/24.
    const int usual = qCeil(1.5 * m_workspace.pictureStyle().em());
    for (int size = usual; size > usual / 3; size -= std::max(1, size / 12)) {
        m_lesson.setTextSize(size);
        if (const std::optional<int> column = bestColumn())
            return place(*column);
    }
    place(width());
}

std::optional<int> SlideLayout::bestColumn()
{
    const Page shown = page();
    m_lesson.setUpright(false);
    const int lessonHeight = m_lesson.heightNeededAt(width());
    const bool isBandWhole = m_lesson.minimumSizeHint().width() <= width();
    if (isBandWhole && lessonHeight <= height() / 3 && (shown == Page::Other || shown == Page::None))
        return band;

    // A chart needs more height than a scene does, for its legend and its axes.
    const bool showsChart = m_panels.isOpen(PanelLayout::Panel::Chart);
    const QSizeF underBand(width(), roomHeight() - lessonHeight - gap());
    const bool bandFits = isBandWhole && underBand.height() >= (showsChart ? 0.42 : 0.25) * height();
    const bool asksAboutScene = shown == Page::Question && !showsChart;
    if (const std::optional<int> column = narrowestColumn(asksAboutScene || shown == Page::Explanation ? 0.5 : 0.38)) {
        const SceneView& scene = m_panels.sceneView();
        const QSizeF besideColumn(width() - *column - gap(), roomHeight());
        return asksAboutScene && bandFits && scene.scaleIn(underBand) > scene.scaleIn(besideColumn) ? band : *column;
    }
    if (bandFits && shown != Page::Explanation)
        return band;
    // A reveal can do without its picture, because the class has just watched the run.
    if ((shown == Page::Answer || shown == Page::Explanation) && m_lesson.heightNeededAt(width()) <= roomHeight())
        return width();
    return std::nullopt;
}

std::optional<int> SlideLayout::narrowestColumn(double minShare)
{
    m_lesson.setUpright(true);
    if (m_panels.isOpen(PanelLayout::Panel::Sliders) || m_panels.isOpen(PanelLayout::Panel::Formulas))
        return std::nullopt;
    const int minPictureWidth = qRound(26 * m_workspace.drawStyle().em());
    for (int column = qRound(minShare * width()); column + gap() + minPictureWidth <= width();
         column += std::max(1, width() / 40)) {
        if (m_lesson.heightNeededAt(column) <= roomHeight() && m_lesson.minimumSizeHint().width() <= column)
            return column;
    }
    return std::nullopt;
}

void SlideLayout::place(int column)
{
    m_lesson.setUpright(column != band);
    // The slim row needs the whole width, so it runs under the lesson's column too.
    m_panels.moveSlimRowTo(column != band ? static_cast<QWidget*>(this) : &m_panels);
    m_panels.setVisible(column != width());
    if (column != band) {
        const int room = roomHeight();
        const int left = column == width() ? 0 : column + gap();
        m_lesson.setGeometry(0, 0, column, room);
        m_panels.setGeometry(left, 0, width() - left, room);
        m_panels.slimRow().setGeometry(0, room + gap(), width(), height() - room - gap());
    } else if (m_lesson.isHidden()) {
        m_panels.setGeometry(rect());
    } else {
        m_lesson.setGeometry(0, 0, width(), m_lesson.heightNeededAt(width()));
        m_panels.setGeometry(rect().adjusted(0, m_lesson.height() + gap(), 0, 0));
    }
}

} // namespace carom
