#pragma once

#include "physics/model/run/BackgroundTask.h"
#include "ui/panels/measurements/TableOutcome.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace carom {

class CellGrid;
class CellTable;
class ColumnForm;
class DrawingView;
class Workspace;

/// Shows a table as a grid to type in, with what will be made of it. Nothing changes until it is accepted.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    /// With an empty text, it opens a blank form. `choices` are those of a `SourceTable`.
    TableDialog(Workspace& workspace, const TableSource& source, const QMap<QString, QString>& choices,
                QWidget* parent);

    const Measurements& measurements() const { return m_outcome.measurements; }
    /// Nothing if the points are only to be shown.
    const std::optional<Scenario>& replay() const { return m_outcome.replay; }

    /// Whether the table is the user's typing, in whole or in part, and so is in no file.
    bool isTyped() const { return m_isTyped; }
    /// Treats the table as typing from the start, and puts the cursor into it.
    void resumeTyping() { m_isTyped = true; }
    /// Or fitting what was read.
    bool isReading() const { return m_isReading; }

    void accept() override;
    void reject() override;

signals:
    /// After each change of a cell. The text is empty while the table has no numbers.
    void typed(const QByteArray& text);

private:
    QLayout* makeToolRow(Workspace& workspace);
    void layOut(Workspace& workspace);
    void read(const TableSource& source, std::optional<std::size_t> sheet);
    void readAgain();
    void takeReading(SheetReading reading);
    void takeRefusal(const QString& message);
    void openCells();
    void beginReading();
    void finishReading();
    void takeEdit();
    void useBlankForm();
    void evaluate();
    void takeOutcome(TableOutcome outcome);
    void annotate(const Fit* fit);
    void report(const QString& result, const QString& remark, bool isRefusal);

    SheetReading m_reading;
    TableOutcome m_outcome;
    bool m_hidesResult; ///< A lesson asks the class for e.
    bool m_isTyped = false;
    bool m_isReading = false;
    bool m_awaitsSheet = false; ///< The table that the form shows is about to be replaced.
    bool m_movesFocus = false; ///< A sheet has been opened, and its first outcome decides where the focus goes.
    bool m_opensCells = true; ///< The reading that is under way is of another sheet than the grid shows.
    bool m_acceptsWhenRead = false; ///< The user pressed the button before the last of the typing had been read.
    CellTable* m_cells;
    CellGrid* m_grid;
    QComboBox* m_sheets;
    QComboBox* m_blankForms;
    DrawingView* m_plot;
    ColumnForm* m_form;
    QLabel* m_result;
    QLabel* m_notes;
    QLabel* m_refusal;
    QPushButton* m_accept = nullptr;
    BackgroundTask<SheetReading> m_reader;
    BackgroundTask<TableOutcome> m_fitter;
};

} // namespace carom
