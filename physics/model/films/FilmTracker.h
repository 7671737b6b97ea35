#pragma once

#include "physics/model/films/MediaReader.h"
#include "physics/model/scenario/FilmRecord.h"
#include "physics/tracking/Follower.h"

namespace carom {

/// The first pass through a film, which a later tracking of other bodies need not repeat.
struct FilmSurvey {
    tracking::Survey survey;
    QSize pictureSize;
    bool isCutOff = false;
};

/// Follows the bodies of a record through its film, at most one frame in each step.
class FilmTracker {
    Q_DECLARE_TR_FUNCTIONS(FilmTracker)

public:
    /// If the record has no bodies, a few that move are found.
    explicit FilmTracker(FilmRecord record, std::shared_ptr<const FilmSurvey> survey = nullptr);

    /// Returns false once the work is done. Throws an InputError if the film cannot be read.
    bool step();
    double progress() const;
    /// Where the bodies seem to be in the frames that have been searched since the last call.
    std::vector<FilmMark> takePreview() { return std::exchange(m_preview, {}); }
    /// Null until the first pass is over.
    const std::shared_ptr<const FilmSurvey>& survey() const { return m_survey; }

    /// One of the ways in which a body may have moved. The lower its rank, the likelier it is.
    struct Reading {
        std::size_t body = 0;
        std::size_t rank = 0;
    };

    // These four are for when the work is done.
    std::size_t bodyCount() const { return m_readings.size(); }
    std::size_t readingCount(std::size_t body) const { return m_readings[body].size(); }
    /// Whether it gets further from its start than it is wide.
    bool movesFar(const Reading& reading) const;
    /// The record with these bodies and their points. A body that was not found has none.
    FilmRecord recordOf(const std::vector<Reading>& readings, bool suspectsLostFrames = false) const;

private:
    enum class Stage : std::uint8_t { Opening, Surveying, Digesting, Choosing, Learning, Following, Linking, Done };

    void open();
    void addToSurvey();
    void chooseBodies();
    void learn();
    void follow();
    void begin(Stage stage);
    std::optional<MediaReader::Reply> pollNextFrame();
    tracking::Anchor anchorOf(const FilmMark& mark) const;
    Vec2 inPlayer(Vec2 point) const;

    FilmRecord m_record;
    std::shared_ptr<const FilmSurvey> m_survey;
    bool m_needsSurvey;
    std::unique_ptr<MediaReader> m_reader;
    double m_readShare = 0; ///< Of the present pass through the film.
    bool m_isCutOff = false;
    QSize m_pictureSize;
    QSize m_workingSize;
    Stage m_stage = Stage::Opening;
    std::unique_ptr<tracking::Surveyor> m_surveyor;
    std::unique_ptr<tracking::Follower> m_follower;
    std::vector<tracking::Anchor> m_toLearn; ///< The bodies, and then further examples.
    std::size_t m_learntCount = 0;
    Seconds m_frameTime = 0; ///< Of the frame that is being searched.
    std::vector<FilmMark> m_preview;
    std::vector<std::vector<tracking::FollowedBody>> m_readings;
};

} // namespace carom
