#include "ui/panels/export/DataDialog.h"

#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QRadioButton>
#include <QTableWidget>

namespace carom {

DataDialog::DataDialog(Workspace& workspace, const DataChoice& choice, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_full(new QRadioButton(tr("The &full table: every energy, with all its digits")))
    , m_step(new QLineEdit)
    , m_preview(new QTableWidget)
    , m_message(makeLabel("quiet"))
    , m_error(makeLabel("warning"))
    , m_isStepChosen(choice.step.has_value())
{
    setWindowTitle(tr("Export data"));
    const double em = workspace.drawStyle().em();
    const ChartData chart(workspace);
    QRadioButton* curves = new QRadioButton(tr("The &chart’s curves, with their units"));
    curves->setObjectName(QStringLiteral("chart-table"));
    m_full->setObjectName(QStringLiteral("full-table"));
    m_step->setObjectName(QStringLiteral("time-step"));
    m_step->setText(formatPlain(choice.step.value_or(chart.curves().usualStep())));
    m_step->setMaximumWidth(qRound(8 * em));
    m_preview->setObjectName(QStringLiteral("data-preview"));
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setTabKeyNavigation(false);
    m_preview->verticalHeader()->hide();
    m_preview->verticalHeader()->setDefaultSectionSize(qRound(1.6 * em));
    m_preview->setFixedSize((QSizeF(48, 16) * em).toSize());
    m_error->setObjectName(QStringLiteral("data-error"));
    m_error->setWordWrap(true);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    QFormLayout* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    setSpacingInEm(workspace, form, 1, 0.5);
    form->addRow(curves);
    form->addRow(m_full);
    form->addRow(tr("&Time step (s)"), m_step);
    form->setRowVisible(m_step, chart.isAgainstTime());
    for (QWidget* row : std::initializer_list<QWidget*>{m_preview, m_message, m_error, buttons})
        form->addRow(row);
    (choice.isFull ? m_full : curves)->setChecked(true);

    connect(m_full, &QRadioButton::toggled, this, &DataDialog::preview);
    connect(m_step, &QLineEdit::textEdited, this, [this] {
        m_isStepChosen = true;
        preview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &DataDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &DataDialog::reject);
    preview();
}

std::optional<DataChoice> DataDialog::choice()
{
    const ChartData chart(m_workspace);
    m_error->hide();
    if (m_full->isChecked() || !m_isStepChosen || !chart.isAgainstTime())
        return DataChoice{m_full->isChecked()};
    try {
        const std::optional<Seconds> step = parseNumber(resolveSeparators(m_step->text()));
        if (!step)
            throw InputError(notANumber(m_step->text()));
        chart.curves().checkStep(*step);
        return DataChoice{false, step};
    } catch (const InputError& error) {
        m_error->setText(error.message());
        m_error->show();
        return std::nullopt;
    }
}

void DataDialog::preview()
{
    m_step->setEnabled(!m_full->isChecked());
    m_preview->setRowCount(0);
    m_message->clear();
    const std::optional<DataChoice> chosen = choice();
    if (!chosen)
        return;
    constexpr int maxRows = 30;
    const auto [table, rowCount] =
        ChartData(m_workspace).head(*chosen, {'\t', m_workspace.preferences().decimalCommas ? ',' : '.'}, maxRows);
    m_message->setText(tr("Rows: %1").arg(rowCount));

    const auto cellsOf = [](const QByteArray& line) {
        QStringList cells = QString::fromUtf8(line).split(u'\t');
        for (QString& cell : cells) {
            if (cell.size() >= 2 && cell.startsWith(u'"'))
                cell = cell.mid(1, cell.size() - 2).replace("\"\"", "\"");
        }
        return cells;
    };
    qsizetype end = table.indexOf('\n');
    const QStringList titles = cellsOf(table.left(end));
    m_preview->setColumnCount(static_cast<int>(titles.size()));
    m_preview->setHorizontalHeaderLabels(titles);
    for (int row = 0; row < maxRows && end + 1 < table.size(); ++row) {
        const qsizetype start = std::exchange(end, table.indexOf('\n', end + 1)) + 1;
        const QStringList cells = cellsOf(table.mid(start, end - start));
        m_preview->insertRow(row);
        for (int column = 0; column < cells.size(); ++column) {
            QTableWidgetItem* item = new QTableWidgetItem(cells[column]);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_preview->setItem(row, column, item);
        }
    }
    m_preview->resizeColumnsToContents();
}

void DataDialog::accept()
{
    const std::optional<DataChoice> chosen = choice();
    if (!chosen)
        return;
    const auto write = [this, wanted = *chosen](const QString& /*path*/) {
        const CsvFormat format = m_workspace.preferences().decimalCommas ? CsvFormat::decimalCommas() : CsvFormat();
        return forSpreadsheets(ChartData(m_workspace).write(wanted, format));
    };
    FileDialogs(m_workspace, this)
        .askAndWrite({tr("Table for spreadsheets"), "csv"}, {}, write, [this, wanted = *chosen](bool isSaved) {
            if (!isSaved)
                return;
            emit saved(wanted);
            QDialog::accept();
        });
}

} // namespace carom
