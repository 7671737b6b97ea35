#include "ui/render/export/Worksheet.h"

#include "physics/model/lessons/LessonDraft.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/OpeningPicture.h"
#include "ui/render/export/StepPicture.h"
#include "ui/render/style/ModelLabel.h"

#include <QBuffer>
#include <QPdfWriter>

namespace carom {

namespace {

/// Text of 28 px at 192 dots an inch is 10.5 pt.
constexpr int worksheetResolution = 192;
constexpr int worksheetText = 28;

// In em.
constexpr double questionIndent = 1.6;
constexpr double handwritingHeight = 2;

} // namespace

QByteArray Worksheet::pdf(const Lesson& lesson, ScenePainterFactory makePainter)
{
    return print(lesson, makePainter, Edition::Blank);
}

QByteArray Worksheet::answerKey(const Lesson& lesson, ScenePainterFactory makePainter)
{
    return print(lesson, makePainter, Edition::Answers);
}

QByteArray Worksheet::print(const Lesson& lesson, ScenePainterFactory makePainter, Edition edition)
{
    constexpr QMarginsF millimetres(18, 14, 18, 14);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(translatedData(lesson.original.title));
    writer.setCreator(QStringLiteral("Carom"));
    writer.setResolution(worksheetResolution);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins(millimetres, QPageLayout::Millimeter);

    Worksheet sheet(lesson, makePainter, edition, writer);
    sheet.addHeading();
    sheet.addSetUp();
    int questions = 0;
    for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
        if (lesson.steps[place].asks())
            sheet.addQuestion(place, ++questions);
    }
    sheet.addResults();
    sheet.addSketch();
    sheet.m_painter.end();
    return buffer.data();
}

Worksheet::Worksheet(const Lesson& lesson, ScenePainterFactory makePainter, Edition edition, QPdfWriter& writer)
    : m_lesson(lesson)
    , m_makePainter(makePainter)
    , m_edition(edition)
    , m_results(hasAnswers() ? measureAll(lesson) : LessonResults())
    , m_writer(writer)
    , m_painter(&writer)
    , m_style(DrawStyle::of(Theme::light(), worksheetText))
    , m_page(0, 0, writer.width(), writer.height())
{
    m_style.font.setHintingPreference(QFont::PreferNoHinting);
}

QRectF Worksheet::reserve(double height)
{
    if (m_y + height > m_page.height() && m_y > 0) {
        m_writer.newPage();
        m_y = 0;
    }
    return {0, std::exchange(m_y, m_y + height), m_page.width(), height};
}

void Worksheet::beginSection(double minLines)
{
    m_y += 0.9 * m_style.em();
    m_y = reserve(minLines * m_style.em()).top();
}

void Worksheet::write(const QString& text, const QFont& font, const QColor& colour, double indent)
{
    if (text.isEmpty())
        return;
    const QMarginsF inset(indent * m_style.em(), 0, 0, 0);
    m_painter.setFont(font);
    const double height = m_painter.boundingRect(m_page - inset, Qt::TextWordWrap, text).height();
    const QRectF area = reserve(height + 0.3 * m_style.em()) - inset;
    m_painter.setPen(colour);
    m_painter.drawText(area, Qt::TextWordWrap, text);
}

void Worksheet::addBlank(const QRectF& strip, const QString& label, const QString& unit, const QString& answer)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const auto room = [&](const QString& text) {
        return QPointF(text.isEmpty() ? 0 : m_style.widthOf(text) + 0.5 * em, 0);
    };
    const QPointF start = strip.bottomLeft() - QPointF(0, 0.3 * em);
    const QPointF end(strip.right(), start.y());
    m_style.drawText(m_painter, label, start, Qt::AlignLeft | Qt::AlignBottom, theme.quietText);
    m_style.drawText(m_painter, unit, end, Qt::AlignRight | Qt::AlignBottom, theme.text);
    m_style.drawText(m_painter, answer, start + room(label), Qt::AlignLeft | Qt::AlignBottom, theme.accent, true);
    m_painter.setPen(m_style.pen(theme.line, 0.35));
    m_painter.drawLine(start + room(label), end - room(unit));
}

