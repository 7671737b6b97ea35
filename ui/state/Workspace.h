#pragma once

#include "physics/model/Simulation.h"
#include "ui/render/scene/RenderContext.h"
#include "ui/render/style/DrawStyle.h"
#include "ui/render/view/ViewState.h"
#include "ui/state/FitController.h"
#include "ui/state/Languages.h"
#include "ui/state/Preferences.h"
#include "ui/state/Throttle.h"

#include <functional>

namespace carom {

/// The state that all parts of the window share: the simulation, how it is looked at, and the user's preferences.
/// The parts talk through this and not to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);
    explicit Workspace(Clock& clock, QObject* parent = nullptr);

    Clock& clock() const { return m_throttles.clock; }
    ThrottleGroup& throttles() { return m_throttles; }

    Simulation& simulation() { return m_simulation; }
    const Simulation& simulation() const { return m_simulation; }
    FitController& fits() { return m_fits; }
    const FitController& fits() const { return m_fits; }

    const ViewState& view() const { return m_view; }
    void changeView(const std::function<void(ViewState&)>& change);
    /// Takes over another view, but stays in or out of Present.
    void replaceView(const ViewState& view);
    /// Also remembers the choice for this scene, unless the open lesson or file chose its own overlays.
    void showOverlay(Overlay overlay, bool shown);

    /// The lesson's layout, unless the user has chosen one since it was named. Present has a layout of its own.
    WindowLayout layout() const;
    void chooseLayout(WindowLayout layout);

    const Preferences& preferences() const { return m_preferences; }
    void changePreferences(const std::function<void(Preferences&)>& change);

    /// An empty code follows the system.
    void useLanguage(const QString& code);
    const QString& language() const { return m_language; }

    /// Makes the text larger or smaller by one step; 0 goes back to the usual size.
    void stepTextSize(int direction);
    const DrawStyle& drawStyle() const { return m_style; }
    /// The style of the scene and the chart. In Present it is larger than that of the controls, which only the teacher
    /// has to read.
    const DrawStyle& pictureStyle() const { return m_pictureStyle; }
    /// Chooses the text size for a window of this size, in logical pixels.
    void fitTo(QSize window, double pixelRatio = 1);

    /// Enters or leaves Present, with the text size for the size that the window is about to have. Restyling is slow,
    /// and would otherwise happen twice.
    void setPresenting(bool isPresenting, QSize window);

    /// What the window shows now, for the painters.
    RenderContext renderContext() const;
    /// The scenario as it should be saved: with the view, and with the length of the run so far.
    Scenario scenarioToSave() const;

    /// Names the impact that the formulas in view are about, for the scene to mark.
    void markImpact(const std::optional<Event>& impact);

    /// Tells the user something, without stopping them.
    void notify(const QString& message) { emit notice(message); }
    /// Announces that this parameter's control is in use; an empty key when none is.
    void touchParameter(const QString& key) { emit parameterTouched(key); }
    /// Asks the window to open a built-in scenario, and to play it.
    void requestStart(const QString& name) { emit startRequested(name); }

signals:
    void viewChanged();
    /// Also when the user chooses the same layout again, which undoes any resizing and folding of panels.
    void layoutChanged();
    void preferencesChanged();
    void markedImpactChanged();
    void drawStyleChanged();
    /// A parameter's control is being used; an empty key when none is.
    void parameterTouched(const QString& key);
    void startRequested(const QString& name);
    void notice(const QString& message);

private:
    void adoptScenario();
    void updateDrawStyle();

    ThrottleGroup m_throttles;
    Simulation m_simulation;
    FitController m_fits = FitController(m_simulation);
    Preferences m_preferences = Preferences::load();
    Languages m_languages;
    QString m_language;
    ViewState m_view;
    bool m_showsOwnOverlays = false; ///< The open scenario chose its overlays, so they are not the scene's to remember.
    WindowLayout m_windowLayout = WindowLayout::Everything;
    WindowLayout m_presentLayout = WindowLayout::SceneAndChart;
    bool m_overridesLessonLayout = false;
    std::optional<Event> m_markedImpact;
    DrawStyle m_style;
    DrawStyle m_pictureStyle;
    QSize m_window = {1024, 768};
    double m_pixelRatio = 1;
};

} // namespace carom
