#pragma once

#include "physics/core/FieldSpec.h"
#include "physics/model/files/JsonField.h"

namespace carom {

/// A ball's id, which cannot be empty.
std::string readBallId(const JsonField& field);
/// Reads a value of this shape, which must not be a trigger. Throws an InputError for anything else.
Value readValue(const JsonField& field, const FieldSpec& spec);
/// On one line.
QByteArray valueJson(const Value& value, const FieldSpec& spec);
/// Each item of a list, on one line. A null list has none.
QByteArrayList itemsJson(const Value& list, const FieldSpec& spec);

} // namespace carom
