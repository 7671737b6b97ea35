#pragma once

#include "ui/render/math/Typesetter.h"

namespace carom::math {

struct Lines {
    Box box; ///< Its baseline is that of the first line.
    bool isBroken = false; ///< True if a row took more than one line.
};

/// Stacks the rows, aligned, within `width` ems. A long row breaks at a quad or before a relation, then before + and
/// −, then before a product; a piece that is still too long is shrunk.
Lines setLines(const std::vector<Row>& rows, const Typesetter& typesetter, double width, bool breakAtEveryRelation);

} // namespace carom::math
