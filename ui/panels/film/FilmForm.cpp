#include "ui/panels/film/FilmForm.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/films/FilmFit.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace carom {

std::optional<double> FilmForm::Field::value() const
{
    const std::optional<double> typed = parseNumber(resolveSeparators(edit->text()));
    return typed && allowed.contains(*typed) ? typed : std::nullopt;
}

FilmForm::FilmForm(Workspace& workspace, const FilmRecord& record, const std::optional<FitRequest>& request)
    : m_form(new QFormLayout(this))
    , m_experiments(new QComboBox)
    , m_drawLine(new QPushButton(tr("Draw a line for the scale")))
{
    setSpacingInEm(workspace, m_form, 0, 0.4);
    m_experiments->setObjectName(QStringLiteral("film-experiment"));
    m_experiments->setAccessibleName(tr("Experiment"));
    m_experiments->addItem(tr("Let Carom guess the experiment"));
    for (const LabExperiment& experiment : labExperiments()) {
        if (FilmFit::bodyCountOf(experiment) > 0)
            m_experiments->addItem(translated(experiment.title), experiment.key);
    }
    if (request)
        m_experiments->setCurrentIndex(std::max(0, m_experiments->findData(request->experiment->key)));
    m_drawLine->setObjectName(QStringLiteral("draw-scale"));
    m_drawLine->setCheckable(true);
    m_drawLine->setAutoDefault(false);
    m_form->addRow(m_experiments);
    m_form->addRow(m_drawLine);

    std::optional<Metres> lineLength;
    if (record.metresPerPixel && !record.scaleLine.empty())
        lineLength = *record.metresPerPixel * length(record.scaleLine[1] - record.scaleLine[0]);
    m_length = addField("line-length", tr("Its length (m)"), lineLength, {1e-4, 1e4});
    m_form->setRowVisible(m_length.edit, !record.scaleLine.empty());
    m_rate = addField("film-rate", tr("True frames a second"), record.rate, {0.1, 1e6});
    m_rate.edit->setToolTip(tr("Only for slow motion. It changes the speeds and g, but not e."));
    for (std::size_t body = 0; body < m_masses.size(); ++body) {
        const bool isKnown = request && request->masses.size() == m_masses.size();
        m_masses[body] = addField(body == 0 ? "mass-a" : "mass-b", tr("Mass of %1 (kg)").arg(body == 0 ? "A" : "B"),
                                  isKnown ? std::optional(request->masses[body]) : std::nullopt,
                                  {limits::lightestBall, limits::heaviestBall});
    }
    showMasses(false);
    connect(m_experiments, &QComboBox::activated, this, &FilmForm::experimentChosen);
    connect(m_drawLine, &QPushButton::toggled, this, &FilmForm::lineWanted);
}

FilmForm::Field FilmForm::addField(const char* name, const QString& label, std::optional<double> value, Range allowed)
{
    QLineEdit* edit = new QLineEdit(value ? formatPlain(*value) : QString());
    edit->setObjectName(QLatin1String(name));
    edit->setAccessibleName(label);
    edit->setPlaceholderText(tr("optional"));
    m_form->addRow(label, edit);
    connect(edit, &QLineEdit::textEdited, this, &FilmForm::numbersChanged);
    return {edit, allowed};
}

const LabExperiment* FilmForm::experiment() const
{
    return m_experiments->currentIndex() > 0 ? &labExperiment(m_experiments->currentData().toString().toStdString())
                                             : nullptr;
}

std::vector<Kilograms> FilmForm::masses() const
{
    const std::optional<Kilograms> first = m_masses[0].value();
    const std::optional<Kilograms> second = m_masses[1].value();
    return first && second ? std::vector{*first, *second} : std::vector<Kilograms>();
}

void FilmForm::applyTo(FilmRecord& record) const
{
    record.rate = m_rate.value();
    if (record.scaleLine.empty())
        return;
    const std::optional<Metres> lineLength = m_length.value();
    const double pixels = std::max(1.0, length(record.scaleLine[1] - record.scaleLine[0]));
    record.metresPerPixel = lineLength ? std::optional(*lineLength / pixels) : std::nullopt;
}

QString FilmForm::objection() const
{
    for (const Field& field : {m_length, m_rate, m_masses[0], m_masses[1]}) {
        if (!field.edit->isHidden() && !field.edit->text().trimmed().isEmpty() && !field.value())
            return tr("“%1” must be a number from %2 to %3, or empty.")
                .arg(field.edit->accessibleName(), formatPlain(field.allowed.low), formatPlain(field.allowed.high));
    }
    return {};
}

void FilmForm::showMasses(bool areShown)
{
    for (const Field& field : m_masses)
        m_form->setRowVisible(field.edit, areShown);
}

void FilmForm::askForLength()
{
    m_drawLine->setChecked(false);
    m_form->setRowVisible(m_length.edit, true);
    m_length.edit->setFocus();
    m_length.edit->selectAll();
}

} // namespace carom
