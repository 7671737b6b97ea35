#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace carom {

class Workspace;

/// Asks what to vary and for its values. It puts one run for each on the chart, as curves or as the points of a result
/// plot.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    explicit SweepDialog(Workspace& workspace, QWidget* parent = nullptr);

    void accept() override;

private:
    /// The balls that the lists offer: all if there are few, else the selected one or the first.
    std::vector<std::string> offeredBalls() const;
    void listVariables();
    void listResults();
    void addResultRows(QFormLayout& form);
    bool plotsResult() const;
    void suggestValues();
    void start();

    Workspace& m_workspace;
    QComboBox* m_parameter;
    QLineEdit* m_values;
    QLineEdit* m_duration;
    QComboBox* m_result;
    QComboBox* m_moment;
    QSpinBox* m_collision;
    QCheckBox* m_line;
    QLabel* m_error;
};

} // namespace carom
