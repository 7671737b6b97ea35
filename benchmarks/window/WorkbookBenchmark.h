#pragma once

class QString;

namespace carom {

class MainWindow;

/// Saves a made-up drop of 100,000 rows as an .xlsx at `path`. Times its reading alone, and then in the window.
void timeWorkbook(MainWindow& window, const QString& path);

} // namespace carom
