#include "ui/render/export/HandInSheet.h"

#include "physics/model/lessons/StudentWork.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/scenario/Revision.h"
#include "ui/render/chart/ChartPainter.h"
#include "ui/render/export/StepPicture.h"
#include "ui/render/style/ModelLabel.h"

#include <QDate>

namespace carom {

HandInSheet::HandInSheet(const RenderContext& context, Scenario scenario, ScenePainterFactory makePainter)
    : m_context(context)
    , m_scenario(std::move(scenario))
    , m_makePainter(makePainter)
{
}

QByteArray HandInSheet::pdf() const
{
    return Paper::pdf(m_scenario.lesson->title(), [this](Paper& paper) { addTo(paper); });
}

void HandInSheet::addTo(Paper& paper) const
{
    const Lesson& lesson = *m_scenario.lesson;
    const DrawStyle& style = paper.style();
    paper.writeTitle(lesson.title());
    paper.write(tr("Name: %1").arg(lesson.student.simplified()), style.boldFont(), style.theme.text);
    paper.write(QLocale().toString(QDate::currentDate(), QLocale::LongFormat), style.font, style.theme.quietText);

    // The present version comes last, because the chart is of its numbers.
    for (const int version : versionsWorkedOn(lesson)) {
        if (version != lesson.practice.version)
            addVersion(paper, inVersion(lesson, version));
    }
    addVersion(paper, lesson);
    addChart(paper);
}

void HandInSheet::addVersion(Paper& paper, const Lesson& lesson) const
{
    const DrawStyle& style = paper.style();
    const Theme& theme = style.theme;
    if (lesson.practice.hasVersions()) {
        paper.beginSection(10);
        paper.write(lesson.versionLabel(), style.boldFont(), theme.accent);
        paper.skip(-0.7);
    }
    int number = 0;
    for (const std::size_t question : lesson.questions()) {
        const LessonStep& step = lesson.steps[question];
        paper.beginQuestion(++number, 7);
        // The text of a later question may give away the answer to an earlier one.
        if (question > lesson.reached) {
            paper.write(tr("Not reached"), style.font, theme.quietText, Paper::questionIndent);
            continue;
        }
        paper.write(lesson.words(step.text), style.font, theme.text, Paper::questionIndent);
        paper.write(lesson.words(step.question), style.boldFont(), theme.text, Paper::questionIndent);
        for (const QString& line : answerLines(lesson, question))
            paper.write(line, style.font, theme.accent, Paper::questionIndent);
        paper.write(resultsOf(lesson, question), style.font, theme.quietText, Paper::questionIndent);
    }
}

QStringList HandInSheet::answerLines(const Lesson& lesson, std::size_t question) const
{
    const LessonStep& step = lesson.steps[question];
    const std::optional<std::size_t> reveal = lesson.revealAfter(question);
    const bool knowsMark = step.isMarked() || (reveal && *reveal <= lesson.reached);
    const QString none = QStringLiteral("–");
    const auto describe = [&](std::optional<double> answer) {
        if (!answer)
            return none;
        const QString text = lesson.answerText(question, *answer);
        const std::optional<Mark> mark = knowsMark ? markOf(lesson, question, *answer) : std::nullopt;
        return !mark ? text : (*mark == Mark::Right ? tr("%1 (correct)") : tr("%1 (not correct)")).arg(text);
    };
    const std::optional<double> first = firstAnswer(lesson, question);
    const bool isSketched = step.prediction == LessonStep::Prediction::Sketch && !m_scenario.prediction.empty();
    QStringList lines;
    if (isSketched)
        lines.append(tr("Prediction: %1").arg(lesson.predictionText(question, true)));
    else
        lines.append((step.isMarked() ? tr("First answer: %1") : tr("First prediction: %1")).arg(describe(first)));
    if (step.predicted && step.predicted != first)
        lines.append(tr("Changed afterwards to: %1").arg(describe(step.predicted)));
    const QString reason = step.notes.reason.trimmed();
    lines.append((step.isMarked() ? tr("Working: %1") : tr("Reason: %1")).arg(reason.isEmpty() ? none : reason));
    return lines;
}

QString HandInSheet::resultsOf(const Lesson& lesson, std::size_t question)
{
    const std::optional<std::size_t> reveal = lesson.revealAfter(question);
    if (!reveal || *reveal > lesson.reached)
        return {};
    QStringList parts;
    if (const QString right = lesson.rightAnswerText(question); !right.isEmpty())
        parts.append(tr("Answer: %1").arg(right));
    const std::vector<RunReading>& readings = lesson.steps[*reveal].reveals;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const RunReading& reading = readings[index];
        const std::optional<double> value =
            lesson.results.empty() ? measure(lesson.original, reading) : lesson.results[*reveal][index];
        const QString label = lesson.labelOf(reading);
        if (value)
            parts.append(tr("%1: %2").arg(lesson.original.measurements.isEmpty() ? label : ModelLabel::of(label),
                                          reading.format(*value)));
    }
    return parts.join(QStringLiteral("\u00a0\u00a0·  "));
}

/// The scene returns to its start when the lesson is over, or when the student goes back. The chart is then the one
/// that they saw at their last reveal.
void HandInSheet::addChart(Paper& paper) const
{
    constexpr double minHeight = 18;
    constexpr double maxHeight = 26;
    constexpr double captionHeight = 3;
    const Lesson& lesson = *m_scenario.lesson;
    const DrawStyle& style = paper.style();
    paper.beginSection(minHeight + captionHeight);
    const QRectF area = paper.reserve(std::min(maxHeight * style.em(), paper.room() - captionHeight * style.em()));
    const std::optional<std::size_t> reveal = lesson.revealBefore(std::min(lesson.reached + 1, lesson.steps.size()));
    std::vector<Experiment> shown;
    if (reveal && m_context.run.end() == 0) {
        StepPicture(lesson, *reveal, m_scenario.prediction).paintChart(paper.painter(), area, style);
        const Scenario staged = lesson.stagedAt(*reveal);
        shown.push_back(staged.experiment);
        for (const ComparedRun& variant : staged.runs)
            shown.push_back(variant.experiment);
    } else {
        const ChartContent content = ExportRenderer(m_context, m_scenario, m_makePainter).chartContent();
        constexpr int steps = 20;
        const Seconds end = std::max(content.end(), m_scenario.duration.value_or(0));
        const Range time = m_context.view.zoom.value_or(AxisScale::covering({0, end}, steps).range);
        paper.painter().save();
        ChartPainter().paint(paper.painter(), ChartLayout::of(content, time, area, style), style);
        paper.painter().restore();
        shown.push_back(upTo(m_context.run.experiment(), m_context.run.end()));
        for (const ComparedRun& variant : m_scenario.runs)
            shown.push_back(variant.experiment);
    }
    paper.skip(0.3);
    paper.writeValues(Captions(m_context.view.hidden).parameters(shown), !m_scenario.measurements.isEmpty());
}

} // namespace carom
