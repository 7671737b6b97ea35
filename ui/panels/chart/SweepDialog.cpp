#include "ui/panels/chart/SweepDialog.h"

#include "physics/model/files/JsonField.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace carom {

namespace {

/// In the order of the list.
enum class ResultMoment { End, AfterCollision, TopOfFlight };

} // namespace

SweepDialog::SweepDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_parameter(new QComboBox)
    , m_values(new QLineEdit)
    , m_duration(new QLineEdit)
    , m_result(new QComboBox)
    , m_moment(new QComboBox)
    , m_collision(new QSpinBox)
    , m_line(new QCheckBox(tr("&Fit a straight line")))
    , m_error(makeLabel("warning"))
{
    setWindowTitle(tr("Sweep"));
    const Simulation& simulation = workspace.simulation();
    listVariables();
    listResults();
    m_values->setToolTip(tr("A list such as 1; 0.8; 0.5, or a range FROM:TO:STEP."));
    m_values->setObjectName(QStringLiteral("values"));
    m_values->setMinimumWidth(qRound(20 * workspace.drawStyle().em()));
    m_duration->setObjectName(QStringLiteral("duration"));
    if (simulation.scene().ending == RunEnding::AtRest)
        m_duration->setPlaceholderText(tr("until all is at rest"));
    else if (const std::optional<Problem>& problem = simulation.run().experiment().problem;
             problem && !problem->duration)
        m_duration->setPlaceholderText(tr("chosen for each value"));
    else
        m_duration->setText(formatPlain(endOf(simulation.run().experiment(), simulation.duration()).time));
    m_error->setWordWrap(true);

    QLabel* introduction = makeLabel("quiet");
    introduction->setText(tr("Runs the same start once for each value, and draws them all on the chart."));
    introduction->setWordWrap(true);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Run"));
    QFormLayout* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    setSpacingInEm(workspace, form, 1, 0.6);
    form->addRow(introduction);
    form->addRow(tr("V&ary"), m_parameter);
    form->addRow(tr("&Values"), m_values);
    form->addRow(tr("&Duration (s)"), m_duration);
    addResultRows(*form);
    form->addRow(m_error);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &SweepDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SweepDialog::reject);
    connect(m_parameter, &QComboBox::currentIndexChanged, this, &SweepDialog::suggestValues);
    suggestValues();
    m_values->setFocus();
}

std::vector<std::string> SweepDialog::offeredBalls() const
{
    constexpr std::size_t maxOffered = 4;
    const Simulation& simulation = m_workspace.simulation();
    std::vector<std::string> ids;
    for (const BallState& ball : simulation.balls()) {
        if (simulation.balls().size() <= maxOffered
            || ball.key == simulation.selected().value_or(simulation.balls().front().key))
            ids.push_back(simulation.run().engine().idOf(ball.key));
    }
    return ids;
}

void SweepDialog::listVariables()
{
    const Simulation& simulation = m_workspace.simulation();
    const SceneDescription& scene = simulation.scene();
    const ViewState& view = m_workspace.view();
    const auto add = [&](const Variable& variable) {
        m_parameter->addItem(variable.title(scene), toQString(variable.text()));
    };
    for (const ParameterSpec& spec : simulation.parameters().specs()) {
        const QString key = toQString(spec.key);
        if (!view.locked.contains(key) && !view.hidden.contains(key)
            && whyInactive(spec.key, simulation.run().engine()).isEmpty())
            add({std::string(spec.key)});
    }
    for (const std::string& ball : offeredBalls()) {
        m_parameter->insertSeparator(m_parameter->count());
        for (const QString& property : Variable::ballProperties(scene)) {
            const Variable variable = {property.toStdString(), ball};
            const bool isThere =
                variable.ballSpec().read || variable.valueIn(simulation.run().experiment(), view.frame);
            if (isThere && !isFixedByTrack(variable, simulation.parameters()))
                add(variable);
        }
    }
    const std::string first = view.result ? view.result->variable.text() : std::string(scene.comparedParameter);
    m_parameter->setCurrentIndex(std::max(0, m_parameter->findData(toQString(first))));
    m_parameter->setObjectName(QStringLiteral("variable"));
    m_parameter->setMaxVisibleItems(20);
}

