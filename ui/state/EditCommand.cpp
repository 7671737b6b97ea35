#include "ui/state/EditCommand.h"

#include "physics/model/lessons/StudentWork.h"

#include <QGuiApplication>

namespace carom {

EditCommand::EditCommand(const Clock& clock, Simulation& simulation, Simulation::State before, QString gesture)
    : m_simulation(simulation)
    , m_other(std::move(before))
    , m_gesture(std::move(gesture))
    , m_sinceLastEdit(clock)
{
    m_sinceLastEdit.start();
}

void EditCommand::undo()
{
    swapStates();
}

void EditCommand::redo()
{
    // The stack also calls this when the command is pushed, and by then the change has been made.
    if (std::exchange(m_isPushed, true))
        swapStates();
}

bool EditCommand::mergeWith(const QUndoCommand* next)
{
    constexpr std::chrono::milliseconds maxPauseInDrag(4000);
    constexpr std::chrono::milliseconds maxPauseBetweenKeys(400);
    const bool isDragging = QGuiApplication::mouseButtons() != Qt::NoButton;
    const bool continues = !m_gesture.isEmpty() && static_cast<const EditCommand*>(next)->m_gesture == m_gesture
                           && !m_sinceLastEdit.hasExpired(isDragging ? maxPauseInDrag : maxPauseBetweenKeys);
    if (continues)
        m_sinceLastEdit.start();
    return continues;
}

void EditCommand::swapStates()
{
    Simulation::State other = std::exchange(m_other, m_simulation.state());
    other.scenario = keepingFirstAnswers(std::move(other.scenario), m_other.scenario);
    m_simulation.restore(other);
}

} // namespace carom
