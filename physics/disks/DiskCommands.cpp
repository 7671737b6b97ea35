#include "physics/disks/DiskCommands.h"

#include "physics/core/SceneLimits.h"

namespace carom {

const CommandSpec& Explode::spec()
{
    static const CommandSpec row = {.argument = {.key = "explode", .kind = FieldSpec::Kind::Trigger},
                                    .role = CommandSpec::Role::Push,
                                    .caption = CAROM_TEXT("Explode")};
    return row;
}

const CommandSpec& MovePointer::spec()
{
    static const CommandSpec row = {.argument = {.key = "pointer",
                                                 .kind = FieldSpec::Kind::Place,
                                                 .allowed = {0, limits::distance},
                                                 .takesNull = true},
                                    .role = CommandSpec::Role::Drag,
                                    .caption = CAROM_TEXT("Pull"),
                                    .reachParameter = "pull_radius"};
    return row;
}

} // namespace carom
