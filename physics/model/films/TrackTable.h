#pragma once

#include "physics/model/scenario/FilmRecord.h"

namespace carom {

/// CSV with the true time and each body's x and y, from the bottom left corner of a camera that stands still. They are
/// in metres if the record has a scale, and otherwise in pixels. A body that was not seen has empty cells.
QByteArray trackTableOf(const FilmRecord& record);

} // namespace carom
