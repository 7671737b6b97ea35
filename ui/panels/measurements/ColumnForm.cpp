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
#include <QMenu>
#include <QPushButton>

namespace carom {

namespace {

QComboBox* makeColumnBox(const char* name)
{
    QComboBox* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    // A long header must not widen the dialog.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);
    return box;
}

QLineEdit* makeNamedField(const char* name)
{
    QLineEdit* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    return field;
}

/// Each column has its number for its data, which stays the same when another column gets its first value.
void offerColumns(QComboBox* box, const DataTable& table, const QString& none, std::size_t chosen)
{
    box->clear();
    for (const TableColumn& column : table.columns)
        box->addItem(ColumnChoice::labelOf(column), QString::number(column.number));
    box->addItem(none, QStringLiteral("0"));
    box->setCurrentIndex(static_cast<int>(std::min(chosen, table.columns.size())));
}

std::optional<std::size_t> columnIn(const QComboBox* box)
{
    return box->currentIndex() + 1 < box->count() ? std::optional<std::size_t>(box->currentIndex()) : std::nullopt;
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

std::optional<double> numberIn(const QLineEdit* field, const QString& name, Range allowed)
{
    if (field->isHidden() || field->text().trimmed().isEmpty())
        return std::nullopt;
    return JsonField(resolveSeparators(field->text()), name).number(allowed);
}

} // namespace

ColumnForm::ColumnForm(Workspace& workspace, Choices choices)
    : m_choices(std::move(choices))
    , m_form(new QFormLayout(this))
    , m_experiments(makeColumnBox("experiment"))
    , m_repeats(new QPushButton)
    , m_valueUnit(makeColumnBox("value-unit"))
    , m_scale(makeNamedField("scale"))
    , m_time(makeColumnBox("time"))
    , m_timeUnit(makeColumnBox("time-unit"))
    , m_rate(makeNamedField("rate"))
{
    for (const LabExperiment& row : labExperiments())
        m_experiments->addItem(translated(row.title), QString(row.key));
    m_experiments->addItem(tr("Only show the points"), QString());
    m_experiments->setAccessibleName(tr("Experiment"));
    m_rate->setPlaceholderText(tr("such as 30 or 240"));
    m_scale->setPlaceholderText(tr("if known"));
    m_repeats->setObjectName(QStringLiteral("repeats"));
    m_repeats->setProperty("role", QStringLiteral("list"));
    m_repeats->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_repeats->setAutoDefault(false);
    m_repeats->setMenu(new QMenu(m_repeats));

    setSpacingInEm(workspace, m_form, 0, 0.3);
    m_form->addRow(m_experiments);
    m_form->addRow(QStringLiteral(" "), m_repeats);
    m_form->addRow(tr("&Unit of the values"), m_valueUnit);
    m_form->addRow(tr("&Metres per unit"), m_scale);
    m_form->addRow(tr("&Time"), m_time);
    m_form->addRow(tr("U&nit of the time"), m_timeUnit);
    m_form->addRow(tr("&Rows a second"), m_rate);
    for (int row = 1; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, false);
    connectFields();
}

/// They wait for the first table, because making all of the dialog at once would hold a page for a tenth of a second.
void ColumnForm::addRoleRows()
{
    QWidget* previous = m_experiments;
    std::size_t count = 0;
    for (const LabExperiment& experiment : labExperiments())
        count = std::max(count, experiment.roles.size());
    for (std::size_t place = 0; place < count; ++place) {
        const RoleRow& row = m_roleRows.emplace_back(RoleRow{new QWidget, makeColumnBox(""), new QLineEdit});
        row.mass->setPlaceholderText(tr("mass (kg)"));
        row.mass->setFixedWidth(row.mass->fontMetrics().horizontalAdvance(row.mass->placeholderText() + "MM"));
        QHBoxLayout* line = new QHBoxLayout(row.fields);
        line->setContentsMargins({});
        line->addWidget(row.column, 1);
        line->addWidget(row.mass);
        m_form->insertRow(1 + static_cast<int>(place), QStringLiteral(" "), row.fields);
        setTabOrder(std::exchange(previous, row.mass), row.column);
        setTabOrder(row.column, row.mass);
        connectField(row.mass);
        connect(row.column, &QComboBox::activated, this, [this, place] {
            Columns columns = m_columns;
            columns[place] = columnIn(m_roleRows[place].column).value_or(ColumnChoice::noColumn);
            chooseColumns(columns);
        });
    }
}

void ColumnForm::connectFields()
{
    connect(m_experiments, &QComboBox::activated, this, [this] {
        for (const char* name : {"columns", "value-unit", "time", "time-unit"})
            m_choices.remove(name);
        m_choices["experiment"] = m_experiments->currentData().toString();
        emit experimentChosen();
    });
    for (QComboBox* box : {m_valueUnit, m_time, m_timeUnit}) {
        connect(box, &QComboBox::activated, this, [this, box] {
            m_choices[box->objectName()] = box->currentData().toString();
            if (box == m_time)
                m_choices.remove(m_timeUnit->objectName());
            showUnitsAndTime();
            emit changed();
        });
    }
    connectField(m_scale);
    connectField(m_rate);
}

void ColumnForm::connectField(QLineEdit* field)
{
    connect(field, &QLineEdit::textEdited, this, [this, field] {
        m_choices[field->objectName()] = field->text();
        emit changed();
    });
}

void ColumnForm::forgetChoices()
{
    m_choices.clear();
}

std::optional<const LabExperiment*> ColumnForm::chosenExperiment() const
{
    if (!m_choices.contains("experiment"))
        return std::nullopt;
    const qsizetype index = labExperimentKeys().indexOf(m_choices["experiment"]);
    return index < 0 ? nullptr : &labExperiments()[static_cast<std::size_t>(index)];
}

const std::vector<ColumnRole>& ColumnForm::shownRoles() const
{
    static const std::vector<ColumnRole> ofPoints = {{.key = "values", .title = CAROM_TEXT("Values"), .repeats = true}};
    return m_experiment ? m_experiment->roles : ofPoints;
}

std::size_t ColumnForm::firstColumn() const
{
    const auto found =
        std::ranges::find_if(m_columns, [](std::size_t column) { return column != ColumnChoice::noColumn; });
    return found == m_columns.end() ? 0 : *found;
}

/// Nothing if the user has chosen none, or one that the table no longer has.
std::optional<Columns> ColumnForm::chosenColumns() const
{
    Columns columns;
    for (const QString& number : m_choices.value("columns").split(u',', Qt::SkipEmptyParts)) {
        const auto found = std::ranges::find(m_table->columns, number.toInt(), &TableColumn::number);
        if (found == m_table->columns.end() && number != u"0")
            return std::nullopt;
        columns.push_back(found == m_table->columns.end() ? ColumnChoice::noColumn
                                                          : static_cast<std::size_t>(found - m_table->columns.begin()));
    }
    return columns.empty() ? std::nullopt : std::optional(columns);
}

void ColumnForm::adopt(const DataTable& table, const LabExperiment* experiment, const Columns& columns)
{
    if (m_roleRows.empty())
        addRoleRows();
    m_table = &table;
    m_experiment = experiment;
    m_experiments->setCurrentIndex(experiment ? m_experiments->findData(QString(experiment->key))
                                              : m_experiments->count() - 1);
    m_columns = chosenColumns().value_or(columns);
    m_scale->setText(m_choices.value(m_scale->objectName()));
    m_rate->setText(
        m_choices.value(m_rate->objectName(), table.statedRate ? formatPlain(*table.statedRate) : QString()));
    showColumns();
}

void ColumnForm::chooseColumns(Columns columns)
{
    m_columns = std::move(columns);
    QStringList numbers;
    for (const std::size_t column : m_columns)
        numbers.append(QString::number(column == ColumnChoice::noColumn ? 0 : m_table->columns[column].number));
    m_choices["columns"] = numbers.join(u',');
    // A column means something only in its experiment, which must not be guessed anew under it.
    m_choices["experiment"] = m_experiments->currentData().toString();
    showColumns();
    emit changed();
}

void ColumnForm::showColumns()
{
    const std::vector<ColumnRole>& roles = shownRoles();
    const std::size_t single = roles.size() - (roles.back().repeats ? 1 : 0);
    m_columns.resize(roles.back().repeats ? std::max(single, m_columns.size()) : single, ColumnChoice::noColumn);
    bool hasMassColumn = false;
    for (std::size_t place = 0; place < single; ++place)
        hasMassColumn |= m_columns[place] != ColumnChoice::noColumn && roles[place].unit == std::string_view("kg");
    for (std::size_t place = 0; place < m_roleRows.size(); ++place) {
        const RoleRow& row = m_roleRows[place];
        m_form->setRowVisible(row.fields, place < single);
        const std::optional<std::size_t> body =
            place < single && !hasMassColumn ? roles[place].massBeside : std::nullopt;
        row.mass->setVisible(body.has_value());
        row.mass->setObjectName(!body ? "" : *body == 0 ? "first-mass" : "second-mass");
        if (body) {
            row.mass->setAccessibleName(*body == 0 ? tr("Mass of A (kg)") : tr("Mass of B (kg)"));
            row.mass->setText(m_choices.value(row.mass->objectName()));
        }
        if (place >= single)
            continue;
        qobject_cast<QLabel*>(m_form->labelForField(row.fields))->setText(translated(roles[place].title));
        row.column->setObjectName(QStringLiteral("column-") + roles[place].key);
        row.column->setAccessibleName(translated(roles[place].title));
        offerColumns(row.column, *m_table, tr("none"), m_columns[place]);
    }
    m_form->setRowVisible(m_repeats, roles.back().repeats);
    if (roles.back().repeats)
        showRepeats();
    showUnitsAndTime();
}

void ColumnForm::showRepeats()
{
    const std::ptrdiff_t first = std::ssize(shownRoles()) - 1;
    const QString title = translated(shownRoles().back().title);
    qobject_cast<QLabel*>(m_form->labelForField(m_repeats))->setText(title);
    m_repeats->setAccessibleName(title);
    // One of the actions may be the caller.
    for (QAction* action : m_repeats->menu()->actions()) {
        m_repeats->menu()->removeAction(action);
        action->deleteLater();
    }
    QStringList chosen;
    for (std::size_t column = 0; column < m_table->columns.size(); ++column) {
        const QString label = ColumnChoice::labelOf(m_table->columns[column]).replace(u'&', "&&");
        QAction* action = m_repeats->menu()->addAction(label);
        action->setCheckable(true);
        action->setChecked(std::count(m_columns.begin() + first, m_columns.end(), column) > 0);
        if (action->isChecked())
            chosen.append(label);
        connect(action, &QAction::triggered, this, [this, first, column](bool isOn) {
            Columns repeats(m_columns.begin() + first, m_columns.end());
            std::erase_if(repeats,
                          [column](std::size_t one) { return one == column || one == ColumnChoice::noColumn; });
            if (isOn)
                repeats.insert(std::ranges::lower_bound(repeats, column), column);
            repeats.insert(repeats.begin(), m_columns.begin(), m_columns.begin() + first);
            chooseColumns(repeats);
        });
    }
    m_repeats->setText(chosen.isEmpty()     ? tr("none")
                       : chosen.size() == 1 ? chosen.front()
                                            : tr("%1 columns").arg(chosen.size()));
}

void ColumnForm::restore(QComboBox* box)
{
    if (m_choices.contains(box->objectName()))
        box->setCurrentIndex(std::max(0, box->findData(m_choices[box->objectName()])));
}

void ColumnForm::showUnitsAndTime()
{
    using Row = LabExperiment::Row;
    const std::size_t column = firstColumn();
    const QString own = m_table->columns[column].unit.symbol;
    if (rowKind() == Row::Impact)
        offerUnits(m_valueUnit, {"s", "ms"}, own);
    else
        offerUnits(m_valueUnit, {"m", "cm", "mm", "px", "m/s", "kg·m/s", "J", "N", "s"}, own);
    restore(m_valueUnit);
    // A table without times that is only shown, such as e against mass, has its argument in front.
    const std::optional<std::size_t> found = timeColumnFor(*m_table, column);
    const bool hasArgument = !m_experiment && column > 0 && !m_table->columns.front().header.isEmpty();
    offerColumns(m_time, *m_table, tr("None: give a rate"), found.value_or(hasArgument ? 0 : ColumnChoice::noColumn));
    restore(m_time);
    const std::optional<std::size_t> time = columnIn(m_time);
    if (time) {
        const QString symbol = m_table->columns[*time].unit.symbol;
        offerUnits(m_timeUnit, {"s", "ms", "min", "m", "m/s", "kg", "°"}, symbol);
        restore(m_timeUnit);
    }
    const TableUnit unit = TableUnit::named(m_valueUnit->currentData().toString());
    const bool needsTime = rowKind() == Row::Instant;
    // Trials have columns of several units, which are written into their headers.
    m_form->setRowVisible(m_valueUnit, rowKind() != Row::Trial);
    m_form->setRowVisible(m_scale, needsTime && unit.mayBeLength() && !unit.isLength());
    m_form->setRowVisible(m_time, needsTime);
    m_form->setRowVisible(m_timeUnit, needsTime && time);
    m_form->setRowVisible(m_rate, needsTime && !time);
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
    ColumnChoice choice = {m_columns};
    if (m_experiment && m_columns.size() >= m_experiment->roles.size())
        choice.otherRuns = TableGuess::otherRuns(*m_table, *m_experiment, m_columns);
    // What the user has left as it was stays each column's own: two columns may differ in their unit and their times.
    if (const QString symbol = m_valueUnit->currentData().toString();
        symbol != m_table->columns[firstColumn()].unit.symbol)
        choice.valueUnit = TableUnit::named(symbol);
    if (const std::optional<double> scale = numberIn(m_scale, tr("Metres per unit"), ColumnChoice::allowedScale))
        choice.valueUnit = TableUnit{"m", "m", *scale};
    if (rowKind() != LabExperiment::Row::Instant)
        return choice;

    if (const std::optional<std::size_t> time = columnIn(m_time)) {
        const TableUnit unit = TableUnit::named(m_timeUnit->currentData().toString());
        const bool isFound = time == timeColumnFor(*m_table, firstColumn());
        // A time without a unit is in seconds, but another argument without one is a pure number.
        if (!unit.symbol.isEmpty() || (!m_experiment && !isFound))
            choice.argumentUnit = unit;
        if (!isFound || (choice.argumentUnit && !unit.isTime()))
            choice.argument = time;
    } else {
        choice.rate = numberIn(m_rate, tr("Rows a second"), ColumnChoice::allowedRate).value_or(1);
    }
    return choice;
}

std::optional<FitRequest> ColumnForm::request() const
{
    if (!m_experiment)
        return std::nullopt;
    FitRequest request = {m_experiment};
    for (const RoleRow& row : m_roleRows) {
        const std::optional<Kilograms> mass =
            numberIn(row.mass, tr("Mass"), {limits::lightestBall, limits::heaviestBall});
        if (mass && request.masses.empty() && &row != &m_roleRows.front())
            throw InputError(tr("Give the masses of both carts, or none."));
        if (mass)
            request.masses.push_back(*mass);
    }
    return request;
}

std::map<std::size_t, QString> ColumnForm::roles() const
{
    std::map<std::size_t, QString> titles;
    if (const std::optional<std::size_t> time = columnIn(m_time); time && !m_time->isHidden())
        titles[*time] = tr("Time");
    for (std::size_t place = 0; place < m_columns.size(); ++place) {
        const std::size_t role = std::min(place, shownRoles().size() - 1);
        const QLineEdit* mass = m_roleRows[role].mass;
        const bool hasMass = !mass->isHidden() && !mass->text().trimmed().isEmpty();
        if (m_columns[place] != ColumnChoice::noColumn)
            titles[m_columns[place]] =
                translated(shownRoles()[role].title) + (hasMass ? '\n' + mass->text().trimmed() + " kg" : QString());
    }
    return titles;
}

} // namespace carom
