#pragma once

#include "physics/model/measurements/Fit.h"
#include "physics/model/run/Assistant.h"

#include <QScopedValueRollback>

namespace carom {

/// Has the `Assistant` fit long records. One such fit is dozens of searches for least squares, which together can hold
/// a page for seconds, and the code that calls for it stays as straight as it is on the desktop.
///
/// A step that needs such a fit is given up, and is taken again from a copy of its job once the answer is there. The
/// latest answers are kept, so an export does not fit the same points again.
class RemoteFit {
public:
    /// Whether a fit of so many points goes to the assistant.
    static bool takes(std::size_t pointCount);
    /// As `fitOneRun`. Outside a job that is `delegating`, it fits by itself unless the answer is kept.
    static Fit of(const Measurements& measurements, const FitRequest& request);
    /// The assistant's side.
    static QByteArray answer(const QByteArray& question);

    /// The same job, which must hold all that its steps change by value.
    template <typename Result>
    static Job<Result> delegating(Job<Result> job)
    {
        return [job = std::move(job), waiting = Job<bool>()](double& progress) mutable -> std::optional<Result> {
            if (!mayStepWait())
                return job(progress);
            if (waiting && !waiting(progress))
                return std::nullopt;
            waiting = nullptr;
            Job<Result> before = job;
            try {
                const QScopedValueRollback delegates(isDelegating(), true);
                return job(progress);
            } catch (const Unanswered& unanswered) {
                job = std::move(before);
                waiting = awaiting(unanswered.question);
                return std::nullopt;
            }
        };
    }

private:
    struct Unanswered {
        Assistant::Question question;
    };

    static bool& isDelegating();
    static Job<bool> awaiting(const Assistant::Question& question);
};

} // namespace carom
