#include "ui/panels/controls/BallSlider.h"

#include "physics/core/SceneLimits.h"
#include "ui/panels/controls/ParameterRow.h"
#include "ui/render/math/PlainText.h"
#include "ui/state/Workspace.h"

#include <QGridLayout>

namespace carom {

namespace {

/// Two decades, from a power of ten, with the value well inside them.
Range decadesAround(double value)
{
    const double middle = std::pow(10.0, std::floor(std::log10(2 * value)));
    return {middle / 10, middle * 10};
}

/// The declaration of a property's slider, whose range suits the value that it starts with.
ParameterSpec sliderFor(std::string_view property, double value, Vec2 box)
{
    const Text sentence = CAROM_TEXT("Its value at the start; changing it starts the run again.");
    const auto row = [&](Text label, std::string_view symbol, std::string_view unit, Range slider, Range allowed) {
        return ParameterSpec{.key = {},
                             .label = label,
                             .sentence = sentence,
                             .symbol = symbol,
                             .unit = unit,
                             .initial = value,
                             .slider = slider,
                             .allowed = allowed,
                             .logarithmic = allowed.low > 0};
    };
    const Range places = {-limits::distance, limits::distance};
    if (property == "mass")
        return row(CAROM_TEXT("Mass"), "m", "kg", decadesAround(value), {limits::lightestBall, limits::heaviestBall});
    if (property == "radius")
        return row(CAROM_TEXT("Radius"), "r", "m", {value / 3, 2 * value},
                   {limits::smallestRadius, limits::largestBox});
    if (property == "spring_energy")
        return row(CAROM_TEXT("Spring"), "E_{\\mathrm{el}}", "J", decadesAround(value),
                   {1 / limits::releasedEnergy, limits::releasedEnergy});
    if (property == "angle")
        return row(CAROM_TEXT("Angle"), "\\theta", "°", value < 0 ? Range{-90, 0} : Range{0, 90}, {-180, 180});
    if (property == "height")
        return row(CAROM_TEXT("Height"), "h", "m", {0, std::max(value, 0.8 * box.y)}, places);
    if (property == "x" || property == "y")
        return row(CAROM_TEXT("Position"), property == "x" ? "x" : "y", "m", {0, property == "x" ? box.x : box.y},
                   places);
    constexpr MetresPerSecond usualSpeed = 5;
    const Range speeds = std::abs(value) <= usualSpeed ? Range{-usualSpeed, usualSpeed}
                                                       : Range{std::min(0.0, 2 * value), std::max(0.0, 2 * value)};
    return row(CAROM_TEXT("Velocity"), property == "velocity_x" ? "u" : "w", "m/s", speeds,
               {-limits::speed, limits::speed});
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
    const QString id = QString::fromStdString(m_variable.ball);
    m_spec = sliderFor(m_variable.key, value().value_or(1), simulation.run().engine().extent());
    m_symbol = m_spec.symbol;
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
        if (!m_workspace.simulation().isPlaying())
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
    m_row->setShown(now.has_value());
    m_row->showValue(now.value_or(0));
}

} // namespace carom
