#include "ui/panels/measurements/TableDialog.h"

#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Replay.h"
#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/panels/measurements/ColumnForm.h"
#include "ui/panels/measurements/PointsPreview.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/TextArea.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

#include <cmath>

namespace carom {

TableDialog::TableDialog(Workspace& workspace, const TableSource& source, QWidget* parent)
    : QDialog(parent)
    , m_hidesResult(workspace.view().hidden.contains(u"restitution"))
    , m_tabs(new QTabWidget)
    , m_rows(new QTableWidget)
    , m_text(new TextArea)
    , m_plot(new PointsPreview(workspace))
    , m_form(new ColumnForm(workspace))
    , m_result(makeLabel("value"))
    , m_notes(makeLabel("quiet"))
    , m_refusal(makeLabel("warning"))
    , m_typingPause(workspace.clock(), ClockTimer::Mode::SingleShot)
    , m_reader(std::bind_front(&TableDialog::takeTable, this), std::bind_front(&TableDialog::takeRefusal, this))
{
    setObjectName(QStringLiteral("table-dialog"));
    setWindowTitle(tr("Your measurements"));
    layOut(workspace);

    m_tabs->setTabVisible(m_tabs->indexOf(m_text), source.text.has_value());
    m_text->setPlainText(source.text.value_or(QString()));

    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { m_typingPause.start(std::chrono::milliseconds(250)); });
    connect(&m_typingPause, &ClockTimer::timeout, this, &TableDialog::readTyped);
    connect(m_form, &ColumnForm::changed, this, &TableDialog::evaluate);
    m_form->setEnabled(false);
    report({}, {}, true);
    read(source);
}

void TableDialog::layOut(Workspace& workspace)
{
    const double em = workspace.drawStyle().em();
    m_rows->setObjectName(QStringLiteral("rows"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setSelectionMode(QAbstractItemView::NoSelection);
    m_rows->setTabKeyNavigation(false);
    m_rows->setWordWrap(false);
    m_rows->verticalHeader()->setDefaultSectionSize(qRound(1.65 * em));
    m_rows->horizontalHeader()->setMaximumSectionSize(qRound(16 * em));
    m_rows->horizontalHeader()->setMinimumSectionSize(qRound(5 * em));
    m_text->setObjectName(QStringLiteral("text"));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabStopDistance(7 * em);
    m_text->setPlaceholderText(
        tr("Type or paste a table, with a row on each line:")
        + QStringLiteral("\n\nt (s); h (cm)\n0; 100\n%1; 95\n%2; 80").arg(formatPlain(0.1), formatPlain(0.2)));
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->addTab(m_rows, tr("First rows"));
    m_tabs->addTab(m_text, tr("Text"));

    m_result->setObjectName(QStringLiteral("result"));
    m_notes->setObjectName(QStringLiteral("notes"));
    m_refusal->setObjectName(QStringLiteral("refusal"));
    for (QLabel* label : {m_notes, m_refusal})
        label->setWordWrap(true);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Put on the chart"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName(QStringLiteral("use-table"));
    connect(buttons, &QDialogButtonBox::accepted, this, &TableDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TableDialog::reject);

    QVBoxLayout* previews = new QVBoxLayout;
    previews->addWidget(m_tabs, 1);
    previews->addWidget(m_plot, 1);
    QVBoxLayout* choices = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_form, m_result, m_refusal, m_notes})
        choices->addWidget(widget);
    choices->addStretch();
    choices->addWidget(buttons);
    QHBoxLayout* halves = new QHBoxLayout(this);
    halves->addLayout(previews, 5);
    halves->addLayout(choices, 4);
    // A dialog learns of its default button only if the button is already in it. Otherwise Enter would be Cancel.
    m_accept->setDefault(true);
    setSpacingInEm(workspace, halves, 1, 1);
    setSpacingInEm(workspace, previews, 0, 0.6);
    setSpacingInEm(workspace, choices, 0, 0.6);
    resize((QSizeF(60, 36) * em).toSize().boundedTo(parentWidget()->window()->size()));
}

void TableDialog::resumeTyping(const QByteArray& text)
{
    m_text->setPlainText(QString::fromUtf8(text));
    m_text->moveCursor(QTextCursor::End);
    readTyped();
}

void TableDialog::readTyped()
{
    m_typingPause.stop();
    m_isTyped = true;
    const QByteArray text = m_text->toPlainText().toUtf8();
    emit typed(text);
    read(TableSource::ofText(text));
}

