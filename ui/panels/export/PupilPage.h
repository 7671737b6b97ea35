#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QCoreApplication>

class QWidget;

namespace carom {

class Workspace;

/// Carom's web page with a lesson or an experiment inside it, on which it opens.
class PupilPage {
    Q_DECLARE_TR_FUNCTIONS(PupilPage)

public:
    /// Saves the page for what is open, or says how to get the page if this program has none.
    static void askAndWrite(Workspace& workspace, QWidget* parent);

private:
    /// A lesson begins at its first step, without anyone's answers and without the answer key.
    static Scenario forPupils(const Scenario& scenario);
};

} // namespace carom
