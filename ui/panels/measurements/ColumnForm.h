#pragma once

#include "physics/model/measurements/TableGuess.h"

#include <QWidget>

#include <array>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace carom {

class Workspace;

/// Asks which experiment a table holds, in which columns and in which units. It starts from Carom's guess, and keeps
/// what the user has chosen while the table is corrected.
class ColumnForm : public QWidget {
    Q_OBJECT

public:
    using Choices = QMap<QString, QString>;

    ColumnForm(Workspace& workspace, Choices choices);

    /// The table must last until the next call. Without an experiment, the points are only to be shown.
    void adopt(const DataTable& table, const LabExperiment* experiment, const Columns& columns);

    const Choices& choices() const { return m_choices; }
    void forgetChoices();
    /// Nothing if the user has left it to Carom, and null if the points are only to be shown.
    std::optional<const LabExperiment*> chosenExperiment() const;

    // These throw an InputError for a field that is no number.
    ColumnChoice choice() const;
    /// Nothing if the points are only to be shown.
    std::optional<FitRequest> request() const;
    /// What each column is taken for, by its index in the table.
    std::map<std::size_t, QString> roles() const;

    /// The choice then counts rows in place of seconds.
    bool lacksRate() const;
    void focusMissingRate();

signals:
    /// The columns must be guessed again.
    void experimentChosen();
    void changed();

private:
    struct RoleRow {
        QWidget* fields = nullptr;
        QComboBox* column = nullptr;
        QLineEdit* mass = nullptr;
    };

    void addRoleRows();
    void connectFields();
    void connectField(QLineEdit* field);
    const std::vector<ColumnRole>& shownRoles() const;
    LabExperiment::Row rowKind() const { return m_experiment ? m_experiment->row : LabExperiment::Row::Instant; }
    std::size_t firstColumn() const;
    std::optional<Columns> chosenColumns() const;
    void chooseColumns(Columns columns);
    void showColumns();
    void showRepeats();
    void showUnitsAndTime();
    void restore(QComboBox* box);

    Choices m_choices;
    const DataTable* m_table = nullptr;
    const LabExperiment* m_experiment = nullptr;
    Columns m_columns;
    QFormLayout* m_form;
    QComboBox* m_experiments;
    std::vector<RoleRow> m_roleRows;
    QPushButton* m_repeats;
    QComboBox* m_valueUnit;
    QLineEdit* m_scale;
    QComboBox* m_time;
    QComboBox* m_timeUnit;
    QLineEdit* m_rate;
};

} // namespace carom
