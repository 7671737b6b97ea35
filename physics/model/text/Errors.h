#pragma once

#include "physics/core/Refusal.h"
#include "physics/model/text/Translate.h"

#include <stdexcept>

namespace carom {

/// Something went wrong that the user should read about, in their language.
class Failure : public std::runtime_error, public UserError {
public:
    explicit Failure(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
    /// The message is translated already, so it is passed on as an argument.
    Message reason() const override { return {Text{"%1"}, {std::string(what())}}; }
};

/// A failure that the user's own input caused.
class InputError : public Failure {
public:
    using Failure::Failure;

    InputError(const QString& place, const QString& cause)
        : Failure(place.isEmpty() ? cause : place + QStringLiteral(": ") + cause)
    {
    }

    explicit InputError(const Refusal& refusal)
        : InputError(toQString(refusal.place), translated(refusal.cause))
    {
    }
};

/// What to tell the user about an exception of any type, in their language.
QString messageOf(const std::exception_ptr& error);

} // namespace carom
