#include "ui/render/export/Worksheet.h"

#include "physics/model/lessons/LessonDraft.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/OpeningPicture.h"
#include "ui/render/export/StepPicture.h"
#include "ui/render/style/ModelLabel.h"

namespace carom {

void Worksheet::add(Paper& paper, const Lesson& lesson, ScenePainterFactory makePainter, Edition edition)
{
    Worksheet sheet(paper, lesson, makePainter, edition);
    sheet.addHeading();
    sheet.addSetUp();
    const std::vector<std::size_t> questions = lesson.questions();
    int number = 0;
    for (const std::size_t place : questions)
        sheet.addQuestion(place, ++number);
    const auto isMarked = [&lesson](std::size_t place) { return lesson.steps[place].isMarked(); };
    if (!questions.empty() && std::ranges::all_of(questions, isMarked))
        return;
    sheet.addResults();
    sheet.addSketch();
}

Worksheet::Worksheet(Paper& paper, const Lesson& lesson, ScenePainterFactory makePainter, Edition edition)
    : m_lesson(lesson)
    , m_makePainter(makePainter)
    , m_edition(edition)
    , m_results(hasAnswers() ? measureAll(lesson) : LessonResults())
    , m_paper(paper)
    , m_painter(paper.painter())
    , m_style(paper.style())
{
}

void Worksheet::addHeading()
{
    const double em = m_style.em();
    if (hasAnswers()) {
        m_paper.write(tr("Answer key"), m_style.boldFont(), m_style.theme.text);
    } else {
        const QRectF strip = m_paper.reserve(Paper::handwritingHeight * em);
        m_paper.addBlank(strip.adjusted(0, 0, -0.4 * strip.width(), 0), tr("Name"));
        m_paper.addBlank(strip.adjusted(0.64 * strip.width(), 0, 0, 0), tr("Date"));
        m_paper.skip(0.6);
    }
    m_paper.writeTitle(m_lesson.title());
    m_paper.write(m_lesson.versionLabel(), m_style.boldFont(), m_style.theme.text);
    for (std::size_t place = 0;
         place < m_lesson.steps.size() && LessonDraft::kindOf(m_lesson.steps[place]) == LessonDraft::StepKind::Text;
         ++place)
        m_paper.write(m_lesson.words(m_lesson.steps[place].text), m_style.font, m_style.theme.text);
}

void Worksheet::addSetUp()
{
    const double em = m_style.em();
    const Scenario opening = m_lesson.stagedAt(0);
    // What the class must read to answer the first question is printed beside the set-up.
    const bool needsChart = !opening.runs.empty() || !opening.measurements.isEmpty();
    const bool isFlat = hasTrack(opening.experiment.setup.parameters) && !needsChart;
    QRectF area = m_paper.reserve((isFlat ? 10 : 13.5) * em);
    if (needsChart) {
        StepPicture(m_lesson, 0).paintChart(m_painter, area.adjusted(0.36 * area.width(), 0, 0, 0), m_style);
        area.setWidth(0.34 * area.width());
    }
    paintOpeningPicture(m_painter, area, m_style, m_lesson, m_makePainter);
    m_paper.skip(0.4);
    m_paper.writeValues(values(), !opening.measurements.isEmpty());
}

QStringList Worksheet::values() const
{
    const Scenario opening = m_lesson.stagedAt(0);
    QStringList parts =
        Captions(hasAnswers() ? QStringList() : opening.lesson->hiddenNow()).parameters({opening.experiment});
    if (const std::optional<SceneCommand>& command = opening.experiment.opening) {
        const double number = command->value[command->spec->captionedNumbers.front().key].as<double>();
        parts.append(translated(command->spec->summary).arg(formatValue(number)));
    }
    return parts;
}

void Worksheet::addQuestion(std::size_t place, int number)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const LessonStep& step = m_lesson.steps[place];
    const std::optional<std::size_t> reveal = m_lesson.revealAfter(place);
    const auto nextLine = [&] {
        return m_paper.reserve(Paper::handwritingHeight * em).adjusted(Paper::questionIndent * em, 0, 0, 0);
    };
    constexpr int workingLines = 5;
    m_paper.beginQuestion(number, step.isMarked() ? 16 : 10);
    m_paper.write(m_lesson.words(step.text), m_style.font, theme.text, Paper::questionIndent);
    m_paper.write(m_lesson.words(step.question), m_style.boldFont(), theme.text, Paper::questionIndent);
    addChoices(step);
    for (int line = 0; line < workingLines && step.isMarked() && !hasAnswers(); ++line)
        m_paper.addBlank(nextLine(), line == 0 ? tr("My working") : QString());
    if (step.prediction == LessonStep::Prediction::Number) {
        const QRectF strip = nextLine().adjusted(0, 0, -m_paper.width() / 2, 0);
        if (hasAnswers() && step.isMarked())
            m_paper.addBlank(strip, tr("Answer"), {}, m_lesson.rightAnswerText(place));
        else if (hasAnswers() && reveal)
            m_paper.addBlank(strip, tr("Answer"), {}, resultText(*reveal, 0));
        else
            m_paper.addBlank(strip, step.isMarked() ? tr("Answer") : tr("My prediction"), m_lesson.answerUnit(place));
    }
    if (!hasAnswers() && !step.isMarked()) {
        const int reasoningLines = std::ranges::count_if(m_lesson.steps, &LessonStep::asks) == 1 ? 3 : 2;
        for (int line = 0; line < reasoningLines; ++line)
            m_paper.addBlank(nextLine(), line == 0 ? tr("My reason") : QString());
    } else if (hasAnswers() && reveal) {
        m_paper.write(m_lesson.words(m_lesson.steps[*reveal].text), m_style.font, theme.accent, Paper::questionIndent);
    }
}

