#pragma once

#include "physics/model/measurements/TableGuess.h"
#include "physics/model/measurements/TableSource.h"
#include "physics/model/run/BackgroundTask.h"
#include "physics/model/run/ClockTimer.h"
#include "physics/model/scenario/Scenario.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QTableWidget;
class QTabWidget;

namespace carom {

class ColumnForm;
class PointsPreview;
class Workspace;

/// Previews a table, and what will be made of it. Nothing changes until it is accepted.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    /// With an empty text, it opens for typing.
    TableDialog(Workspace& workspace, const TableSource& source, QWidget* parent);

    const Measurements& measurements() const { return m_measurements; }
    /// Nothing if the points are only to be shown.
    const std::optional<Scenario>& replay() const { return m_replay; }

    /// Opens the text of a table that was typed earlier, with the cursor at its end.
    void resumeTyping(const QByteArray& text);
    /// Whether the table is the user's typing, in whole or in part, and so is in no file.
    bool isTyped() const { return m_isTyped; }
    bool isReading() const { return m_isReading; }

    void accept() override;
    void reject() override;

signals:
    /// At each pause in typing, and before the dialog closes.
    void typed(const QByteArray& text);

private:
    struct GuessedTable {
        DataTable table;
        TableGuess guess;
    };

    void layOut(Workspace& workspace);
    void read(const TableSource& source);
    void takeTable(GuessedTable result);
    void takeRefusal(const QString& message);
    void finishReading();
    void readTyped();
    void showRows();
    void evaluate();
    void report(const QString& result, const QString& remark, bool isRefusal);

    DataTable m_table;
    Measurements m_measurements;
    std::optional<Scenario> m_replay;
    bool m_hidesResult; ///< A lesson asks the class for e.
    bool m_isTyped = false;
    bool m_isReading = false;
    bool m_acceptsWhenRead = false; ///< The user pressed the button before the last of the typing had been read.
    QTabWidget* m_tabs;
    QTableWidget* m_rows;
    QPlainTextEdit* m_text;
    PointsPreview* m_plot;
    ColumnForm* m_form;
    QLabel* m_result;
    QLabel* m_notes;
    QLabel* m_refusal;
    QPushButton* m_accept = nullptr;
    ClockTimer m_typingPause;
    BackgroundTask<GuessedTable> m_reader;
};

} // namespace carom
