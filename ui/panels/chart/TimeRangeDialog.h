#pragma once

#include "physics/core/Parameters.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace carom {

class Workspace;

/// Asks for the stretch of time that the chart, its pictures and its data show.
class TimeRangeDialog : public QDialog {
    Q_OBJECT

public:
    /// `shown` is the stretch that is on the chart now.
    TimeRangeDialog(Workspace& workspace, Range shown, QWidget* parent = nullptr);

    void accept() override;

private:
    void choose(std::optional<Range> range);

    Workspace& m_workspace;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QLabel* m_error;
};

} // namespace carom