void SweepDialog::listResults()
{
    m_result->addItem(tr("Each run's curves against time"));
    std::vector<std::string> owners = offeredBalls();
    owners.insert(owners.begin(), std::string());
    for (const std::string& ball : owners) {
        m_result->insertSeparator(m_result->count());
        for (const Quantity quantity : Quantity::all()) {
            const CurveKey curve = {quantity, ball};
            if (quantity.isOfferedFor(m_workspace.simulation().scene(), m_workspace.simulation().run().engine())
                && !(quantity->isAlongY && hasTrack(m_workspace.simulation().parameters()))
                && (ball.empty() ? quantity->isCurveOfWhole() : quantity->isCurveOfBall()))
                m_result->addItem(tr("One point for each: %1")
                                      .arg((ball.empty() ? QString() : shownBallName(ball) + QStringLiteral(", "))
                                           + axisTitleOf(quantity)),
                                  curve.text());
        }
    }
    m_result->setObjectName(QStringLiteral("result"));
    m_result->setMaxVisibleItems(20);
}

void SweepDialog::addResultRows(QFormLayout& form)
{
    constexpr int maxCollision = 9999;
    m_moment->addItems({tr("at the end"), tr("right after collision"), tr("at the top of the flight after collision")});
    m_moment->setObjectName(QStringLiteral("moment"));
    m_collision->setRange(1, maxCollision);
    m_collision->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_collision->setAccessibleName(tr("Number of the collision"));
    m_line->setObjectName(QStringLiteral("line"));
    QHBoxLayout* moment = new QHBoxLayout;
    moment->addWidget(m_moment, 1);
    moment->addWidget(m_collision);
    form.addRow(tr("&Plot"), m_result);
    form.addRow(tr("Read"), moment);
    form.addRow(QString(), m_line);
    m_moment->setAccessibleName(tr("Read"));
    // With few balls, a result is nearly always about their first collision.
    m_moment->setCurrentIndex(static_cast<int>(
        m_workspace.simulation().balls().size() <= 2 ? ResultMoment::AfterCollision : ResultMoment::End));

    const auto follow = [this, &form, moment] {
        form.setRowVisible(moment, plotsResult());
        form.setRowVisible(m_line, plotsResult());
        m_collision->setEnabled(static_cast<ResultMoment>(m_moment->currentIndex()) != ResultMoment::End);
    };
    connect(m_moment, &QComboBox::currentIndexChanged, this, follow);
    connect(m_result, &QComboBox::currentIndexChanged, this, [this, follow] {
        follow();
        if (!m_values->isModified())
            suggestValues();
    });
    follow();
}

bool SweepDialog::plotsResult() const
{
    return m_result->currentIndex() > 0;
}

