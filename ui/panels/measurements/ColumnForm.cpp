#include "ui/panels/measurements/ColumnForm.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/measurements/ColumnRoles.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace carom {

namespace {

QComboBox* makeColumnBox(const char* name)
{
    QComboBox* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    // A long header must not widen the dialog.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    return box;
}

QLineEdit* makeNamedField(const char* name)
{
    QLineEdit* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    return field;
}

std::optional<std::size_t> columnIn(const QComboBox* box)
{
    return box->currentData().isValid() ? std::optional<std::size_t>(box->currentData().toUInt()) : std::nullopt;
}

void selectColumn(QComboBox* box, std::optional<std::size_t> column)
{
    box->setCurrentIndex(column ? box->findData(static_cast<uint>(*column)) : box->count() - 1);
}

void offerUnits(QComboBox* box, QStringList symbols, const QString& chosen)
{
    box->clear();
    symbols.append(chosen);
    symbols.append(QString());
    symbols.removeDuplicates();
    for (const QString& symbol : std::as_const(symbols))
        box->addItem(symbol.isEmpty() ? ColumnForm::tr("none") : symbol, symbol);
    box->setCurrentIndex(static_cast<int>(symbols.indexOf(chosen)));
}

} // namespace

ColumnForm::ColumnForm(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_form(new QFormLayout(this))
    , m_experiment(makeColumnBox("experiment"))
    , m_values{makeColumnBox("values"), makeColumnBox("second-values")}
    , m_valueUnit(makeColumnBox("value-unit"))
    , m_scale(makeNamedField("scale"))
    , m_time(makeColumnBox("time"))
    , m_timeUnit(makeColumnBox("time-unit"))
    , m_rate(makeNamedField("rate"))
    , m_masses{makeNamedField("first-mass"), makeNamedField("second-mass")}
{
    for (const LabExperiment& row : labExperiments())
        m_experiment->addItem(translated(row.title), QString(row.key));
    m_experiment->addItem(tr("Only show the points"));
    m_rate->setPlaceholderText(tr("such as 30 or 240"));
    for (QLineEdit* field : {m_scale, m_masses[0], m_masses[1]})
        field->setPlaceholderText(tr("if known"));

    setSpacingInEm(workspace, m_form, 0, 0.5);
    m_form->addRow(tr("&Experiment"), m_experiment);
    m_form->addRow(tr("&Values"), m_values[0]);
    m_form->addRow(tr("&Second values"), m_values[1]);
    m_form->addRow(tr("&Unit of the values"), m_valueUnit);
    m_form->addRow(tr("&Metres per unit"), m_scale);
    m_form->addRow(tr("&Time"), m_time);
    m_form->addRow(tr("U&nit of the time"), m_timeUnit);
    m_form->addRow(tr("&Rows a second"), m_rate);
    m_form->addRow(tr("Mass of &A (kg)"), m_masses[0]);
    m_form->addRow(tr("Mass of &B (kg)"), m_masses[1]);

    connect(m_experiment, &QComboBox::activated, this, &ColumnForm::adoptExperiment);
    connect(m_values[0], &QComboBox::activated, this, &ColumnForm::adoptValues);
    connect(m_time, &QComboBox::activated, this, &ColumnForm::adoptTime);
    for (QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::activated, this, &ColumnForm::showRows);
        connect(box, &QComboBox::activated, this, &ColumnForm::changed);
    }
    for (QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textEdited, this, &ColumnForm::changed);
    m_time->addItem(QString(), 0);
    showRows();
}

void ColumnForm::adopt(const DataTable& table, const TableGuess& guess)
{
    m_table = &table;
    for (QComboBox* box : {m_values[0], m_values[1], m_time}) {
        box->clear();
        for (std::size_t index = 0; index < table.columns.size(); ++index)
            box->addItem(ColumnChoice::labelOf(table.columns[index]), static_cast<uint>(index));
    }
    m_values[1]->addItem(tr("none"));
    m_time->addItem(tr("None: give a rate"));
    if (table.statedRate)
        m_rate->setText(formatPlain(*table.statedRate));
    m_experiment->setCurrentIndex(guess.experiment ? m_experiment->findData(QString(guess.experiment->key))
                                                   : m_experiment->count() - 1);
    chooseColumns(guess.columns);
    showRows();
}

const LabExperiment* ColumnForm::experiment() const
{
    const std::size_t index = static_cast<std::size_t>(m_experiment->currentIndex());
    return index < labExperiments().size() ? &labExperiments()[index] : nullptr;
}

void ColumnForm::chooseColumns(const std::vector<std::size_t>& columns)
{
    if (columns.empty())
        return;
    selectColumn(m_values[0], columns.front());
    selectColumn(m_values[1], columns.size() > 1 ? std::optional(columns.back()) : std::nullopt);
    adoptValues();
}

