#include "ui/window/SceneTabs.h"

#include "physics/model/text/Translate.h"
#include "ui/state/DocumentManager.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QTabBar>

#include <algorithm>

namespace carom {

SceneTabs::SceneTabs(Workspace& workspace, DocumentManager& documents, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_documents(documents)
{
    for (const SceneDescription& scene : allScenes()) {
        const auto found = std::ranges::find_if(m_tabs, [&scene](const Tab& tab) {
            return !translated(scene.group).isEmpty()
                   && translated(tab.scenes.front()->group) == translated(scene.group);
        });
        (found == m_tabs.end() ? m_tabs.emplace_back() : *found).scenes.push_back(&scene);
    }
    setSpacingInEm(workspace, new QHBoxLayout(this), 0, 0.6);
    m_mainBar = addBar("scenes");
    m_groupBar = addBar("group");
    for (std::size_t count = 0; count < m_tabs.size(); ++count)
        m_mainBar->addTab({});
    onLanguageChange(this, [this] { refresh(); });

    connect(&workspace.simulation(), &Simulation::opened, this, &SceneTabs::refresh);
    connect(m_mainBar, &QTabBar::currentChanged, this, &SceneTabs::openCurrentScene);
    connect(m_groupBar, &QTabBar::currentChanged, this, [this](int index) {
        m_tabs[static_cast<std::size_t>(m_mainBar->currentIndex())].current = index;
        openCurrentScene();
    });
}

QTabBar* SceneTabs::addBar(const char* name)
{
    QTabBar* bar = new QTabBar;
    bar->setObjectName(QLatin1String(name));
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    bar->setElideMode(Qt::ElideRight);
    static_cast<QBoxLayout*>(layout())->addWidget(bar, 0, Qt::AlignVCenter);
    return bar;
}

void SceneTabs::openCurrentScene()
{
    const Tab& tab = m_tabs[static_cast<std::size_t>(m_mainBar->currentIndex())];
    m_documents.showScene(*tab.scenes[static_cast<std::size_t>(tab.current)]);
}

void SceneTabs::refresh()
{
    const QSignalBlocker quietMain(m_mainBar);
    const QSignalBlocker quietGroup(m_groupBar);
    const auto escaped = [](QString title) { return title.replace(u'&', "&&"); };
    m_mainBar->setAccessibleName(tr("Scenes"));
    for (int index = 0; index < m_mainBar->count(); ++index) {
        Tab& tab = m_tabs[static_cast<std::size_t>(index)];
        const SceneDescription& first = *tab.scenes.front();
        const bool isGroup = tab.scenes.size() > 1;
        m_mainBar->setTabText(index, escaped(isGroup ? translated(first.group) : first.title()));

        const auto open = std::ranges::find(tab.scenes, &m_workspace.simulation().scene());
        if (open == tab.scenes.end())
            continue;
        tab.current = static_cast<int>(open - tab.scenes.begin());
        m_mainBar->setCurrentIndex(index);
        while (m_groupBar->count() > std::ssize(tab.scenes))
            m_groupBar->removeTab(0);
        while (m_groupBar->count() < std::ssize(tab.scenes))
            m_groupBar->addTab({});
        for (int place = 0; place < m_groupBar->count(); ++place)
            m_groupBar->setTabText(place, escaped(tab.scenes[static_cast<std::size_t>(place)]->title()));
        m_groupBar->setCurrentIndex(tab.current);
        m_groupBar->setAccessibleName(translated(first.group));
        m_groupBar->setVisible(isGroup);
    }
}

} // namespace carom
