#include "ui/window/StatusLine.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/render/style/ModelLabel.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

namespace carom {

StatusLine::StatusLine(Workspace& workspace, QWidget* parent)
    : QStatusBar(parent)
    , m_workspace(workspace)
    , m_throttle(workspace.throttles(), std::chrono::milliseconds(100))
    , m_energy(addField("energy", "strong"))
    , m_collisions(addField("collisions", "strong"))
    , m_time(addField("time", "strong"))
    , m_limit(addField("limit", "warning"))
    , m_rate(addField("rate", "quiet"))
    , m_sinceCount(workspace.clock())
{
    setSizeGripEnabled(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QLabel* field : {m_energy, m_collisions, m_time, m_limit})
        addWidget(field);
    addPermanentWidget(m_rate);
    const Simulation& simulation = workspace.simulation();
    connect(&m_throttle, &Throttle::due, this, &StatusLine::refresh);
    connect(&simulation, &Simulation::advanced, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::viewChanged, &m_throttle, &Throttle::request);
    connect(&simulation.playback(), &Playback::playingChanged, this, [this] {
        m_frames = 0;
        m_sinceCount.start();
        m_throttle.request();
    });
    const auto shrink = [this] {
        const QString sheet = QStringLiteral("QLabel { font-size: %1px; }").arg(m_workspace.pictureStyle().em());
        if (sheet != styleSheet())
            setStyleSheet(sheet);
        for (QLabel* field : findChildren<QLabel*>())
            field->setFixedWidth(0);
        refresh();
    };
    connect(&workspace, &Workspace::drawStyleChanged, this, shrink);
    connect(&simulation, &Simulation::opened, this, shrink);
    m_sinceCount.start();
    onLanguageChange(this, shrink);
}

QLabel* StatusLine::addField(const char* name, const char* role)
{
    QLabel* field = makeLabel(role);
    field->setObjectName(QStringLiteral("status-") + QLatin1String(name));
    return field;
}

/// A field's width is fixed and only ever grows, so a changing number neither moves its neighbours nor costs a layout.
void StatusLine::fill(QLabel* field, const QString& text)
{
    const DrawStyle& style = m_workspace.pictureStyle();
    const int needed = qCeil(1.04 * style.widthOf(text) + 1.2 * style.em());
    if (needed > field->maximumWidth())
        field->setFixedSize(needed + qRound(0.6 * style.em()), qRound(1.45 * style.em()));
    field->setIndent(qRound(0.5 * style.em()));
    field->setText(text);
}

QString StatusLine::limitText() const
{
    constexpr double fullPace = 0.9;
    const Simulation& simulation = m_workspace.simulation();
    QStringList parts;
    if (simulation.playback().isSeeking())
        parts.append(tr("Working…"));
    else if (simulation.playback().isPlaying() && simulation.playback().pace() < fullPace)
        parts.append(tr("Time slowed to %1 %").arg(formatValue(100 * simulation.playback().pace(), 2)));
    if (simulation.run().earliest() > 0)
        parts.append(tr("History from %1 s").arg(formatValue(simulation.run().earliest())));
    return parts.join(QStringLiteral(" · "));
}

void StatusLine::refresh()
{
    constexpr std::chrono::milliseconds countingTime(500);
    const Simulation& simulation = m_workspace.simulation();
    if (m_sinceCount.hasExpired(countingTime)) {
        m_framesPerSecond = qRound(std::exchange(m_frames, 0) / m_sinceCount.elapsedSeconds());
        m_sinceCount.start();
    }

    const Ledger ledger = m_workspace.renderContext().readout().ledger();
    const int timeFigures = 3 + static_cast<int>(std::log10(std::max(1.0, simulation.time())));
    const auto unlessAsked = [this](const QString& value) { return m_workspace.view().isAsking ? "?" : value; };
    const QString energy = tr("Kinetic energy %1 J").arg(unlessAsked(formatValue(ledger.kinetic)));
    fill(m_energy, simulation.measurements().isEmpty() ? energy : ModelLabel::of(energy));
    fill(m_collisions, tr("Collisions %1").arg(unlessAsked(QString::number(ledger.collisions()))));
    fill(m_time, tr("t = %1 s").arg(formatValue(simulation.time(), timeFigures)));
    fill(m_limit, limitText());
    fill(m_rate, simulation.playback().isPlaying() ? tr("%1 fps").arg(m_framesPerSecond) : tr("Paused"));
}

} // namespace carom
