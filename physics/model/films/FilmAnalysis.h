#pragma once

#include "physics/model/films/FilmFit.h"
#include "physics/model/films/FilmTracker.h"

#include <map>

namespace carom {

/// The whole way from a film to its fit, in small steps. The window and the commands both take it.
class FilmAnalysis {
    Q_DECLARE_TR_FUNCTIONS(FilmAnalysis)

public:
    struct Request {
        /// Without bodies, Carom looks for them. If all its bodies have points, they are only fitted.
        FilmRecord record;
        const LabExperiment* experiment = nullptr; ///< Null if it is to be guessed.
        std::vector<Kilograms> masses = {};
        std::shared_ptr<const FilmSurvey> survey = nullptr; ///< Of an earlier analysis of the same film.
    };

    struct Result {
        /// With the bodies of the fit. If Carom had to find them and there is no fit, with those that move most.
        FilmRecord record;
        std::optional<FilmFit> fit = {};
        QString refusal = {}; ///< Why there is no fit.
        bool needsClicks = false; ///< Carom is not sure what to follow.
    };

    /// Throws an InputError if the film cannot be read, as `step` may.
    explicit FilmAnalysis(Request request);

    /// Returns false once the result is there.
    bool step();
    double progress() const { return m_tracker ? m_tracker->progress() : 1; }
    std::vector<FilmMark> takePreview() { return m_tracker ? m_tracker->takePreview() : std::vector<FilmMark>(); }
    /// Null until the first pass through the film is over.
    std::shared_ptr<const FilmSurvey> survey() const { return m_tracker ? m_tracker->survey() : m_request.survey; }
    const Result& result() const { return m_result; }

private:
    /// Some bodies that may be the experiment, with one reading of each.
    struct Attempt {
        std::size_t group = 0; ///< Attempts with the same bodies have the same.
        std::vector<FilmTracker::Reading> readings;
        bool suspectsLostFrames = false;
    };

    void planAttempts();
    void planGroup(const std::vector<std::size_t>& bodies);
    void attempt(const Attempt& planned);
    void conclude();

    Request m_request;
    bool m_findsBodies;
    std::unique_ptr<FilmTracker> m_tracker;
    bool m_isTracking = false;
    std::vector<Attempt> m_attempts;
    std::size_t m_attemptCount = 0;
    std::map<std::size_t, FilmFit> m_fits; ///< The best of each group.
    Result m_result;
};

} // namespace carom
