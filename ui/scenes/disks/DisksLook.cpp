#include "ui/scenes/disks/DisksLook.h"

#include "physics/model/text/Translate.h"
#include "ui/scenes/disks/BoxPainter.h"
#include "ui/scenes/disks/ExplodeRespawnBar.h"
#include "ui/scenes/disks/PullTool.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>

namespace carom {
namespace {

template <BoxPainter::Depth depth>
std::unique_ptr<ScenePainter> makeBoxPainter()
{
    return std::make_unique<BoxPainter>(depth);
}

void addSceneQuestion(QGridLayout& grid, Text question)
{
    QLabel* label = makeLabel("lesson");
    label->setObjectName(QStringLiteral("scene-question"));
    label->setWordWrap(true);
    onLanguageChange(label, [label, question] { label->setText(translated(question)); });
    grid.addWidget(label, grid.rowCount(), 0, 1, 4);
}

template <typename Tool>
Look::Tools makeBoxTools(Workspace& workspace)
{
    Look::Tools tools = {std::make_unique<Tool>(workspace), new ExplodeRespawnBar(workspace)};
    // A lesson, or an experiment that somebody has named or built, has a question of its own.
    const Scenario scenario = workspace.simulation().scenario();
    const Text question = scenario.scene().question;
    if (!translated(question).isEmpty() && !scenario.lesson && scenario.title.isEmpty()
        && !scenario.experiment.setup.balls)
        tools.addRows = [question](QGridLayout& grid) { addSceneQuestion(grid, question); };
    return tools;
}

} // namespace

const Look& disksLook()
{
    static const Look look = {.makePainter = makeBoxPainter<BoxPainter::Depth::Flat>,
                              .makeTools = makeBoxTools<BallTool>,
                              .standsOverSliders = true};
    return look;
}

const Look& particlesLook()
{
    static const Look look = {.makePainter = makeBoxPainter<BoxPainter::Depth::Layered>,
                              .makeTools = makeBoxTools<PullTool>,
                              .standsOverSliders = true};
    return look;
}

} // namespace carom
