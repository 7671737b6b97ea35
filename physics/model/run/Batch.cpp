#include "physics/model/run/Batch.h"

#include "physics/model/scenario/Revision.h"

namespace carom {

StopCondition endOf(const Experiment& experiment, std::optional<Seconds> duration)
{
    constexpr Seconds defaultDuration = 10;
    // Without friction the balls never come to rest, so the wait for that needs a limit.
    constexpr Seconds maxShotDuration = 600;
    if (duration || !experiment.scene->endsAtRest)
        return {.time = duration.value_or(defaultDuration)};
    const Seconds lastAction = experiment.actions.empty() ? 0 : experiment.actions.back().time;
    return {.time = std::min(limits::duration, lastAction + maxShotDuration), .rest = true};
}

bool runToEnd(Run& run, const StopCondition& goal, const ProgressReport& report)
{
    constexpr std::chrono::milliseconds betweenReports(50);
    while (run.advance(goal, QDeadlineTimer(betweenReports)) == Run::Outcome::OutOfTime) {
        if (report && !report(run.time()))
            return false;
    }
    return true;
}

std::vector<ComparedRun> sweepOf(const Experiment& experiment, const std::vector<Setting>& settings,
                                 std::optional<Seconds> duration)
{
    std::vector<ComparedRun> variants;
    for (const Setting& setting : settings) {
        Experiment varied = experiment;
        if (setting.key == seedKey) {
            varied.setup.seed = static_cast<std::uint64_t>(setting.value.value_or(1));
        } else {
            const ParameterSpec* spec = varied.setup.parameters.find(setting.key);
            for (Action& action : varied.actions) {
                if (SetParameters* change = std::get_if<SetParameters>(&action.command)) {
                    std::erase_if(change->settings, [&](const Setting& later) {
                        return later.key == setting.key || (spec && later.key == spec->twin);
                    });
                }
            }
            std::erase_if(varied.actions,
                          [](const Action& action) { return action.command == Command(SetParameters{}); });
            varied = withNewStart(std::move(varied), SetParameters{{setting}});
        }
        variants.push_back({{}, std::move(varied), duration});
    }
    return variants;
}

} // namespace carom
