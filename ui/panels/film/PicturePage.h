#pragma once

#include "physics/model/films/FilmAnalysis.h"
#include "physics/model/run/BackgroundTask.h"
#include "ui/panels/film/MediaPage.h"

class QPushButton;

namespace carom {

class FilmCanvas;
class FilmForm;
class FilmPlayer;
class Workspace;

/// Shows a film, follows its bodies, and takes the user's clicks and corrections.
class PicturePage : public MediaPage {
    Q_OBJECT

public:
    /// The record must have the picture's size. If it has no bodies, Carom looks for them.
    PicturePage(Workspace& workspace, FilmRecord record, const std::optional<FitRequest>& request);

    QWidget* controls() const override { return m_controls; }

private:
    /// The work of about a hundredth of an analysis, so that the trail can grow.
    struct Stretch {
        std::vector<FilmMark> preview;
        bool isLast = false;
    };

    void makeControls(Workspace& workspace);
    void takeClick(Vec2 place);
    void chooseAgain();
    void adoptExperiment();
    void correct(std::size_t body, Vec2 place);
    void deletePoints();
    void refit();
    void analyse(bool tracks);
    void continueAnalysis();
    void takeStretch(const Stretch& stretch);
    void abandonAnalysis();
    void refuse(const QString& refusal);
    void report(const std::optional<FilmFit>& fit, const QString& refusal);
    void enableButtons();
    QString advice(bool hasFit) const;
    std::size_t wantedBodyCount() const;

    FilmRecord m_record;
    FilmPlayer* m_player;
    FilmCanvas* m_canvas;
    FilmForm* m_form;
    QWidget* m_controls;
    QPushButton* m_chooseAgain;
    QPushButton* m_delete;
    bool m_areBodiesChosen; ///< By the user's clicks, or by a fit that vouches for them.
    bool m_isDrawingLine = false;
    bool m_isTracking = false;
    bool m_isStale = false; ///< The form has changed since the tracking began.
    std::shared_ptr<const FilmSurvey> m_survey;
    std::shared_ptr<FilmAnalysis> m_analysis;
    BackgroundTask<Stretch> m_task;
};

} // namespace carom
