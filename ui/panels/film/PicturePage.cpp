#include "ui/panels/film/PicturePage.h"

#include "ui/panels/film/FilmCanvas.h"
#include "ui/panels/film/FilmForm.h"
#include "ui/panels/film/Scrubber.h"
#include "ui/state/FilmPlayer.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPushButton>

namespace carom {

PicturePage::PicturePage(Workspace& workspace, FilmRecord record, const std::optional<FitRequest>& request)
    : m_record(std::move(record))
    , m_player(new FilmPlayer(m_record.path, this))
    , m_canvas(new FilmCanvas(workspace, *m_player, m_record))
    , m_form(new FilmForm(workspace, m_record, request))
    , m_controls(new QWidget)
    , m_chooseAgain(new QPushButton(tr("Choose the bodies myself")))
    , m_delete(new QPushButton(tr("Delete this frame’s point")))
    , m_areBodiesChosen(!m_record.bodies.empty())
    , m_task(std::bind_front(&PicturePage::takeStretch, this), std::bind_front(&PicturePage::refuse, this))
{
    Scrubber* scrubber = new Scrubber(workspace, *m_player);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.4);
    column->addWidget(m_canvas, 1);
    column->addWidget(scrubber);
    setFocusProxy(scrubber);
    makeControls(workspace);

    connect(m_canvas, &FilmCanvas::clicked, this, &PicturePage::takeClick);
    connect(m_canvas, &FilmCanvas::pointDragged, this, &PicturePage::correct);
    connect(m_canvas, &FilmCanvas::lineDrawn, this, [this](Vec2 from, Vec2 to) {
        m_record.scaleLine = {from, to};
        m_form->askForLength();
        refit();
    });
    connect(m_form, &FilmForm::lineWanted, this, [this](bool isWanted) {
        m_canvas->setDrawsLine(m_isDrawingLine = isWanted);
        Status now = status();
        now.advice = advice(now.fit.has_value());
        setStatus(std::move(now));
    });
    connect(m_form, &FilmForm::numbersChanged, this, &PicturePage::refit);
    connect(m_form, &FilmForm::experimentChosen, this, &PicturePage::adoptExperiment);
    connect(m_player, &FilmPlayer::frameChanged, this, &PicturePage::enableButtons);
    connect(m_player, &FilmPlayer::failed, this, &PicturePage::refuse);
    if (m_areBodiesChosen)
        m_player->show(m_record.bodies.front().click.time);
    analyse(!m_areBodiesChosen);
}

void PicturePage::makeControls(Workspace& workspace)
{
    m_chooseAgain->setObjectName(QStringLiteral("choose-bodies"));
    m_delete->setObjectName(QStringLiteral("delete-point"));
    m_delete->setShortcut(QKeySequence::Delete);
    QVBoxLayout* column = new QVBoxLayout(m_controls);
    setSpacingInEm(workspace, column, 0, 0.4);
    for (QPushButton* button : {m_chooseAgain, m_delete}) {
        button->setAutoDefault(false);
        column->addWidget(button);
    }
    column->addWidget(m_form);
    connect(m_chooseAgain, &QPushButton::clicked, this, &PicturePage::chooseAgain);
    connect(m_delete, &QPushButton::clicked, this, &PicturePage::deletePoints);
}

/// Zero if it may be one or two.
std::size_t PicturePage::wantedBodyCount() const
{
    return m_form->experiment() ? FilmFit::bodyCountOf(*m_form->experiment()) : 0;
}

void PicturePage::takeClick(Vec2 place)
{
    std::vector<FilmBody>& bodies = m_record.bodies;
    const Seconds time = m_player->frameTime();
    if (status().fit) {
        // The click puts back the nearest body that has no point in this frame.
        std::optional<std::size_t> lost;
        const auto distanceOf = [&](std::size_t body) {
            return length(bodies[body].nearest(time).seen.position - place);
        };
        for (std::size_t body = 0; body < bodies.size(); ++body) {
            if (!bodies[body].pointAt(time) && (!lost || distanceOf(body) < distanceOf(*lost)))
                lost = body;
        }
        if (lost)
            correct(*lost, place);
        return;
    }
    // A second click on the one body replaces the first, as does one after a click that led nowhere.
    const auto isReplaced = [&](const FilmBody& body) {
        const FilmPoint* point = body.pointAt(time);
        return point              ? length(point->seen.position - place) < body.reach()
               : body.radius == 0 ? false
                                  : body.points.empty();
    };
    std::erase_if(bodies, isReplaced);
    if (!m_areBodiesChosen || bodies.size() >= (wantedBodyCount() == 1 ? 1 : 2))
        bodies.clear();
    m_areBodiesChosen = true;
    bodies.push_back({{time, place}});
    analyse(true);
}

void PicturePage::chooseAgain()
{
    abandonAnalysis();
    m_record.bodies.clear();
    m_areBodiesChosen = true;
    report({}, {});
}

void PicturePage::adoptExperiment()
{
    const std::size_t wanted = wantedBodyCount();
    if (m_areBodiesChosen && !m_isTracking && wanted != 0 && m_record.bodies.size() > wanted)
        m_record.bodies.resize(wanted);
    if (!m_areBodiesChosen)
        m_record.bodies.clear();
    analyse(!m_areBodiesChosen || m_isTracking
            || std::ranges::any_of(m_record.bodies, [](const FilmBody& body) { return body.points.empty(); }));
}

