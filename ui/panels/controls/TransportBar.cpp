#include "ui/panels/controls/TransportBar.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/style/Icons.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/Retranslate.h"

#include <QComboBox>

#include <algorithm>

namespace carom {
namespace {

constexpr std::array playbackSpeeds = {0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0};

} // namespace

TransportBar::TransportBar(Workspace& workspace, QWidget* parent)
    : ButtonBar(workspace, parent)
{
    const auto addCommand = [&](const char* name, const TextProvider& text, const QKeySequence& key, auto* receiver,
                                auto slot, Caption caption = Caption::Never) {
        QAction* action = makeAction(workspace, this, name, text, {key});
        connect(action, &QAction::triggered, receiver, slot);
        add(action, caption, caption == Caption::Never ? "" : "filled");
        m_commands.append(action);
    };
    addCommand(
        "restart", [] { return tr("Restart"); }, Qt::CTRL | Qt::Key_R, &workspace.simulation(), &Simulation::restart);
    addCommand(
        "previous-collision", [] { return tr("Previous collision"); }, Qt::CTRL | Qt::Key_Up,
        &workspace.simulation().playback(), &Playback::previousCollision);
    addCommand(
        "step-back", [] { return tr("Step back"); }, Qt::CTRL | Qt::Key_Left, &workspace.simulation().playback(),
        &Playback::stepBack);
    addPlay(workspace);
    addCommand(
        "step", [] { return tr("Step"); }, Qt::CTRL | Qt::Key_Right, &workspace.simulation().playback(),
        &Playback::stepForward);
    addCommand(
        "next-collision", [] { return tr("Next collision"); }, Qt::CTRL | Qt::Key_Down,
        &workspace.simulation().playback(), &Playback::nextCollision, Caption::IfRoom);
    addSpeed(workspace);
}

void TransportBar::addPlay(Workspace& workspace)
{
    Simulation& simulation = workspace.simulation();
    QAction* play = new QAction(this);
    play->setObjectName(QStringLiteral("play"));
    play->setShortcut(Qt::Key_Space);
    play->setAutoRepeat(false);
    play->setIconVisibleInMenu(false);
    const auto follow = [play, &simulation, &workspace] {
        play->setText(simulation.playback().isPlaying() ? tr("Pause") : tr("Play"));
        play->setToolTip(toolTipOf(*play));
        play->setIcon(
            symbolIcon(simulation.playback().isPlaying() ? "pause" : "play", workspace.drawStyle().theme.paper));
    };
    onLanguageChange(play, follow);
    connect(&simulation.playback(), &Playback::playingChanged, play, follow);
    connect(&workspace, &Workspace::drawStyleChanged, play, follow);
    connect(play, &QAction::triggered, this,
            [&simulation] { simulation.playback().setPlaying(!simulation.playback().isPlaying()); });
    add(play, Caption::Never, "primary");
    m_commands.prepend(play);
}

void TransportBar::addSpeed(Workspace& workspace)
{
    Simulation& simulation = workspace.simulation();
    QComboBox* list = new QComboBox;
    list->setObjectName(QStringLiteral("speed"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->addItems(QStringList(std::ssize(playbackSpeeds), QString()));
    onLanguageChange(list, [list] {
        list->setAccessibleName(tr("Playback speed"));
        list->setToolTip(tr("Playback speed"));
        for (int index = 0; index < list->count(); ++index)
            list->setItemText(index, formatPlain(playbackSpeeds[static_cast<std::size_t>(index)]) + u'×');
    });
    const auto follow = [list](double speed) {
        const auto nearest =
            std::ranges::min_element(playbackSpeeds, {}, [speed](double one) { return std::abs(one - speed); });
        list->setCurrentIndex(static_cast<int>(nearest - playbackSpeeds.begin()));
    };
    follow(simulation.playback().speed());
    connect(&simulation.playback(), &Playback::speedChanged, list, follow);
    connect(list, &QComboBox::activated, this, [&simulation](int index) {
        simulation.playback().setSpeed(playbackSpeeds[static_cast<std::size_t>(index)]);
    });
    addWidget(list);
}

} // namespace carom