void TableDialog::read(const TableSource& source)
{
    m_acceptsWhenRead = false;
    if (source.text && source.text->isEmpty()) {
        m_reader.cancel();
        takeRefusal({});
        return;
    }
    m_isReading = true;
    setCursor(Qt::BusyCursor);
    m_reader.start([source](const TaskControl& /*control*/) {
        DataTable table = TableReader::read(source.read().front().text);
        TableGuess guess = TableGuess::of(table);
        return GuessedTable{std::move(table), std::move(guess)};
    });
}

void TableDialog::takeTable(GuessedTable result)
{
    m_table = std::move(result.table);
    m_form->adopt(m_table, result.guess);
    evaluate();
    finishReading();
}

void TableDialog::takeRefusal(const QString& message)
{
    m_table = {};
    m_plot->display({}, {});
    report({}, message, true);
    finishReading();
}

void TableDialog::finishReading()
{
    m_isReading = false;
    unsetCursor();
    m_form->setEnabled(!m_table.columns.empty());
    showRows();
    if (m_isTyped || m_typingPause.isActive()) {
        // The focus stays where the user types.
        if (std::exchange(m_acceptsWhenRead, false))
            accept();
    } else if (m_table.columns.empty() && m_tabs->isTabVisible(m_tabs->indexOf(m_text))) {
        m_tabs->setCurrentWidget(m_text);
        m_text->setFocus();
    } else {
        m_accept->setFocus();
        m_form->focusMissingRate();
    }
}

void TableDialog::showRows()
{
    constexpr std::size_t maxRows = 50;
    const std::size_t rows = std::min(m_table.lines.size(), maxRows);
    m_rows->clear();
    m_rows->setRowCount(static_cast<int>(rows));
    m_rows->setColumnCount(static_cast<int>(m_table.columns.size()));
    for (int index = 0; index < m_rows->columnCount(); ++index) {
        const TableColumn& column = m_table.columns[static_cast<std::size_t>(index)];
        const QString unit = column.unit.symbol.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(column.unit.symbol);
        m_rows->setHorizontalHeaderItem(index, new QTableWidgetItem(ColumnChoice::labelOf(column) + unit));
        for (std::size_t row = 0; row < std::min(rows, column.values.size()); ++row) {
            QTableWidgetItem* cell =
                new QTableWidgetItem(std::isnan(column.values[row]) ? QString() : formatPlain(column.values[row]));
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_rows->setItem(static_cast<int>(row), index, cell);
        }
    }
    m_rows->resizeColumnsToContents();
}

void TableDialog::evaluate()
{
    m_measurements = {};
    m_replay.reset();
    std::optional<Range> window;
    QStringList notes = m_table.notes;
    try {
        const ColumnChoice choice = m_form->choice();
        m_measurements = choice.extract(m_table, notes);
        if (m_form->lacksRate()) {
            m_measurements.argumentUnit.clear();
            throw InputError(tr("The table has no times. How many rows were taken each second?"));
        }
        QString result = tr("Points: %1").arg(m_measurements.series.front().points.all().size());
        if (const std::optional<FitRequest> request = m_form->request()) {
            const Fit fit = fitColumns(m_table, choice, m_measurements, *request);
            m_replay = replayOf(fit, m_measurements);
            m_replay->title = m_table.title;
            window = fit.window;
            notes += fit.notes;
            if (!m_hidesResult)
                result = QStringLiteral("e = ") + fit.restitution.text();
        }
        report(result, notes.join(u'\n'), false);
    } catch (const InputError& error) {
        report({}, error.message(), true);
    }
    m_plot->display(m_measurements, window);
}

void TableDialog::report(const QString& result, const QString& remark, bool isRefusal)
{
    m_result->setText(result);
    m_refusal->setText(isRefusal ? remark : QString());
    m_notes->setText(isRefusal ? QString() : remark);
    for (QLabel* label : {m_result, m_refusal, m_notes})
        label->setVisible(!label->text().isEmpty());
    m_accept->setEnabled(!isRefusal);
}

void TableDialog::accept()
{
    if (m_typingPause.isActive())
        readTyped();
    m_acceptsWhenRead = m_isReading;
    if (!m_isReading && m_accept->isEnabled())
        QDialog::accept();
}

void TableDialog::reject()
{
    if (m_typingPause.isActive())
        readTyped();
    m_reader.cancel();
    m_isReading = false;
    QDialog::reject();
}

} // namespace carom
