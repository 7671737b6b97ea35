#pragma once

#include "ui/render/view/ViewState.h"
#include "ui/widgets/ActionFactory.h"

#include "ui/widgets/TickMenu.h"

namespace carom {

class SceneView;
class Workspace;

/// The Show menu: what is drawn in the scene, in which frame, and how large.
class SceneMenu : public TickMenu {
    Q_OBJECT

public:
    SceneMenu(Workspace& workspace, SceneView& scene, QWidget* parent);

    /// The choices of axes and frame, which the View menu lists too.
    const QList<QAction*>& frameActions() const { return m_frameActions; }

private:
    /// An entry whose tick follows `isOn`, and which calls `set` when the user changes it.
    QAction* addTick(QMenu& menu, const QString& name, const TextProvider& text, const std::function<bool()>& isOn,
                     const std::function<void(bool)>& set);
    QMenu* addSubmenu(const TextProvider& title);
    void addOverlay(QMenu& menu, Overlay overlay);
    void addFrames();
    void addZoom();

    Workspace& m_workspace;
    SceneView& m_scene;
    QList<QAction*> m_frameActions;
};

} // namespace carom
