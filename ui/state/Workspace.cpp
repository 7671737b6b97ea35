#include "ui/state/Workspace.h"

#include "physics/model/lessons/LessonDraft.h"
#include "ui/render/style/StyleSheet.h"

#include <algorithm>

namespace carom {

Workspace::Workspace(QObject* parent)
    : Workspace(Clock::system(), parent)
{
}

Workspace::Workspace(Clock& clock, QObject* parent)
    : QObject(parent)
    , m_throttles{clock}
    , m_simulation(clock)
{
    connect(&m_simulation, &Simulation::opened, this, &Workspace::adoptScenario);
    connect(&m_simulation, &Simulation::notice, this, &Workspace::notice);
    adoptScenario();
}

void Workspace::adoptScenario()
{
    Scenario scenario = m_simulation.scenario();
    const QVariant remembered = m_preferences.overlays.value(scenario.scene().key());
    m_showsOwnOverlays = scenario.view.overlays || scenario.lesson;
    if (!m_showsOwnOverlays && remembered.isValid())
        scenario.view.overlays = remembered.toStringList();
    replaceView(ViewState::of(scenario));
}

void Workspace::replaceView(const ViewState& view)
{
    changeView([&view](ViewState& current) {
        const bool isPresenting = current.isPresenting;
        current = view;
        current.isPresenting = isPresenting;
    });
}

void Workspace::changeView(const std::function<void(ViewState&)>& change)
{
    const WindowLayout layoutBefore = layout();
    const std::optional<WindowLayout> lessonLayoutBefore = m_view.lessonLayout;
    const bool wasPresenting = m_view.isPresenting;
    change(m_view);
    m_simulation.record(m_view.recordingRequest());
    if (m_view.isPresenting && !wasPresenting)
        m_presentLayout = WindowLayout::SceneAndChart;
    if (m_view.lessonLayout != lessonLayoutBefore || m_view.isPresenting != wasPresenting)
        m_overridesLessonLayout = false;
    updateDrawStyle();
    if (layout() != layoutBefore)
        emit layoutChanged();
    emit viewChanged();
}

WindowLayout Workspace::layout() const
{
    if (m_view.lessonLayout && !m_overridesLessonLayout)
        return *m_view.lessonLayout;
    return m_view.isPresenting ? m_presentLayout : m_windowLayout;
}

void Workspace::chooseLayout(WindowLayout layout)
{
    (m_view.isPresenting ? m_presentLayout : m_windowLayout) = layout;
    m_overridesLessonLayout = true;
    emit layoutChanged();
}

void Workspace::showOverlay(Overlay overlay, bool shown)
{
    changeView([=](ViewState& view) { view.overlays.set(overlay, shown); });
    if (m_showsOwnOverlays)
        return;
    changePreferences([this](Preferences& preferences) {
        preferences.overlays[m_simulation.scene().key()] = m_view.overlays.keys();
    });
}

void Workspace::changePreferences(const std::function<void(Preferences&)>& change)
{
    m_preferences.reloadLists();
    const Preferences before = m_preferences;
    change(m_preferences);
    m_preferences.saveChanges(before);
    updateDrawStyle();
    emit preferencesChanged();
}

void Workspace::useLanguage(const QString& code)
{
    m_language = Languages::match(code);
    m_languages.use(m_language);
    m_fits.retranslate();
    // Qt announces a change of translators, but English has none, and the decimal mark may have changed too.
    QCoreApplication::postEvent(QCoreApplication::instance(), new QEvent(QEvent::LanguageChange));
}

void Workspace::stepTextSize(int direction)
{
    // Steps past the size that the window allows are not stored, so that the first step back has a visible effect.
    constexpr int maxSteps = 8;
    const int before = m_preferences.textSteps;
    const double size = m_style.em();
    int steps = std::clamp(before, -maxSteps, maxSteps);
    do {
        steps = direction == 0 ? 0 : steps + direction;
        changePreferences([steps](Preferences& preferences) { preferences.textSteps = steps; });
    } while (direction != 0 && m_style.em() == size && std::abs(steps) < maxSteps);
    if (direction != 0 && m_style.em() == size)
        changePreferences([before](Preferences& preferences) { preferences.textSteps = before; });
}

void Workspace::fitTo(QSize window, double pixelRatio)
{
    m_window = window;
    m_pixelRatio = pixelRatio;
    updateDrawStyle();
}

void Workspace::setPresenting(bool isPresenting, QSize window)
{
    m_window = window;
    changeView([isPresenting](ViewState& view) { view.isPresenting = isPresenting; });
}

void Workspace::updateDrawStyle()
{
    // The window's width and height in em, from which its size gives the size of the text.
    constexpr QSizeF inWindow(100, 59);
    constexpr QSizeF inPresent(72, 46);
    constexpr QSizeF withLargestText(58, 37);
    constexpr QSizeF inSmallWindow(73, 50);
    constexpr double minUsualSize = 14;
    constexpr double minSize = 11;
    constexpr double perStep = 1.1;
    const auto sizeFor = [this](QSizeF room) {
        return std::min(m_window.width() / room.width(), m_window.height() / room.height());
    };
    // A scaled desktop can leave very few logical pixels. The smallest sizes then count in the screen's own pixels.
    const double floor = std::clamp(sizeFor(inSmallWindow), minUsualSize / std::max(1.0, m_pixelRatio), minUsualSize);
    double usual = std::max(floor, sizeFor(m_view.isPresenting ? inPresent : inWindow));
    if (m_view.isPresenting) {
        // From the back of a classroom, text must be 1/50 of the screen's height, and that includes the small print.
        const double legible = std::ceil((std::ceil(m_window.height() / 50.0) - 0.5) / DrawStyle::smallPrint);
        usual = std::max(usual, std::min(legible, sizeFor(withLargestText)));
    }
    const double wanted = usual * std::pow(perStep, m_preferences.textSteps);
    const double size = std::clamp(wanted, m_view.isPresenting ? usual : floor * minSize / minUsualSize,
                                   std::max(usual, sizeFor(withLargestText)));

    const DrawStyle style =
        DrawStyle::of(m_preferences.darkTheme ? Theme::dark() : Theme::light(), static_cast<int>(size));
    DrawStyle picture = style;
    if (m_view.isPresenting) {
        // The back row needs labels of 1/36 of the screen's height. An upright screen counts as one of 5:4.
        const double legible = std::ceil(std::min<double>(m_window.height(), 0.8 * m_window.width()) / 36);
        picture.font.setPixelSize(qRound(std::max(size, legible * size / usual)));
    }
    const bool restyles = std::exchange(m_style, style) != style;
    if (std::exchange(m_pictureStyle, picture) == picture && !restyles)
        return;
    if (restyles)
        applyStyle(m_style);
    emit drawStyleChanged();
}

void Workspace::markImpact(const std::optional<Event>& impact)
{
    const std::optional<Event> before = std::exchange(m_markedImpact, impact);
    if (before.has_value() != impact.has_value() || (before && impact && before->before != impact->before))
        emit markedImpactChanged();
}

RenderContext Workspace::renderContext() const
{
    return {m_simulation.run(),
            m_simulation.balls(),
            m_simulation.comparison().curves(),
            m_view,
            m_pictureStyle,
            m_simulation.playback().frozen() ? std::optional(m_simulation.playback().frozen()->event) : std::nullopt,
            m_simulation.selected(),
            false,
            m_markedImpact,
            !m_simulation.measurements().isEmpty()};
}

Scenario Workspace::scenarioToSave() const
{
    Scenario scenario = m_simulation.scenario();
    scenario.view = m_view.choice(scenario.scene());
    scenario.dropUnknownBallsFromView();
    if (scenario.lesson && scenario.lesson->isDraft)
        return LessonDraft::following(*scenario.lesson, scenario).asWritten();
    // Runs with no duration of their own inherit the scenario's, so it is written into them before it changes.
    const Seconds end = m_simulation.run().end();
    if (end > scenario.duration.value_or(0)) {
        for (ComparedRun& variant : scenario.runs) {
            if (!variant.duration && (scenario.duration || scenario.scene().ending != RunEnding::AtRest))
                variant.duration = endOf(variant.experiment, scenario.duration).time;
        }
        scenario.duration = end;
    }
    return withResults(std::move(scenario), m_view.lessonResults);
}

} // namespace carom
