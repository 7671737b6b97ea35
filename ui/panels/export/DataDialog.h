#pragma once

#include "ui/panels/export/ChartData.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QRadioButton;
class QTableWidget;

namespace carom {

/// Chooses the table that is exported as CSV, and shows its first rows.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    DataDialog(Workspace& workspace, const DataChoice& choice, QWidget* parent = nullptr);

    void accept() override;

signals:
    void saved(const carom::DataChoice& choice);

private:
    /// Nothing, and a message in the dialog, if the typed step cannot be.
    std::optional<DataChoice> choice();
    void preview();

    Workspace& m_workspace;
    QRadioButton* m_full;
    QLineEdit* m_step;
    QTableWidget* m_preview;
    QLabel* m_message;
    QLabel* m_error;
    bool m_isStepChosen; ///< Otherwise the step is the usual one, which a later export works out anew.
};

} // namespace carom
