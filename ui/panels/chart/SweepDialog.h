#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace carom {

class Workspace;

/// Asks for a parameter and a list of values, and puts one run for each on the chart.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    explicit SweepDialog(Workspace& workspace, QWidget* parent = nullptr);

    void accept() override;

private:
    void suggestValues();

    Workspace& m_workspace;
    QComboBox* m_parameter;
    QLineEdit* m_values;
    QLineEdit* m_duration;
    QLabel* m_error;
};

} // namespace carom
