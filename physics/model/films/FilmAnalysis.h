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

    explicit FilmAnalysis(Request request);
    Q_DISABLE_COPY_MOVE(FilmAnalysis)

    /// Returns false once the result is there. Throws an InputError if the film cannot be read.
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

    /// What is kept of an attempt that could be fitted.
    struct Outcome {
        std::size_t attempt = 0;
        Estimate restitution;
        Range window;
        std::size_t points = 0;
        int doubtfulness = 0; ///< Of its kind: 0 for several bounces, 1 for a collision and 2 for one bounce.
        bool isSure = false; ///< It may be the result. Otherwise it only bears on the doubt of others.
        double doubt = 0;

        bool overlaps(const Outcome& other) const
        {
            return window.low < other.window.high && window.high > other.window.low;
        }
        bool isClearlyBetterThan(const Outcome& other) const;
    };

    void planAttempts();
    void planGroup(const std::vector<std::size_t>& bodies);
    FilmRecord recordOf(const Attempt& planned) const;
    void attempt(const Attempt& planned);
    void beginFitting(FilmRecord record);
    void continueFitting();
    static std::optional<Outcome> consensusOf(std::vector<Outcome> outcomes);
    void choose();
    void explainRefusal();

    Request m_request;
    bool m_findsBodies;
    std::unique_ptr<FilmTracker> m_tracker;
    bool m_isTracking = false;
    std::vector<Attempt> m_attempts;
    std::size_t m_attemptCount = 0;
    std::map<std::size_t, std::vector<Outcome>> m_outcomes; ///< Of each group.
    Job<FilmFit> m_fitting; ///< Of the last attempt, or of the result once that has been chosen.
    bool m_hasChosen = false;
    bool m_isAmbiguous = false;
    Result m_result;
};

} // namespace carom