void Worksheet::addChoices(const LessonStep& step)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    QPointF corner(m_paper.width(), 0);
    for (const LessonChoice& choice : step.choices) {
        const QString label = m_lesson.words(choice.label).simplified();
        const double width = m_style.widthOf(label) + 1.4 * em;
        if (corner.x() + width > m_paper.width())
            corner = {Paper::questionIndent * em, m_paper.reserve(1.6 * em).top() + 0.2 * em};
        const bool isTicked = hasAnswers() && choice.isRight;
        m_painter.setPen(m_style.pen(theme.text, 0.4));
        m_painter.setBrush(isTicked ? QBrush(theme.accent) : QBrush());
        m_painter.drawRect(QRectF(corner + QPointF(0, 0.15 * em), QSizeF(0.85, 0.85) * em));
        m_style.drawText(m_painter, label, corner + QPointF(1.4 * em, 0), Qt::AlignLeft | Qt::AlignTop,
                         isTicked ? theme.accent : theme.text, isTicked);
        corner.rx() += width + 2 * em;
    }
    m_painter.setBrush(Qt::NoBrush);
}

QString Worksheet::resultText(std::size_t step, std::size_t value) const
{
    const std::optional<double> result = m_results[step][value];
    return result ? m_lesson.steps[step].reveals[value].format(*result) : tr("not in this run");
}

/// A value that several steps reveal is listed once. One name for values of different cases gets the case's name too.
std::vector<Worksheet::ResultEntry> Worksheet::resultEntries() const
{
    const std::shared_ptr<const Lesson> opening = m_lesson.stagedAt(0).lesson;
    std::vector<ResultEntry> entries;
    for (std::size_t step = 0; step < m_lesson.steps.size(); ++step) {
        for (std::size_t value = 0; value < m_lesson.steps[step].reveals.size(); ++value) {
            const RunReading& measurement = m_lesson.steps[step].reveals[value];
            const QString name = opening->labelOf(measurement).simplified();
            const auto isSame = [&](const ResultEntry& entry) {
                return !measurement.label.isEmpty() && entry.name == name && entry.run == measurement.run;
            };
            if (std::ranges::none_of(entries, isSame))
                entries.push_back({name, hasAnswers() ? resultText(step, value) : measurement.unit(), measurement.run});
        }
    }
    const QStringList cases = Captions(opening->hiddenNow()).curveLabels(m_lesson.original.runs);
    std::vector<ResultEntry> named = entries;
    for (ResultEntry& entry : named) {
        if (entry.run > 0 && std::ranges::count(entries, entry.name, &ResultEntry::name) > 1)
            entry.name += QStringLiteral(" (%1)").arg(cases[static_cast<qsizetype>(entry.run) - 1]);
    }
    return named;
}

