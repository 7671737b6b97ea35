#include "physics/model/films/FilmTracker.h"

#include "physics/model/films/MediaFile.h"
#include "physics/model/measurements/Estimate.h"
#include "physics/model/text/Errors.h"
#include "physics/tracking/FrameClock.h"

namespace carom {
namespace {

Vec2 toHundredths(Vec2 point)
{
    return {roundToDecimals(point.x, 2), roundToDecimals(point.y, 2)};
}

} // namespace

FilmTracker::FilmTracker(FilmRecord record, std::shared_ptr<const FilmSurvey> survey)
    : m_record(std::move(record))
    , m_survey(std::move(survey))
    , m_needsSurvey(!m_survey)
    , m_reader(MediaReader::open(m_record.path))
{
}

void FilmTracker::open()
{
    if (m_survey) {
        m_pictureSize = m_survey->pictureSize;
        m_stage = Stage::Choosing;
    } else {
        // A file need not state its length, and reading it without decoding shows at once whether it is too long.
        const std::optional<MediaReader::Reply> film = m_reader->poll({MediaReader::Request::Kind::FrameTimes});
        if (!film)
            return;
        m_pictureSize = film->pictureSize;
        m_surveyor = std::make_unique<tracking::Surveyor>();
        begin(Stage::Surveying);
    }
    const QSize size = m_pictureSize;
    m_record.size = {static_cast<double>(size.width()), static_cast<double>(size.height())};
    m_workingSize = limitedTo(size, MediaFile::workingPixels);
    for (const FilmBody& body : m_record.bodies) {
        const Vec2 click = body.click.position;
        if (click.x < 0 || click.y < 0 || click.x > m_record.size.x || click.y > m_record.size.y)
            throw InputError(tr("The point %1, %2 is outside the picture, which has %3 × %4 pixels.")
                                 .arg(click.x)
                                 .arg(click.y)
                                 .arg(size.width())
                                 .arg(size.height()));
    }
}

void FilmTracker::begin(Stage stage)
{
    m_reader = MediaReader::open(m_record.path);
    m_readShare = 0;
    m_stage = stage;
}

std::optional<MediaReader::Reply> FilmTracker::pollNextFrame()
{
    std::optional<MediaReader::Reply> frame = m_reader->poll({MediaReader::Request::Kind::NextFrame, m_workingSize});
    m_readShare = frame ? frame->progress : m_readShare;
    return frame;
}

void FilmTracker::addToSurvey()
{
    const std::optional<MediaReader::Reply> frame = pollNextFrame();
    if (!frame)
        return;
    m_isCutOff = frame->isCutOff;
    if (!frame->hasEnded)
        m_surveyor->add(frame->picture, frame->time);
    else if (m_surveyor->isEmpty())
        throw InputError(MediaFile::noFrames());
    else
        m_stage = Stage::Digesting;
}

bool FilmTracker::step()
{
    switch (m_stage) {
    case Stage::Opening:
        open();
        break;
    case Stage::Surveying:
        addToSurvey();
        break;
    case Stage::Digesting:
        if (std::optional<tracking::Survey> survey = m_surveyor->finishStep()) {
            m_survey = std::make_shared<const FilmSurvey>(FilmSurvey{std::move(*survey), m_pictureSize, m_isCutOff});
            m_surveyor.reset();
            m_stage = Stage::Choosing;
        }
        break;
    case Stage::Choosing:
        chooseBodies();
        break;
    case Stage::Learning:
        learn();
        break;
    case Stage::Following:
        follow();
        break;
    case Stage::Linking:
        m_readings.push_back(m_follower->readingsOf(m_readings.size()));
        m_stage = m_readings.size() == m_record.bodies.size() ? Stage::Done : Stage::Linking;
        break;
    case Stage::Done:
        break;
    }
    return m_stage != Stage::Done;
}

double FilmTracker::progress() const
{
    const double surveyShare = m_needsSurvey ? 0.45 : 0;
    if (m_stage < Stage::Digesting)
        return surveyShare * m_readShare;
    return m_stage < Stage::Following ? surveyShare : std::lerp(surveyShare, 1, m_readShare);
}

tracking::Anchor FilmTracker::anchorOf(const FilmMark& mark) const
{
    return {m_survey->survey.frameAt(mark.time),
            {mark.position.x * m_workingSize.width() / m_record.size.x - 0.5,
             mark.position.y * m_workingSize.height() / m_record.size.y - 0.5}};
}

Vec2 FilmTracker::inPlayer(Vec2 point) const
{
    return toHundredths({(point.x + 0.5) * m_record.size.x / m_workingSize.width(),
                         (point.y + 0.5) * m_record.size.y / m_workingSize.height()});
}

void FilmTracker::chooseBodies()
{
    const tracking::Survey& survey = m_survey->survey;
    m_record.isCutOff = m_survey->isCutOff;
    constexpr Seconds lastFrameShown = 0.25;
    for (const FilmBody& body : m_record.bodies) {
        if (body.click.time > survey.times.back() + lastFrameShown)
            throw InputError(tr("There is no frame at %1 s. The film ends at %2 s.")
                                 .arg(formatFixed(body.click.time, 2), formatFixed(survey.times.back(), 2)));
    }
    if (m_record.bodies.empty()) {
        m_toLearn = survey.suggestions;
        for (const tracking::Anchor& found : survey.suggestions)
            m_record.bodies.push_back({{survey.times[found.frame], inPlayer(found.position)}});
    } else {
        for (const FilmBody& body : m_record.bodies)
            m_toLearn.push_back(anchorOf(body.click));
        for (std::size_t index = 0; index < std::min(survey.suggestions.size(), m_record.bodies.size() + 1); ++index)
            m_toLearn.push_back(survey.suggestions[index]);
    }
    m_follower = std::make_unique<tracking::Follower>(survey);
    m_stage = m_record.bodies.empty() ? Stage::Done : Stage::Learning;
}

void FilmTracker::learn()
{
    if (m_follower->step())
        return;
    if (m_learntCount == m_toLearn.size()) {
        begin(Stage::Following);
        return;
    }
    const tracking::Anchor click = m_toLearn[m_learntCount];
    const std::optional<MediaReader::Reply> frame =
        m_reader->poll({MediaReader::Request::Kind::FrameAt, m_workingSize, m_survey->survey.times[click.frame]});
    if (!frame)
        return;
    if (frame->hasEnded)
        throw InputError(MediaFile::noFrames());
    if (m_learntCount < m_record.bodies.size()) {
        std::vector<tracking::Anchor> corrections;
        for (const FilmMark& correction : m_record.bodies[m_learntCount].corrections)
            corrections.push_back(anchorOf(correction));
        m_follower->addBody(frame->picture, click, corrections);
    } else {
        m_follower->addExample(frame->picture, click);
    }
    ++m_learntCount;
}

void FilmTracker::follow()
{
    if (m_follower->step())
        return;
    for (const Vec2 found : m_follower->takePreview())
        m_preview.push_back({m_frameTime, inPlayer(found)});
    std::optional<MediaReader::Reply> frame = pollNextFrame();
    if (!frame)
        return;
    if (frame->hasEnded) {
        m_stage = Stage::Linking;
        return;
    }
    m_frameTime = frame->time;
    m_follower->add(std::move(frame->picture), m_survey->survey.frameAt(frame->time));
}

bool FilmTracker::movesFar(const Reading& reading) const
{
    const tracking::FollowedBody& body = m_readings[reading.body][reading.rank];
    std::optional<Vec2> start;
    return std::ranges::any_of(body.trail, [&](const std::optional<tracking::Sighting>& seen) {
        start = start || !seen ? start : seen->position;
        return start && seen && length(seen->position - *start) > 2 * body.radius;
    });
}

FilmRecord FilmTracker::recordOf(const std::vector<Reading>& readings, bool suspectsLostFrames) const
{
    const tracking::Survey& survey = m_survey->survey;
    FilmRecord record = m_record;
    record.bodies.clear();
    record.trackingDoubt = 0;
    std::vector<tracking::FollowedBody> followed;
    for (const Reading& reading : readings) {
        record.bodies.push_back(m_record.bodies[reading.body]);
        followed.push_back(m_readings[reading.body][reading.rank]);
    }
    if (followed.size() == 2)
        tracking::separateTrails(followed[0], followed[1]);
    std::vector<tracking::Trail> trails;
    for (std::size_t index = 0; index < followed.size(); ++index) {
        tracking::Trail& trail = trails.emplace_back(followed[index].trail);
        for (const FilmMark& correction : record.bodies[index].corrections) {
            const tracking::Anchor anchor = anchorOf(correction);
            trail[anchor.frame] = {survey.poses[anchor.frame].inverse()(anchor.position)};
        }
        for (const Seconds time : record.bodies[index].deleted)
            trail[survey.frameAt(time)].reset();
    }
    const tracking::FrameClock clock = tracking::FrameClock::of(survey.times, trails, suspectsLostFrames);
    record.period = clock.period;
    // One or two may be a body that happened to be in the same place twice.
    constexpr std::size_t fewestWorthANote = 3;
    record.hasRepeatedFrames = clock.repeatedCount >= fewestWorthANote;
    record.hasUnevenStamps = clock.isEvenedOut;

    const double magnification = record.size.x / m_workingSize.width();
    for (std::size_t index = 0; index < followed.size(); ++index) {
        FilmBody& body = record.bodies[index];
        body.radius = roundToDecimals(followed[index].radius * magnification, 2);
        body.halfSize = toHundredths(followed[index].halfSize * magnification);
        body.points.clear();
        for (std::size_t frame = 0; frame < survey.times.size(); ++frame) {
            const std::optional<tracking::Sighting>& seen = trails[index][frame];
            constexpr int decimals = 7;
            if (const std::optional<Seconds>& taken = clock.times[frame]; seen && taken)
                body.points.push_back(
                    {{roundToDecimals(survey.times[frame], decimals), inPlayer(survey.poses[frame](seen->position))},
                     roundToDecimals(*taken, decimals),
                     inPlayer(seen->position)});
        }
    }
    return record;
}

} // namespace carom
