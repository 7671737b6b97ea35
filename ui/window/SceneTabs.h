#pragma once

#include <QWidget>

#include <vector>

class QTabBar;

namespace carom {

class DocumentManager;
class Workspace;
struct SceneDescription;

/// A tab for each scene or group of scenes, named "scenes". While a group is open, a second row of tabs beside it,
/// named "group", holds its scenes.
class SceneTabs : public QWidget {
    Q_OBJECT

public:
    SceneTabs(Workspace& workspace, DocumentManager& documents, QWidget* parent = nullptr);

private:
    struct Tab {
        std::vector<const SceneDescription*> scenes;
        int current = 0; ///< The scene that was open last.
    };

    QTabBar* addBar(const char* name);
    void openCurrentScene();
    void refresh();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    std::vector<Tab> m_tabs;
    QTabBar* m_mainBar = nullptr;
    QTabBar* m_groupBar = nullptr;
};

} // namespace carom
