#include "ui/panels/chart/SweepDialog.h"

#include "physics/model/files/JsonField.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

SweepDialog::SweepDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_parameter(new QComboBox)
    , m_values(new QLineEdit)
    , m_duration(new QLineEdit)
    , m_error(makeLabel("warning"))
{
    setWindowTitle(tr("Sweep"));
    const Simulation& simulation = workspace.simulation();
    for (const ParameterSpec& spec : simulation.parameters().specs()) {
        const QString key = toQString(spec.key);
        if (!workspace.view().locked.contains(key) && !workspace.view().hidden.contains(key))
            m_parameter->addItem(spec.unit.empty()
                                     ? translated(spec.label)
                                     : QStringLiteral("%1 (%2)").arg(translated(spec.label), toQString(spec.unit)),
                                 key);
    }
    m_parameter->setCurrentIndex(std::max(0, m_parameter->findData(toQString(simulation.scene().comparedParameter))));
    m_values->setObjectName(QStringLiteral("values"));
    m_values->setMinimumWidth(qRound(20 * workspace.drawStyle().em()));
    m_duration->setObjectName(QStringLiteral("duration"));
    if (simulation.scene().endsAtRest)
        m_duration->setPlaceholderText(tr("until all is at rest"));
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
    form->addRow(tr("&Parameter"), m_parameter);
    form->addRow(tr("&Values"), m_values);
    form->addRow(tr("&Duration (s)"), m_duration);
    form->addRow(m_error);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &SweepDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SweepDialog::reject);
    connect(m_parameter, &QComboBox::currentIndexChanged, this, &SweepDialog::suggestValues);
    suggestValues();
    m_values->setFocus();
}

void SweepDialog::suggestValues()
{
    const Parameters& parameters = m_workspace.simulation().parameters();
    const ParameterSpec* spec = parameters.find(m_parameter->currentData().toString().toStdString());
    if (!spec)
        return;
    QStringList values;
    if (spec->kind == ParameterSpec::Kind::Flag) {
        values = QStringList{"true", "false"};
    } else if (spec->kind == ParameterSpec::Kind::Choice) {
        for (const Choice& choice : spec->choices)
            values.append(toQString(choice.key));
    } else {
        const double now = parameters.value(spec->key);
        const bool isRatio = spec->slider.high == 1 && spec->slider.contains(0.5);
        const std::array<double, 3> suggested =
            isRatio ? std::array{1.0, 0.8, 0.5}
            : spec->slider.contains(2 * now) && now != 0
                ? std::array{now / 2, now, 2 * now}
                : std::array{spec->slider.low, (spec->slider.low + spec->slider.high) / 2, spec->slider.high};
        for (const double value : suggested)
            values.append(formatPlain(spec->kind == ParameterSpec::Kind::Integer ? std::ceil(value) : value));
    }
    m_values->setText(values.join(QStringLiteral("; ")));
}

void SweepDialog::accept()
{
    Simulation& simulation = m_workspace.simulation();
    try {
        // With a semicolon in the list, a comma within a value is a decimal mark, as it is in every field.
        const std::vector<Setting> settings = ScenarioReader::readSweep(
            simulation.scene(), m_parameter->currentData().toString() + u'=' + m_values->text() + u';');
        std::optional<Seconds> duration;
        if (!m_duration->text().trimmed().isEmpty() || !simulation.scene().endsAtRest)
            duration = JsonField(m_duration->text(), tr("Duration")).number({0, limits::duration});
        const Run& run = simulation.run();
        std::vector<ComparedRun> runs = simulation.runs();
        for (ComparedRun& swept : sweepOf(run.restartedExperiment(), settings, duration)) {
            std::erase_if(runs, [&](const ComparedRun& kept) { return isSameRun(kept.experiment, swept.experiment); });
            runs.push_back(std::move(swept));
        }
        simulation.compare(std::move(runs));
        QDialog::accept();
    } catch (const UserError& error) {
        m_error->setText(translated(error.reason()));
    }
}

} // namespace carom
