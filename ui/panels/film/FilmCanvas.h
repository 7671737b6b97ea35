#pragma once

#include "physics/model/scenario/FilmRecord.h"

#include <QWidget>

namespace carom {

class FilmPlayer;
class Workspace;

/// A frame with the trails over it. It turns clicks and drags into places in the film.
class FilmCanvas : public QWidget {
    Q_OBJECT

public:
    /// What these refer to must outlive it.
    FilmCanvas(const Workspace& workspace, const FilmPlayer& player, const FilmRecord& record);

    /// Where bodies seem to be, while they are still being followed.
    void addPreview(const std::vector<FilmMark>& marks);
    void clearPreview();
    /// The next drag then draws a line, and moves no point.
    void setDrawsLine(bool drawsLine);
    QPointF pixelOf(Vec2 place) const;

    QSize minimumSizeHint() const override;

signals:
    void clicked(carom::Vec2 place);
    /// The body's point in the frame that is shown.
    void pointDragged(std::size_t body, carom::Vec2 place);
    void lineDrawn(carom::Vec2 from, carom::Vec2 to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        QPointF from;
        QPointF to;
        std::optional<std::size_t> body;
        bool hasMoved = false;
    };

    Vec2 placeOf(QPointF pixel) const;
    std::optional<std::size_t> bodyAt(QPointF pixel) const;
    /// The body's point in the frame that is shown, as far as it has been dragged.
    std::optional<Vec2> centreOf(std::size_t body) const;

    const Workspace& m_workspace;
    const FilmPlayer& m_player;
    const FilmRecord& m_record;
    std::vector<Vec2> m_preview;
    bool m_drawsLine = false;
    std::optional<Drag> m_drag;
};

} // namespace carom
