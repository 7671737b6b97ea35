#include "physics/model/measurements/RemoteFit.h"

#include "physics/model/measurements/FitMethod.h"
#include "physics/model/measurements/Packing.h"
#include "physics/model/text/Errors.h"

#include <algorithm>
#include <deque>

namespace carom {
namespace {

/// What a fit reads of a series. A calibration is added after the fit, and must not make the question a new one.
struct FittedSeries {
    QString label;
    QString unit;
    QString role;
    QString tableUnit;
    std::vector<Vec2> points;
};

struct FitQuestion {
    QByteArray experiment;
    FitRequest request;
    SourceErrors errors;
    QString argumentUnit;
    std::vector<FittedSeries> series;
};

/// A refusal, or the fit.
using FitAnswer = std::variant<QString, Fit>;
using AnsweredQuestion = std::pair<Assistant::Question, QByteArray>;

/// The newest comes first.
std::deque<AnsweredQuestion>& keptAnswers()
{
    static std::deque<AnsweredQuestion> answers;
    return answers;
}

Assistant::Question questionOf(const Measurements& measurements, const FitRequest& request)
{
    FitQuestion question = {
        request.experiment->key, request, SourceErrors::of(measurements), measurements.argumentUnit, {}};
    for (const MeasuredSeries& series : measurements.series)
        question.series.push_back({series.label, series.unit, series.role, series.tableUnit, series.points.all()});
    return {Assistant::Service::Fit, packing::packed(std::move(question))};
}

} // namespace

bool RemoteFit::takes(std::size_t pointCount)
{
    // A page fits so many in a few hundredths of a second.
    constexpr std::size_t fewPoints = 100;
    return Assistant::exists() && pointCount > fewPoints;
}

bool& RemoteFit::isDelegating()
{
    static bool delegates = false;
    return delegates;
}

Fit RemoteFit::of(const Measurements& measurements, const FitRequest& request)
{
    std::size_t pointCount = 0;
    for (const MeasuredSeries& series : measurements.series)
        pointCount += series.points.all().size();
    QByteArray bytes;
    if (takes(pointCount)) {
        Assistant::Question question = questionOf(measurements, request);
        if (const auto kept = std::ranges::find(keptAnswers(), question, &AnsweredQuestion::first);
            kept != keptAnswers().end()) {
            bytes = kept->second;
            std::rotate(keptAnswers().begin(), kept, std::next(kept));
        } else if (isDelegating()) {
            throw Unanswered{std::move(question)};
        }
    }
    if (bytes.isEmpty())
        return fitOneRun(measurements, request, SourceErrors::of(measurements));
    FitAnswer found;
    packing::unpack(bytes, found);
    if (const QString* refusal = std::get_if<QString>(&found))
        throw InputError(*refusal);
    std::get<Fit>(found).request = request;
    return std::get<Fit>(std::move(found));
}

Job<bool> RemoteFit::awaiting(const Assistant::Question& question)
{
    return converted<bool>(Assistant::asking(question), [question](const QByteArray& bytes) {
        std::deque<AnsweredQuestion>& kept = keptAnswers();
        kept.emplace_front(question, bytes);
        // All the runs of a table are kept unless they are huge, and always the three fits that one step may ask for.
        constexpr qsizetype leastCount = 4;
        constexpr qsizetype maxBytes = 32'000'000;
        qsizetype count = 0;
        for (qsizetype size = 0;
             count < std::ssize(kept) && count < maxOtherRuns + leastCount && (size < maxBytes || count < leastCount);
             ++count)
            size += kept[static_cast<std::size_t>(count)].first.bytes.size();
        kept.resize(static_cast<std::size_t>(count));
        return true;
    });
}

QByteArray RemoteFit::answer(const QByteArray& question)
{
    FitQuestion asked;
    packing::unpack(question, asked);
    asked.request.experiment = &labExperiment(asked.experiment.constData());
    Measurements measurements = {.argumentUnit = asked.argumentUnit};
    for (FittedSeries& series : asked.series)
        measurements.series.push_back(
            {series.label, series.unit, MeasuredPoints(std::move(series.points)), {}, series.role, series.tableUnit});
    try {
        return packing::packed(FitAnswer(fitOneRun(measurements, asked.request, asked.errors)));
    } catch (const InputError& error) {
        return packing::packed(FitAnswer(error.message()));
    }
}

} // namespace carom
