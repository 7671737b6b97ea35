#pragma once

#include "physics/model/measurements/TableGuess.h"

#include <QWidget>

#include <array>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace carom {

class Workspace;

/// Asks which experiment a table holds, in which columns and in which units. It starts from Carom's guess.
class ColumnForm : public QWidget {
    Q_OBJECT

public:
    explicit ColumnForm(Workspace& workspace, QWidget* parent = nullptr);

    /// The table must last until the next call.
    void adopt(const DataTable& table, const TableGuess& guess);

    // These throw an InputError for a field that is no number.
    ColumnChoice choice() const;
    /// Nothing if the points are only to be shown.
    std::optional<FitRequest> request() const;

    /// The choice then counts rows in place of seconds.
    bool lacksRate() const;
    void focusMissingRate();

signals:
    void changed();

private:
    /// Null if the points are only to be shown.
    const LabExperiment* experiment() const;
    bool holdsImpacts() const { return experiment() && experiment()->holdsImpacts; }
    void chooseColumns(const std::vector<std::size_t>& columns);
    void adoptExperiment();
    void adoptValues();
    void adoptTime();
    void showRows();

    const DataTable* m_table = nullptr;
    QFormLayout* m_form;
    QComboBox* m_experiment;
    std::array<QComboBox*, 2> m_values;
    QComboBox* m_valueUnit;
    QLineEdit* m_scale;
    QComboBox* m_time;
    QComboBox* m_timeUnit;
    QLineEdit* m_rate;
    std::array<QLineEdit*, 2> m_masses;
};

} // namespace carom
