#pragma once

#include <QScopedValueRollback>

#include <functional>
#include <optional>
#include <vector>

namespace carom {

/// Long work that can be put aside and taken up again. Each call takes one step, which should last no longer than a few
/// hundredths of a second, and gives nothing until the result is complete. A step may set `progress` to the share of
/// the work that is done, and may throw. A job is used only once, and is cancelled by not being called again.
template <typename Result>
using Job = std::function<std::optional<Result>(double& progress)>;

/// Whether an event loop runs on this thread between the present step and the next, so that a message can arrive.
bool& mayStepWait();

/// Takes all the steps at once, as a command does. The window gives its jobs to a `BackgroundTask`.
template <typename Result>
Result finish(Job<Result> job, const std::function<void(double progress)>& afterEachStep = {})
{
    const QScopedValueRollback blocks(mayStepWait(), false);
    for (double progress = 0;;) {
        if (std::optional<Result> result = job(progress))
            return std::move(*result);
        if (afterEachStep)
            afterEachStep(progress);
    }
}

/// The same job, whose result is passed through `convert` in its last step.
template <typename Result, typename First>
Job<Result> converted(Job<First> job, std::function<Result(std::type_identity_t<First>)> convert)
{
    return [job = std::move(job), convert = std::move(convert)](double& progress) {
        std::optional<First> result = job(progress);
        return result ? std::optional<Result>(std::in_place, convert(std::move(*result))) : std::nullopt;
    };
}

/// The first job, and then the one that `next` makes of its result. What `next` has captured lasts until the end.
template <typename Result, typename First>
Job<Result> andThen(Job<First> first, std::function<Job<Result>(std::type_identity_t<First>)> next)
{
    return [first = std::move(first), next = std::move(next),
            second = Job<Result>()](double& progress) mutable -> std::optional<Result> {
        if (second)
            return second(progress);
        if (std::optional<First> result = first(progress))
            second = next(std::move(*result));
        return std::nullopt;
    };
}

/// The results of all the jobs, which are done one after another.
template <typename Result>
Job<std::vector<Result>> inTurn(std::vector<Job<Result>> jobs)
{
    return [jobs = std::move(jobs), results = std::vector<Result>(), own = 0.0](double& progress) mutable {
        if (results.size() == jobs.size())
            return std::optional(std::move(results));
        if (std::optional<Result> result = jobs[results.size()](own)) {
            jobs[results.size()] = nullptr;
            results.push_back(std::move(*result));
            own = 0;
        }
        progress = (static_cast<double>(results.size()) + own) / static_cast<double>(jobs.size());
        return std::optional<std::vector<Result>>();
    };
}

} // namespace carom
