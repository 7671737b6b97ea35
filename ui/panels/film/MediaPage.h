#pragma once

#include "physics/model/films/FilmFit.h"

#include <QWidget>

namespace carom {

/// The picture or the sound in the dialog of a film. It finds its own fit, which the dialog shows.
class MediaPage : public QWidget {
    Q_OBJECT

public:
    struct Status {
        std::optional<FilmFit> fit = {};
        QString refusal = {};
        QString advice = {}; ///< What the user can do next.
        std::optional<int> percent = {}; ///< While there is work under way.
    };

    const Status& status() const { return m_status; }
    /// What goes beside the page, or null. The dialog becomes its parent.
    virtual QWidget* controls() const { return nullptr; }

signals:
    void statusChanged();

protected:
    void setStatus(Status status)
    {
        m_status = std::move(status);
        emit statusChanged();
    }

private:
    Status m_status;
};

} // namespace carom
