#pragma once

#include "ui/render/math/Atom.h"

namespace carom::math {

/// Thrown for anything outside the subset of TeX. Formulas come with the program, so this is for its maintainers.
struct TexError {
    QString message;
};

std::vector<Row> parseTex(const QString& tex);

} // namespace carom::math
