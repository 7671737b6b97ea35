#include "ui/panels/measurements/TableDialog.h"

#include "physics/model/measurements/TableCell.h"
#include "physics/model/measurements/TableReader.h"
#include "ui/panels/measurements/CellGrid.h"
#include "ui/panels/measurements/CellTable.h"
#include "ui/panels/measurements/ColumnForm.h"
#include "ui/panels/measurements/PointsPreview.h"
#include "ui/render/chart/TrialChart.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/DrawingView.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <cmath>

namespace carom {
namespace {

/// The area has its parent from the start, because Qt styles all of the content again at each change of a parent.
QScrollArea* scrolling(QWidget* content, QWidget* parent)
{
    QScrollArea* area = new QScrollArea(parent);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

/// Whether the grid has the column's first numbers where the reader says. In a table that was turned, it has not.
bool standsInGrid(const DataTable& table, const TableColumn& column, const CellTable::Cells& cells)
{
    const auto first = std::ranges::find_if_not(column.values, [](double value) { return std::isnan(value); });
    for (auto value = first; value != column.values.end() && value < first + 2; ++value) {
        const int line = table.lines[column.firstRow + static_cast<std::size_t>(value - column.values.begin())];
        const std::string text = cells.value(line - 1).value(column.number - 1).toStdString();
        if (const TableCell cell = TableCell::parse(text);
            cell.isNumber() ? cell.value != *value && cell.unit.empty() : value == first)
            return false;
    }
    return true;
}

} // namespace

TableDialog::TableDialog(Workspace& workspace, const TableSource& source, const QMap<QString, QString>& choices,
                         QWidget* parent)
    : QDialog(parent)
    , m_hidesResult(workspace.view().hidden.contains(u"restitution"))
    , m_cells(new CellTable(workspace.drawStyle().theme.highlight, workspace.drawStyle().theme.window, this))
    , m_grid(new CellGrid(*m_cells, workspace.drawStyle().em()))
    , m_sheets(new QComboBox)
    , m_blankForms(new QComboBox)
    , m_plot(new DrawingView(workspace, 12))
    , m_form(new ColumnForm(workspace, choices))
    , m_result(makeLabel("value"))
    , m_notes(makeLabel("quiet"))
    , m_refusal(makeLabel("warning"))
    , m_reader(std::bind_front(&TableDialog::takeReading, this), std::bind_front(&TableDialog::takeRefusal, this))
    , m_fitter(std::bind_front(&TableDialog::takeOutcome, this), std::bind_front(&TableDialog::takeRefusal, this))
{
    setObjectName(QStringLiteral("table-dialog"));
    setWindowTitle(tr("Your measurements"));
    layOut(workspace);
    connect(m_cells, &CellTable::edited, this, &TableDialog::takeEdit);
    connect(m_form, &ColumnForm::changed, this, &TableDialog::evaluate);
    connect(m_form, &ColumnForm::experimentChosen, this, &TableDialog::readAgain);
    connect(m_blankForms, &QComboBox::activated, this, &TableDialog::useBlankForm);
    connect(m_sheets, &QComboBox::activated, this, [this](int sheet) {
        m_form->forgetChoices();
        m_opensCells = true;
        read(TableSource::ofSheets(m_reading.sheets), static_cast<std::size_t>(sheet));
    });
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form, m_grid, m_blankForms})
        widget->setEnabled(false);
    report({}, {}, true);
    read(source, std::nullopt);
}

