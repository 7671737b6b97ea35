#pragma once

#include <QWidget>

namespace carom {

class FilmPlayer;
class Workspace;

/// Steps through a film's frames, with a slider, two buttons and the arrow keys.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(Workspace& workspace, FilmPlayer& player);
};

} // namespace carom
