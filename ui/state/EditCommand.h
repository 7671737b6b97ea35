#pragma once

#include "physics/model/Simulation.h"

#include <QUndoCommand>

namespace carom {

/// The one undo command: it swaps the simulation's state with the one that it holds.
class EditCommand : public QUndoCommand {
public:
    /// Commands with the same `gesture` that follow each other closely merge into one; an empty one never merges.
    EditCommand(const Clock& clock, Simulation& simulation, Simulation::State before, QString gesture);

    int id() const override { return 1; }
    void undo() override;
    void redo() override;
    bool mergeWith(const QUndoCommand* next) override;

private:
    void swapStates();

    Simulation& m_simulation;
    Simulation::State m_other;
    QString m_gesture;
    Stopwatch m_sinceLastEdit;
    bool m_isPushed = false;
};

} // namespace carom