/// Three values are enough to compare curves, and a result plot needs about ten.
void SweepDialog::suggestValues()
{
    const Simulation& simulation = m_workspace.simulation();
    const Variable variable = Variable::parse(m_parameter->currentData().toString().toStdString());
    const ParameterSpec* spec = variable.ball.empty() ? simulation.parameters().find(variable.key) : nullptr;
    if (!spec && variable.ball.empty())
        return;
    QStringList values;
    if (spec && spec->kind == ParameterSpec::Kind::Flag) {
        values = QStringList{"true", "false"};
    } else if (spec && spec->kind == ParameterSpec::Kind::Choice) {
        for (const Choice& choice : spec->choices)
            values.append(toQString(choice.key));
    } else {
        const double now =
            spec ? spec->shown(simulation.parameters().value(spec->key))
                 : variable.valueIn(simulation.run().restartedExperiment(), m_workspace.view().frame).value_or(1);
        const Range slider = spec ? spec->shown(spec->slider) : Range();
        // A ball's place and size are only made smaller, because it has to stay in the box.
        const bool mayDouble = spec ? slider.contains(2 * now) : variable.unit(simulation.scene()) != u"m";
        const bool isRatio = spec && slider.high == 1 && slider.contains(0.5);
        std::array<double, 3> three = {now / 2, mayDouble ? now : 0.75 * now, mayDouble ? 2 * now : now};
        if (isRatio)
            three = {1.0, 0.8, 0.5};
        else if (spec && (now == 0 || !mayDouble))
            three = {slider.low, (slider.low + slider.high) / 2, slider.high};
        else if (now == 0)
            three = {0, 1, 2};
        const bool isWhole = spec && spec->kind == ParameterSpec::Kind::Integer;
        const auto text = [isWhole](double value) {
            return formatPlain(isWhole ? std::ceil(value) : QString::number(value, 'g', 4).toDouble());
        };
        if (plotsResult()) {
            constexpr double steps = 10;
            const Range range = isRatio ? slider : Range{std::ranges::min(three), std::ranges::max(three)};
            const double step = std::max(roundStep((range.high - range.low) / steps), isWhole ? 1.0 : 0.0);
            values.append(text(std::ceil(range.low / step) * step) + u':'
                          + text(std::floor(range.high / step + 1e-9) * step) + u':' + text(step));
        } else {
            for (const double value : three)
                values.append(text(value));
        }
    }
    m_values->setText(values.join(QStringLiteral("; ")));
}

void SweepDialog::accept()
{
    try {
        start();
        QDialog::accept();
    } catch (const Refusal& refusal) {
        m_error->setText(InputError(refusal).message());
    } catch (const InputError& error) {
        m_error->setText(error.message());
    }
}

void SweepDialog::start()
{
    Simulation& simulation = m_workspace.simulation();
    Scenario scenario = {simulation.run().restartedExperiment()};
    ViewReader reader(scenario);
    const QString key = m_parameter->currentData().toString();
    // With a semicolon in the list, a comma within a value is a decimal mark, as it is in every field.
    const std::vector<Setting> settings = reader.sweep(key + u'=' + resolveSeparators(m_values->text()) + u';', true);
    std::optional<Seconds> duration;
    if (!m_duration->text().trimmed().isEmpty() || m_duration->placeholderText().isEmpty())
        duration = JsonField(resolveSeparators(m_duration->text()), tr("Duration")).number({0, limits::duration});
    if (scenario.experiment.problem)
        scenario.experiment.problem->duration = duration;

    std::optional<ResultPlot> result;
    if (plotsResult()) {
        const ResultMoment moment = static_cast<ResultMoment>(m_moment->currentIndex());
        result = {reader.numericVariable(JsonField(key, {})),
                  reader.singleCurve(JsonField(m_result->currentData().toString(), {})),
                  moment == ResultMoment::End ? 0 : static_cast<std::uint64_t>(m_collision->value()),
                  moment == ResultMoment::TopOfFlight, m_line->isChecked()};
    }
    // Earlier runs may differ in more than the variable, so they would put false points on a result plot.
    std::vector<ComparedRun> runs =
        result || m_workspace.view().result ? std::vector<ComparedRun>() : simulation.runs();
    for (ComparedRun& swept : sweepOf(scenario.experiment, settings, duration, m_workspace.view().frame)) {
        std::erase_if(runs, [&](const ComparedRun& kept) { return isSameRun(kept.experiment, swept.experiment); });
        runs.push_back(std::move(swept));
    }
    simulation.compare(std::move(runs));
    m_workspace.changeView([&result](ViewState& view) {
        view.result = result;
        view.showsResult = result.has_value();
    });
}

} // namespace carom