void ColumnForm::adoptExperiment()
{
    if (const LabExperiment* chosen = experiment())
        chooseColumns(TableGuess::forExperiment(*m_table, *chosen).columns);
}

void ColumnForm::adoptValues()
{
    const std::size_t column = columnIn(m_values[0]).value_or(0);
    const QString own = m_table->columns[column].unit.symbol;
    if (holdsImpacts())
        offerUnits(m_valueUnit, {"s", "ms"}, own.isEmpty() ? QStringLiteral("s") : own);
    else
        offerUnits(m_valueUnit, {"m", "cm", "mm", "px", "m/s", "kg·m/s", "J", "N", "s"}, own);
    // A table without times that is only shown, such as e against mass, has its argument in front.
    std::optional<std::size_t> time = timeColumnFor(*m_table, column);
    if (!time && !experiment() && column > 0 && !m_table->columns.front().header.isEmpty())
        time = 0;
    selectColumn(m_time, time);
    adoptTime();
}

void ColumnForm::adoptTime()
{
    const std::optional<std::size_t> column = columnIn(m_time);
    if (!column)
        return;
    const TableColumn& time = m_table->columns[*column];
    const bool isSeconds = time.unit.symbol.isEmpty()
                           && (experiment() || column == timeColumnFor(*m_table, columnIn(m_values[0]).value_or(0)));
    offerUnits(m_timeUnit, {"s", "ms", "min", "m", "m/s", "kg", "°"},
               isSeconds ? QStringLiteral("s") : time.unit.symbol);
}

void ColumnForm::showRows()
{
    const bool needsTime = !holdsImpacts();
    const LabExperiment* chosen = experiment();
    const TableUnit unit = TableUnit::named(m_valueUnit->currentData().toString());
    m_form->setRowVisible(m_values[1], !chosen || chosen->columnCount > 1);
    m_form->setRowVisible(m_scale, m_table && unit.mayBeLength() && !unit.isLength());
    m_form->setRowVisible(m_time, needsTime);
    m_form->setRowVisible(m_timeUnit, needsTime && columnIn(m_time));
    m_form->setRowVisible(m_rate, needsTime && !columnIn(m_time));
    for (QLineEdit* mass : m_masses)
        m_form->setRowVisible(mass, chosen && chosen->takesMasses);
}

bool ColumnForm::lacksRate() const
{
    return !m_rate->isHidden() && m_rate->text().trimmed().isEmpty();
}

void ColumnForm::focusMissingRate()
{
    if (lacksRate())
        m_rate->setFocus();
}

ColumnChoice ColumnForm::choice() const
{
    const std::size_t first = columnIn(m_values[0]).value_or(0);
    ColumnChoice choice = {.values = {first}, .holdsImpacts = holdsImpacts()};
    if (const std::optional<std::size_t> second = columnIn(m_values[1]); second && !m_values[1]->isHidden())
        choice.values.push_back(*second);

    // What the user has left as it was stays each column's own: two columns may differ in their unit and their times.
    if (const QString symbol = m_valueUnit->currentData().toString(); symbol != m_table->columns[first].unit.symbol)
        choice.valueUnit = TableUnit::named(symbol);
    if (!m_scale->isHidden() && !m_scale->text().trimmed().isEmpty())
        choice.valueUnit = TableUnit{
            "m", "m",
            JsonField(resolveSeparators(m_scale->text()), tr("Metres per unit")).number(ColumnChoice::allowedScale)};
    if (choice.holdsImpacts)
        return choice;

    if (const std::optional<std::size_t> time = columnIn(m_time)) {
        const TableUnit unit = TableUnit::named(m_timeUnit->currentData().toString());
        choice.argumentUnit = unit;
        if (time != timeColumnFor(*m_table, first) || !unit.isTime())
            choice.argument = time;
    } else if (!m_rate->text().trimmed().isEmpty()) {
        choice.rate =
            JsonField(resolveSeparators(m_rate->text()), tr("Rows a second")).number(ColumnChoice::allowedRate);
    } else {
        choice.rate = 1;
    }
    return choice;
}

std::optional<FitRequest> ColumnForm::request() const
{
    const LabExperiment* chosen = experiment();
    if (!chosen)
        return std::nullopt;
    FitRequest request = {chosen};
    for (const QLineEdit* mass : m_masses) {
        if (!mass->isHidden() && !mass->text().trimmed().isEmpty())
            request.masses.push_back(JsonField(resolveSeparators(mass->text()), tr("Mass"))
                                         .number({limits::lightestBall, limits::heaviestBall}));
    }
    return request;
}

} // namespace carom
