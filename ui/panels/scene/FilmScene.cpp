#include "ui/panels/scene/FilmScene.h"

#include "ui/render/film/FilmPainter.h"
#include "ui/state/FilmPlayer.h"
#include "ui/state/Workspace.h"

#include <QFileInfo>
#include <QPainter>

namespace carom {

FilmScene::FilmScene(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&workspace.simulation(), &Simulation::opened, this, [this] {
        // The file may have come back, or have been replaced, since it was last opened.
        delete std::exchange(m_player, nullptr);
        follow();
    });
    connect(&workspace.simulation(), &Simulation::advanced, this, &FilmScene::follow);
}

const FilmRecord* FilmScene::shownFilm() const
{
    const FilmRecord* film = FilmReplay::filmOf(m_workspace.simulation().measurements());
    return film && film->isShown && m_player && !m_isUnreadable && !m_workspace.view().isEditing ? film : nullptr;
}

void FilmScene::follow()
{
    const Measurements& measurements = m_workspace.simulation().measurements();
    const FilmRecord* film = FilmReplay::filmOf(measurements);
    if (m_player && (!film || film->path != m_player->path()))
        delete std::exchange(m_player, nullptr);
    if (!film || film->path.isEmpty())
        return;
    if (!m_player) {
        m_player = new FilmPlayer(film->path, this);
        m_isUnreadable = !QFileInfo::exists(film->path);
        connect(m_player, &FilmPlayer::frameChanged, this, &FilmScene::changed);
        connect(m_player, &FilmPlayer::failed, this, [this](const QString& message) {
            m_isUnreadable = true;
            m_workspace.notify(tr("The film “%1” cannot be shown, but its points are all here.")
                                   .arg(QFileInfo(m_player->path()).fileName())
                               + u' ' + message);
            emit changed();
        });
    }
    if (film->isShown)
        m_player->show(FilmReplay::frameTimeAt(measurements, m_workspace.simulation().time()));
}

void FilmScene::paint(QPainter& painter, const QRectF& bounds)
{
    const Simulation& simulation = m_workspace.simulation();
    const FilmRecord& film = *shownFilm();
    painter.fillRect(bounds, m_workspace.pictureStyle().theme.paper);
    const FilmPainter picture(painter, bounds, film.size, m_workspace.pictureStyle());
    picture.drawFrame(m_player->frame());
    if (m_player->frame().isNull())
        return;
    m_outlines = m_replay.modelIn(m_player->frameTime(), simulation.run().experiment(), simulation.measurements());
    picture.drawReplay(film, FilmReplay::frameTimeAt(simulation.measurements(), 0), m_player->frameTime(), m_outlines);
}

} // namespace carom
