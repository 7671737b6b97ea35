#include "ui/panels/film/Scrubber.h"

#include "physics/model/measurements/Estimate.h"
#include "ui/state/FilmPlayer.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/WidgetFactory.h"

#include <QSlider>

namespace carom {

Scrubber::Scrubber(Workspace& workspace, FilmPlayer& player)
{
    QSlider* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(QStringLiteral("scrubber"));
    slider->setAccessibleName(tr("Frame"));
    slider->setRange(0, 0);
    QLabel* place = makeLabel("quiet");
    place->setObjectName(QStringLiteral("frame-number"));
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QAction* back = makeAction(workspace, this, "step-back", [] { return tr("Previous frame"); }, {Qt::Key_Left});
    QAction* on = makeAction(workspace, this, "step", [] { return tr("Next frame"); }, {Qt::Key_Right});
    ButtonBar* bar = new ButtonBar(workspace);
    for (QAction* action : {back, on}) {
        bar->add(action, ButtonBar::Caption::Never)->setAutoRepeat(true);
        connect(action, &QAction::triggered, slider,
                [=] { slider->setValue(slider->value() + (action == on ? 1 : -1)); });
    }
    bar->addWidget(slider, 1);
    bar->addWidget(place);
    QHBoxLayout* row = new QHBoxLayout(this);
    setSpacingInEm(workspace, row, 0, 0);
    row->addWidget(bar);
    setFocusProxy(slider);

    const auto textOf = [&player](std::size_t index) {
        return tr("Frame %1 of %2, at %3 s")
            .arg(index + 1)
            .arg(player.times().size())
            .arg(formatFixed(player.times()[index], 3));
    };
    const auto follow = [=, &player] {
        const QSignalBlocker quiet(slider);
        slider->setMaximum(static_cast<int>(player.times().size()) - 1);
        slider->setValue(static_cast<int>(player.wantedIndex()));
        // The slider must not change its length under the pointer.
        place->setMinimumWidth(
            place->fontMetrics().horizontalAdvance(textOf(player.times().size() - 1) + QStringLiteral("00")));
        place->setText(textOf(player.wantedIndex()));
    };
    connect(&player, &FilmPlayer::opened, this, follow);
    connect(&player, &FilmPlayer::frameChanged, this, follow);
    connect(slider, &QSlider::valueChanged, this, [=, &player](int index) {
        player.show(player.times()[static_cast<std::size_t>(index)]);
        follow();
    });
}

} // namespace carom