/// Two pairs of columns, each with a name and room for its value.
void Worksheet::addResults()
{
    const std::vector<ResultEntry> entries = resultEntries();
    if (entries.empty())
        return;
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    constexpr std::size_t columns = 2;
    constexpr double nameShare = 0.64;
    constexpr std::size_t maxRowsKeptTogether = 5;
    m_paper.beginSection(1.5
                         + Paper::handwritingHeight
                               * static_cast<double>(std::min((entries.size() + 1) / columns, maxRowsKeptTogether)));
    m_paper.write(m_lesson.original.measurements.isEmpty() ? tr("Results") : ModelLabel::of(tr("Results")),
                  m_style.boldFont(), theme.text);
    QRectF cell;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (index % columns == 0)
            cell = m_paper.reserve(Paper::handwritingHeight * em).adjusted(0, 0, -m_paper.width() / columns - 1, 0);
        else
            cell.translate(cell.width(), 0);
        const QRectF name(cell.topLeft(), QSizeF(nameShare * cell.width(), cell.height()));
        m_painter.fillRect(name, theme.window);
        m_painter.setPen(m_style.pen(theme.line, 0.35));
        m_painter.drawRect(cell);
        m_painter.drawLine(name.topRight(), name.bottomRight());
        const QRectF words = name.adjusted(0.4 * em, 0, -0.2 * em, 0);
        QFont font = m_style.font;
        if (m_style.widthOf(entries[index].name) > words.width())
            font.setPixelSize(qRound(0.75 * em));
        m_painter.setFont(font);
        m_painter.setPen(theme.text);
        m_painter.drawText(words, Qt::AlignVCenter | Qt::TextWordWrap, entries[index].name);
        m_style.drawText(m_painter, entries[index].value, {cell.right() - 0.4 * em, cell.center().y()}, Qt::AlignRight,
                         hasAnswers() ? theme.accent : theme.text, hasAnswers());
    }
}

/// The picture is the one that the class sees at the first reveal. Where that is the scene alone, the question is
/// about paths, which are drawn into the set-up.
void Worksheet::addSketch()
{
    const double em = m_style.em();
    const std::size_t place = m_lesson.revealAfter(0).value_or(m_lesson.steps.size() - 1);
    const StepPicture picture(m_lesson, place);
    const bool isScene = m_lesson.stagedAt(place).lesson->layoutNow() == WindowLayout::Scene
                         && (hasAnswers() || !picture.showsHistogram());
    constexpr double minHeight = 18;
    constexpr double maxHeight = 30;
    m_paper.beginSection(minHeight);
    if (!hasAnswers())
        m_paper.write(isScene ? tr("Draw what you expect. After the run, add what happened.")
                              : tr("Sketch the curve that you expect. After the run, add the real one."),
                      m_style.boldFont(), m_style.theme.text);
    const QRectF area = m_paper.reserve(std::min(maxHeight * em, m_paper.room()));
    if (isScene && hasAnswers())
        picture.paintScene(m_painter, area, m_style, m_makePainter);
    else if (isScene)
        paintOpeningPicture(m_painter, area, m_style, m_lesson, m_makePainter);
    else if (hasAnswers())
        picture.paintChart(m_painter, area, m_style);
    else
        picture.paintAxes(m_painter, area, m_style);
}

} // namespace carom
