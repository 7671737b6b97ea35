#include "ui/panels/controls/BallSlider.h"

#include "physics/model/scenario/Problems.h"
#include "physics/model/text/BallName.h"
#include "ui/panels/controls/ParameterRow.h"
#include "ui/render/math/PlainText.h"
#include "ui/state/Workspace.h"

#include <QGridLayout>

namespace carom {

namespace {

/// The declaration of a variable's slider, whose range suits the value that it starts with.
ParameterSpec sliderFor(const BallVariableSpec& variable, double value, Vec2 box)
{
    return {.key = {},
            .label = variable.slider.label,
            .sentence = CAROM_TEXT("Its value at the start; changing it starts the run again."),
            .symbol = variable.slider.symbol,
            .unit = variable.unit,
            .initial = value,
            .slider = variable.slider.range(value, box),
            .allowed = variable.allowed,
            .logarithmic = variable.allowed.low > 0};
}

} // namespace

BallSlider::BallSlider(Workspace& workspace, Variable variable, QGridLayout& grid)
    : QObject(grid.parentWidget())
    , m_workspace(workspace)
    , m_scene(&workspace.simulation().scene())
    , m_variable(std::move(variable))
    , m_key(m_variable.text())
{
    Simulation& simulation = workspace.simulation();
    const QString id = shownBallName(m_variable.ball);
    m_spec = sliderFor(m_variable.ballSpec(), value().value_or(1), simulation.run().engine().extent());
    // Each language has its own symbol for the velocity before a collision, which the cards know.
    m_symbol = m_spec.symbol == "u" ? "[u]" : m_spec.symbol;
    if (m_symbol.find('_') == std::string::npos)
        m_symbol += "_{" + texOfText(id.left(4)).toStdString() + '}';
    m_spec.key = m_key;
    m_spec.symbol = m_symbol;
    m_row = std::make_unique<ParameterRow>(workspace, m_spec, grid, id);
    m_row->setParent(nullptr); // It must go before the declaration that it reads.

    connect(m_row.get(), &ParameterRow::valueChosen, this, [this](const QString&, double chosen) {
        if (&m_workspace.simulation().scene() == m_scene && chosen != value())
            m_workspace.simulation().vary(m_variable, chosen, m_workspace.view().frame);
    });
    connect(&simulation, &Simulation::parametersChanged, this, &BallSlider::refresh);
    connect(&simulation, &Simulation::advanced, this, [this] {
        if (!m_workspace.simulation().playback().isPlaying())
            refresh();
    });
    connect(&workspace, &Workspace::viewChanged, this, &BallSlider::refresh);
    refresh();
}

BallSlider::~BallSlider() = default;

std::optional<double> BallSlider::value() const
{
    return m_variable.valueIn(m_workspace.simulation().run().restartedExperiment(), m_workspace.view().frame);
}

void BallSlider::refresh()
{
    // Another scene has been opened, and the panel is about to be rebuilt. Hiding the row now would commit what is
    // typed in its field to that scene.
    if (&m_workspace.simulation().scene() != m_scene)
        return;
    // A lesson that fixes a parameter has fixed the balls too.
    const std::optional<double> now = m_workspace.view().locked.isEmpty() ? value() : std::nullopt;
    const Run& run = m_workspace.simulation().run();
    std::optional<Range> range = rangeOfGiven(run.experiment(), m_key);
    // A value that was typed far from the slider's range gets a range of its own.
    if (!range && now && !m_spec.slider.contains(*now))
        range = m_variable.ballSpec().slider.range(*now, run.engine().extent());
    if (range && (range->low != m_spec.slider.low || range->high != m_spec.slider.high)) {
        m_spec.slider = *range;
        m_row->setSliderRange(m_spec.slider);
    }
    m_row->setShown(now.has_value());
    m_row->showValue(now.value_or(0));
}

} // namespace carom