void Worksheet::addHeading()
{
    const double em = m_style.em();
    if (hasAnswers()) {
        write(tr("Answer key"), m_style.boldFont(), m_style.theme.text);
    } else {
        const QRectF strip = reserve(handwritingHeight * em);
        addBlank(strip.adjusted(0, 0, -0.4 * strip.width(), 0), tr("Name"));
        addBlank(strip.adjusted(0.64 * strip.width(), 0, 0, 0), tr("Date"));
        m_y += 0.6 * em;
    }
    constexpr qsizetype maxTitleLength = 200;
    QFont large = m_style.boldFont();
    large.setPixelSize(qRound(1.7 * em));
    const QString& title = m_lesson.original.title;
    write(title.isEmpty() ? m_lesson.original.scene().title() : translatedData(title).simplified().left(maxTitleLength),
          large, m_style.theme.accent);
    for (std::size_t place = 0;
         place < m_lesson.steps.size() && LessonDraft::kindOf(m_lesson.steps[place]) == LessonDraft::StepKind::Text;
         ++place)
        write(translatedData(m_lesson.steps[place].text), m_style.font, m_style.theme.text);
}

void Worksheet::addSetUp()
{
    const double em = m_style.em();
    const Scenario opening = m_lesson.stagedAt(0);
    // What the class must read to answer the first question is printed beside the set-up.
    const bool needsChart = !opening.runs.empty() || !opening.measurements.isEmpty();
    const bool isFlat = hasTrack(opening.experiment.setup.parameters) && !needsChart;
    QRectF area = reserve((isFlat ? 10 : 13.5) * em);
    if (needsChart) {
        StepPicture(m_lesson, 0).paintChart(m_painter, area.adjusted(0.36 * area.width(), 0, 0, 0), m_style);
        area.setWidth(0.34 * area.width());
    }
    paintOpeningPicture(m_painter, area, m_style, m_lesson, m_makePainter);
    m_y += 0.4 * em;

    QStringList parts = values();
    // A line breaks only between two values.
    parts.replaceInStrings(QStringLiteral(" "), QStringLiteral("\u00a0"));
    QFont small = m_style.font;
    small.setPixelSize(qRound(0.88 * em));
    write(parts.join(QStringLiteral("\u00a0\u00a0·  ")), small, m_style.theme.quietText);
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
    if (!parts.isEmpty() && !opening.measurements.isEmpty())
        parts.first() = ModelLabel::of(parts.first());
    return parts;
}

void Worksheet::addQuestion(std::size_t place, int number)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const LessonStep& step = m_lesson.steps[place];
    const std::optional<std::size_t> reveal = m_lesson.revealAfter(place);
    const auto nextLine = [&] { return reserve(handwritingHeight * em).adjusted(questionIndent * em, 0, 0, 0); };
    beginSection(10);
    m_style.drawText(m_painter, QString::number(number), {0, m_y}, Qt::AlignLeft | Qt::AlignTop, theme.accent, true);
    write(translatedData(step.text), m_style.font, theme.text, questionIndent);
    write(translatedData(step.question), m_style.boldFont(), theme.text, questionIndent);
    addChoices(step);
    if (step.prediction == LessonStep::Prediction::Number) {
        const QRectF strip = nextLine().adjusted(0, 0, -m_page.width() / 2, 0);
        if (hasAnswers() && reveal)
            addBlank(strip, tr("Answer"), {}, resultText(*reveal, 0));
        else
            addBlank(strip, tr("My prediction"), reveal ? m_lesson.answerTo(place)->unit() : QString());
    }
    if (!hasAnswers()) {
        const int reasoningLines = std::ranges::count_if(m_lesson.steps, &LessonStep::asks) == 1 ? 3 : 2;
        for (int line = 0; line < reasoningLines; ++line)
            addBlank(nextLine(), line == 0 ? tr("My reason") : QString());
    } else if (reveal) {
        write(translatedData(m_lesson.steps[*reveal].text), m_style.font, theme.accent, questionIndent);
    }
}

void Worksheet::addChoices(const LessonStep& step)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    QPointF corner(m_page.width(), 0);
    for (const LessonChoice& choice : step.choices) {
        const QString label = translatedData(choice.label).simplified();
        const double width = m_style.widthOf(label) + 1.4 * em;
        if (corner.x() + width > m_page.width())
            corner = {questionIndent * em, reserve(1.6 * em).top() + 0.2 * em};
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
    beginSection(
        1.5 + handwritingHeight * static_cast<double>(std::min((entries.size() + 1) / columns, maxRowsKeptTogether)));
    write(m_lesson.original.measurements.isEmpty() ? tr("Results") : ModelLabel::of(tr("Results")), m_style.boldFont(),
          theme.text);
    QRectF cell;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (index % columns == 0)
            cell = reserve(handwritingHeight * em).adjusted(0, 0, -m_page.width() / columns - 1, 0);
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
    beginSection(minHeight);
    if (!hasAnswers())
        write(isScene ? tr("Draw what you expect. After the run, add what happened.")
                      : tr("Sketch the curve that you expect. After the run, add the real one."),
              m_style.boldFont(), m_style.theme.text);
    const QRectF area = reserve(std::min(maxHeight * em, m_page.height() - m_y - 1));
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
