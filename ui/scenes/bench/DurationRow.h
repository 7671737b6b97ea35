#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QWidget>

class QAbstractButton;

namespace carom {

class NumberField;
class Workspace;

/// The field for the run's duration, named "run-duration". Once the user has set something that a problem would choose,
/// the button "refit" beside it hands all of that back.
class DurationRow : public QWidget {
    Q_OBJECT

public:
    explicit DurationRow(Workspace& workspace, QWidget* parent = nullptr);

private:
    void setDuration(Seconds duration);
    void refit();
    void play(const Scenario& scenario);
    void refresh();

    Workspace& m_workspace;
    QWidget* m_content;
    NumberField* m_field;
    QAbstractButton* m_refit;
};

} // namespace carom
