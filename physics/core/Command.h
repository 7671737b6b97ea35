#pragma once

#include "physics/core/Ball.h"
#include "physics/core/FieldSpec.h"

#include <variant>

namespace carom {

/// Changes parameters, in order and all or none.
struct SetParameters {
    std::vector<Setting> settings;
    friend bool operator==(const SetParameters&, const SetParameters&) = default;
};

/// Gives the balls new places and velocities, as the scene does at its start.
struct Respawn {
    friend bool operator==(Respawn, Respawn) = default;
};

struct AddBall {
    BallSpec ball;
    friend bool operator==(const AddBall&, const AddBall&) = default;
};

struct EditBall {
    BallSpec changes;
    friend bool operator==(const EditBall&, const EditBall&) = default;
};

struct RemoveBall {
    std::string id;
    friend bool operator==(const RemoveBall&, const RemoveBall&) = default;
};

/// A command that only some scenes have, declared once by its scene. The file format, the check of a file's actions,
/// the captions and undo all read this row.
struct CommandSpec {
    /// How the command joins an experiment.
    enum class Role : std::uint8_t {
        Push, ///< It is always an action, even at time 0.
        Drag, ///< An action that is repeated with each new place while the user drags, and with null to let go.
        Fixture, ///< It replaces fixed things in the scene. At time 0 it becomes part of `Setup::fixtures`.
        Opening, ///< It sets a scene going that starts at rest. At time 0 it becomes the experiment's opening.
    };

    FieldSpec argument; ///< Its key is the command's key in a file.
    Role role = Role::Push;
    Text caption; ///< For its marker on the chart.
    /// Why a file for another scene, whose key is %1, cannot have it.
    Text absence = CAROM_TEXT("The scene “%1” does not have this action.");
    /// The numbers among an opening's members that captions give, declared as parameters are.
    std::vector<ParameterSpec> captionedNumbers = {};
    Text summary = {}; ///< An opening in a few words, with the first of those numbers as %1.
    std::string_view reachParameter = {}; ///< For a drag: the parameter that says how far from its place it acts.

    std::string_view key() const { return argument.key; }
};

/// A struct with which a scene's own code gives and takes one of its commands.
template <typename Type>
concept TypedCommand = requires(const Type& command, const Value& value)
{
    Type::spec();
    Type::fromValue(value);
    command.toValue();
};

/// One of a scene's own commands, in the form in which shared code carries it.
struct SceneCommand {
    const CommandSpec* spec = nullptr;
    Value value;

    SceneCommand(const CommandSpec& row, Value argument)
        : spec(&row)
        , value(std::move(argument))
    {
    }
    template <TypedCommand Type>
    // NOLINTNEXTLINE(google-explicit-constructor): a scene's struct stands for its command.
    SceneCommand(const Type& command)
        : SceneCommand(Type::spec(), command.toValue())
    {
    }

    /// Nothing if it is another command.
    template <TypedCommand Type>
    std::optional<Type> as() const
    {
        return spec == &Type::spec() ? std::optional(Type::fromValue(value)) : std::nullopt;
    }
    /// For an engine that does not have the command.
    [[noreturn]] void refuse() const;

    friend bool operator==(const SceneCommand&, const SceneCommand&) = default;
};

/// Everything that a user can do to a run.
using Command = std::variant<SetParameters, Respawn, AddBall, EditBall, RemoveBall, SceneCommand>;

/// Null unless it is a scene's own command with this role.
const SceneCommand* withRole(const Command& command, CommandSpec::Role role);

/// Nothing if it is another command.
template <TypedCommand Type>
std::optional<Type> commandAs(const Command& command)
{
    const SceneCommand* own = std::get_if<SceneCommand>(&command);
    return own ? own->as<Type>() : std::nullopt;
}

} // namespace carom