QLayout* TableDialog::makeToolRow(Workspace& workspace)
{
    m_sheets->setObjectName(QStringLiteral("sheet"));
    m_sheets->setAccessibleName(tr("Sheet"));
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_sheets->hide();
    m_blankForms->setObjectName(QStringLiteral("blank-form"));
    m_blankForms->setAccessibleName(tr("Blank form"));
    m_blankForms->setPlaceholderText(tr("Start a blank form"));
    for (const LabExperiment& experiment : labExperiments()) {
        for (const BlankForm& form : experiment.forms)
            m_blankForms->addItem(translated(form.title), headerOf(form));
    }
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(workspace, row, 0, 0.5);
    row->addWidget(m_sheets);
    row->addWidget(m_blankForms);
    row->addStretch();
    QUndoStack& steps = m_cells->undoStack();
    for (const auto& [action, key] : {std::pair(steps.createUndoAction(this, tr("Undo")), QKeySequence::Undo),
                                      {steps.createRedoAction(this, tr("Redo")), QKeySequence::Redo}}) {
        action->setShortcuts(key);
        QToolButton* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    return row;
}

void TableDialog::layOut(Workspace& workspace)
{
    m_result->setObjectName(QStringLiteral("result"));
    m_notes->setObjectName(QStringLiteral("notes"));
    m_refusal->setObjectName(QStringLiteral("refusal"));
    QWidget* outcome = new QWidget;
    QVBoxLayout* lines = new QVBoxLayout(outcome);
    for (QLabel* label : {m_result, m_refusal, m_notes}) {
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch();
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Put on the chart"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName(QStringLiteral("use-table"));
    connect(buttons, &QDialogButtonBox::accepted, this, &TableDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TableDialog::reject);

    QVBoxLayout* column = new QVBoxLayout(this);
    column->addLayout(makeToolRow(workspace));
    column->addWidget(m_grid, 1);
    QHBoxLayout* below = new QHBoxLayout;
    column->addLayout(below, 1);
    below->addWidget(scrolling(m_form, this), 9);
    below->addWidget(m_plot, 12);
    QVBoxLayout* last = new QVBoxLayout;
    below->addLayout(last, 8);
    last->addWidget(scrolling(outcome, this), 1);
    last->addWidget(buttons);
    // A dialog learns of its default button only if the button is already in it. Otherwise Enter would be Cancel.
    m_accept->setDefault(true);
    setSpacingInEm(workspace, column, 0.8, 0.6);
    setSpacingInEm(workspace, below, 0, 1);
    setSpacingInEm(workspace, lines, 0, 0.5);
    resize((QSizeF(84, 48) * workspace.drawStyle().em()).toSize().boundedTo(0.96 * parentWidget()->window()->size()));
}

void TableDialog::read(const TableSource& source, std::optional<std::size_t> sheet)
{
    m_acceptsWhenRead = false;
    m_awaitsSheet = true;
    beginReading();
    m_reader.start(SheetReading::reading(source, sheet, m_form->chosenExperiment()));
}

void TableDialog::readAgain()
{
    read(TableSource::ofSheets(m_reading.sheets), m_reading.found.sheet);
}

void TableDialog::takeEdit()
{
    m_isTyped = true;
    const QByteArray text = TableReader::textOf({m_cells->cells().begin(), m_cells->cells().end()});
    m_reading.sheets[m_reading.found.sheet].text = text;
    emit typed(m_cells->hasNumbers() ? text : QByteArray());
    readAgain();
}

void TableDialog::useBlankForm()
{
    m_grid->finishEditing();
    m_form->forgetChoices();
    m_cells->replace({m_blankForms->currentData().toStringList()});
    m_grid->setCurrentIndex(m_cells->index(1, 0));
    m_grid->setFocus();
}

void TableDialog::takeReading(SheetReading reading)
{
    m_reading = std::move(reading);
    if (std::exchange(m_opensCells, false)) {
        openCells();
        m_movesFocus = true;
    }
    const SheetGuess& found = m_reading.found;
    m_form->setEnabled(found.table != nullptr);
    m_form->setVisible(m_form->isEnabled());
    if (found.table)
        m_form->adopt(*found.table, m_reading.experiment, found.guess.columns);
    m_awaitsSheet = false;
    evaluate();
}

/// The work itself has failed, as on a source that cannot be read and so has no text to correct.
void TableDialog::takeRefusal(const QString& message)
{
    m_awaitsSheet = false;
    report({}, message, true);
    finishReading();
}

void TableDialog::openCells()
{
    m_sheets->clear();
    for (const TableSheet& sheet : m_reading.sheets)
        m_sheets->addItem(tr("Sheet: %1").arg(sheet.name.left(40)));
    m_sheets->setCurrentIndex(static_cast<int>(m_reading.found.sheet));
    m_sheets->setVisible(m_sheets->count() > 1);
    const bool isBlank = m_reading.text().trimmed().isEmpty();
    m_blankForms->setCurrentIndex(isBlank ? 0 : -1);
    m_blankForms->setEnabled(m_reading.isEditable());
    m_cells->open(isBlank ? CellTable::Cells{m_blankForms->currentData().toStringList()} : m_reading.cells,
                  m_reading.isEditable());
    m_grid->setEnabled(true);
    m_grid->setCurrentIndex(m_cells->index(isBlank || m_isTyped ? static_cast<int>(m_cells->cells().size()) : 0, 0));
}

void TableDialog::beginReading()
{
    m_fitter.cancel();
    m_isReading = true;
    setCursor(Qt::BusyCursor);
}

void TableDialog::finishReading()
{
    m_isReading = false;
    unsetCursor();
    if (std::exchange(m_acceptsWhenRead, false))
        accept();
}

void TableDialog::evaluate()
{
    if (m_awaitsSheet)
        return;
    beginReading();
    try {
        if (!m_reading.found.table)
            throw InputError(m_reading.found.refusal);
        const std::optional<FitRequest> request = m_form->request();
        const SourceTable source =
            m_reading.isEditable() ? SourceTable{m_reading.text(), m_form->choices()} : SourceTable();
        m_fitter.start(TableOutcome::evaluating(m_reading, {m_form->choice(), request, m_form->lacksRate(), source}));
    } catch (const InputError& error) {
        takeOutcome({.refusal = error.message()});
    }
}

void TableDialog::takeOutcome(TableOutcome outcome)
{
    m_outcome = std::move(outcome);
    const std::optional<Fit>& fit = m_outcome.fit;
    const Fit* shown = fit && !m_hidesResult ? &*fit : nullptr;
    if (m_outcome.refusal.isEmpty()) {
        QStringList notes = m_outcome.notes;
        if (!m_reading.isEditable())
            notes.prepend(tr("The table is too long to be edited here, and only its first rows are shown."));
        if (fit && fit->hasRepeats())
            notes.prepend(tr("This is the mean of %1 runs.").arg(fit->runs.size()));
        report(shown ? QStringLiteral("e = ") + fit->result().text()
                     : tr("Points: %1").arg(measurements().series.front().points.all().size()),
               notes.join(u'\n'), false);
    } else {
        report({}, m_outcome.refusal, true);
    }
    if (const std::optional<TrialChart> trials = TrialChart::of(shown))
        m_plot->display(std::bind_front(&TrialChart::paint, *trials), tr("Plot of the chosen columns"));
    else
        m_plot->display(pointsPreview(measurements(), fit ? std::optional(fit->window) : std::nullopt),
                        tr("Plot of the chosen columns"));
    annotate(shown);
    if (std::exchange(m_movesFocus, false)) {
        (m_isTyped || !m_accept->isEnabled() ? static_cast<QWidget*>(m_grid) : m_accept)->setFocus();
        m_form->focusMissingRate();
    }
    finishReading();
}

void TableDialog::annotate(const Fit* fit)
{
    CellTable::Reading reading;
    const TableColumn* first = nullptr;
    for (const auto& [index, title] : m_form->isEnabled() ? m_form->roles() : std::map<std::size_t, QString>()) {
        const DataTable& table = *m_reading.found.table;
        if (const TableColumn& column = table.columns[index]; standsInGrid(table, column, m_cells->cells())) {
            reading.roles[column.number - 1] = title;
            first = &column;
        }
    }
    if (fit && first && fit->findings.table.workedOutCount > 0) {
        const DataTable& table = *m_reading.found.table;
        const FindingsTable& found = fit->findings.table;
        reading.workedOut = found.header.last(found.workedOutCount);
        for (const FindingsTable::Row& row : found.rows)
            reading.rows[table.lines[first->firstRow + row.trial - 1] - 1] = {row.cells.last(found.workedOutCount),
                                                                              row.trial, row.isDoubtful};
    }
    m_cells->annotate(std::move(reading));
    m_grid->fitColumns();
}

void TableDialog::report(const QString& result, const QString& remark, bool isRefusal)
{
    // An empty form is no mistake.
    const bool isBlank = m_grid->isEnabled() && m_cells->cells().size() <= 1 && !m_cells->hasNumbers();
    m_result->setText(result);
    m_refusal->setText(isRefusal && !isBlank ? remark : QString());
    const QString signs = tr("A cart that moves backwards has a negative velocity.");
    const bool hasSigns = isBlank && m_cells->cells().value(0) == headerOf(labExperiment("speeds").forms.back());
    m_notes->setText(
        hasSigns    ? signs
        : isBlank   ? tr("Choose the form for your practical, and type your numbers under its headers. Tab goes to "
                           "the next cell. You can change a unit in a header, and add columns.")
        : isRefusal ? QString()
                    : remark);
    for (QLabel* label : {m_result, m_refusal, m_notes})
        label->setVisible(!label->text().isEmpty());
    m_accept->setEnabled(!isRefusal);
}

void TableDialog::accept()
{
    m_grid->finishEditing();
    m_acceptsWhenRead = m_isReading;
    if (!m_isReading && m_accept->isEnabled())
        QDialog::accept();
}

void TableDialog::reject()
{
    m_grid->finishEditing();
    m_reader.cancel();
    m_fitter.cancel();
    m_isReading = false;
    QDialog::reject();
}

} // namespace carom