void PicturePage::correct(std::size_t body, Vec2 place)
{
    m_record.bodies[body].correct({m_player->frameTime(), place});
    m_areBodiesChosen = true;
    analyse(true);
}

void PicturePage::deletePoints()
{
    for (FilmBody& body : m_record.bodies)
        body.remove(m_player->frameTime());
    m_areBodiesChosen = true;
    analyse(false);
}

void PicturePage::refit()
{
    m_form->applyTo(m_record);
    m_canvas->update();
    if (m_isTracking)
        m_isStale = true;
    else if (m_areBodiesChosen)
        analyse(false);
}

void PicturePage::analyse(bool tracks)
{
    abandonAnalysis();
    m_form->applyTo(m_record);
    if (m_areBodiesChosen && m_record.bodies.size() < std::max<std::size_t>(1, wantedBodyCount())) {
        report({}, {});
        return;
    }
    FilmAnalysis::Request request = {m_record, m_form->experiment(), {}, m_survey};
    if (m_record.bodies.size() == 2)
        request.masses = m_form->masses();
    for (FilmBody& body : request.record.bodies)
        body.points.resize(tracks ? 0 : body.points.size());
    m_analysis = std::make_shared<FilmAnalysis>(std::move(request));
    m_isTracking = tracks;
    // A fit alone is quick, so its old result stays until the new one is there.
    Status working = tracks ? Status{.advice = advice(false)} : status();
    working.percent = tracks ? 0 : 100;
    setStatus(std::move(working));
    enableButtons();
    continueAnalysis();
}

void PicturePage::continueAnalysis()
{
    m_task.start(
        [analysis = m_analysis, start = m_analysis->progress()](double& /*progress*/) -> std::optional<Stretch> {
            const bool isLast = !analysis->step();
            if (!isLast && analysis->progress() < start + 0.01)
                return std::nullopt;
            return Stretch{analysis->takePreview(), isLast};
        });
}

void PicturePage::takeStretch(const Stretch& stretch)
{
    if (!stretch.isLast) {
        m_canvas->addPreview(stretch.preview);
        m_survey = m_analysis->survey();
        setStatus({.advice = advice(false), .percent = static_cast<int>(100 * m_analysis->progress())});
        continueAnalysis();
        return;
    }
    const FilmAnalysis::Result result = m_analysis->result();
    const bool isStale = m_isStale;
    const bool isNewlyFound = !m_areBodiesChosen && result.fit;
    m_survey = m_analysis->survey();
    abandonAnalysis();
    const std::vector<Vec2> line = m_record.scaleLine;
    m_record = result.record;
    m_record.scaleLine = line;
    if (result.needsClicks)
        m_record.bodies.clear();
    m_areBodiesChosen = m_areBodiesChosen || result.fit;
    // The film may begin with a title, or long before the experiment.
    if (isNewlyFound && m_player->wantedIndex() == 0)
        m_player->show(result.fit->fit.window.low / m_record.pace());
    report(result.fit, result.refusal);
    if (isStale)
        refit();
}

void PicturePage::abandonAnalysis()
{
    m_task.cancel();
    m_analysis.reset();
    m_isTracking = m_isStale = false;
    m_canvas->clearPreview();
}

void PicturePage::refuse(const QString& refusal)
{
    abandonAnalysis();
    setStatus({.refusal = refusal});
    enableButtons();
}

void PicturePage::report(const std::optional<FilmFit>& fit, const QString& refusal)
{
    m_form->showMasses(m_record.bodies.size() == 2 || wantedBodyCount() == 2);
    if (const QString objection = m_form->objection(); fit && !objection.isEmpty())
        setStatus({.refusal = objection});
    else
        setStatus({.fit = fit, .refusal = refusal, .advice = advice(fit.has_value())});
    enableButtons();
}

void PicturePage::enableButtons()
{
    m_delete->setEnabled(!m_isTracking && std::ranges::any_of(m_record.bodies, [this](const FilmBody& body) {
        return body.pointAt(m_player->frameTime()) != nullptr;
    }));
    m_chooseAgain->setEnabled(m_isTracking || !m_record.bodies.empty());
}

QString PicturePage::advice(bool hasFit) const
{
    const std::size_t count = m_areBodiesChosen ? m_record.bodies.size() : 0;
    if (m_isDrawingLine)
        return tr("Drag along something whose length you know. It should be as far from the camera as the body is.");
    if (hasFit)
        return tr("If a point is wrong, go to its frame and drag it onto the body.");
    if (count == 1 && !m_isTracking && wantedBodyCount() != 2 && m_record.bodies.front().points.empty())
        return tr("Click on the body again.");
    if (count == 1 && wantedBodyCount() != 1)
        return wantedBodyCount() == 2 ? tr("Now click on the second body.")
                                      : tr("For a collision, now click on the second body.");
    if (m_isTracking)
        return count == 0 ? tr("Carom is looking for what moves.")
                          : tr("Carom is following your choice through the film.");
    return count == 0 ? tr(
               "Click on the ball, or on each of the two bodies. Any frame will do in which they are clear to see.")
                      : tr("Drag a wrong point onto its body, or click on the bodies again in another frame.");
}

} // namespace carom
