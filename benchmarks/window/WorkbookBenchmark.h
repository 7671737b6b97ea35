#pragma once

#include "physics/core/Vector.h"

#include <vector>

class QString;

namespace carom {

class MainWindow;

/// The times and the heights in 4 s of a drop from 1 m at e = 0.8, with 1 mm of noise.
std::vector<Vec2> madeUpDrop(int count);

/// Saves such a drop of 100,000 rows in the folder, as an .xlsx and as an .ods. Times the reading of each alone, and
/// then in the window, with threads and without.
void timeWorkbooks(MainWindow& window, const QString& folder);

} // namespace carom
