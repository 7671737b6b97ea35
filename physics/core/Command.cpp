#include "physics/core/Command.h"

#include "physics/core/Refusal.h"

namespace carom {

void SceneCommand::refuse() const
{
    throw Refusal(std::string(spec->key()), {CAROM_TEXT("This scene does not have this action.")});
}

const SceneCommand* withRole(const Command& command, CommandSpec::Role role)
{
    const SceneCommand* own = std::get_if<SceneCommand>(&command);
    return own && own->spec->role == role ? own : nullptr;
}

} // namespace carom
