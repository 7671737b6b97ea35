#pragma once

#include "physics/model/films/FilmReplay.h"

#include <QObject>

class QPainter;

namespace carom {

class FilmPlayer;
class Workspace;

/// Takes the scene's place while the measurements come from a film: the frame of the run's time, with the model over
/// it.
class FilmScene : public QObject {
    Q_OBJECT

public:
    FilmScene(Workspace& workspace, QObject* parent);

    /// Null while the scene shows its own picture.
    const FilmRecord* shownFilm() const;
    void paint(QPainter& painter, const QRectF& bounds);
    /// The centres of the outlines that were drawn last, in the film's pixels.
    const std::vector<Vec2>& outlines() const { return m_outlines; }

signals:
    void changed();

private:
    void follow();

    Workspace& m_workspace;
    FilmPlayer* m_player = nullptr;
    bool m_isUnreadable = false;
    FilmReplay m_replay;
    std::vector<Vec2> m_outlines;
};

} // namespace carom
