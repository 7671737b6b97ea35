#include "ui/render/export/WorksheetSet.h"

#include "physics/model/lessons/StudentWork.h"
#include "ui/render/export/Worksheet.h"

namespace carom {

WorksheetSet::WorksheetSet(const Lesson& lesson, ScenePainterFactory makePainter, std::optional<int> count)
    : m_makePainter(makePainter)
{
    if (!count || !lesson.practice.hasVersions()) {
        m_versions.push_back(lesson);
        return;
    }
    for (int version = 1; version <= *count; ++version)
        m_versions.push_back(inVersion(lesson, version));
}

QByteArray WorksheetSet::sheetsPdf() const
{
    return Paper::pdf(m_versions.front().title(), [this](Paper& paper) { addSheets(paper); });
}

QByteArray WorksheetSet::keyPdf() const
{
    return Paper::pdf(m_versions.front().title(), [this](Paper& paper) { addKey(paper); });
}

void WorksheetSet::addSheets(Paper& paper) const
{
    for (const Lesson& lesson : m_versions) {
        paper.newPage();
        Worksheet::add(paper, lesson, m_makePainter, Worksheet::Edition::Blank);
    }
}

void WorksheetSet::addKey(Paper& paper) const
{
    const Lesson& first = m_versions.front();
    if (m_versions.size() == 1) {
        Worksheet::add(paper, first, m_makePainter, Worksheet::Edition::Answers);
        return;
    }
    const DrawStyle& style = paper.style();
    const std::vector<std::size_t> questions = first.questions();
    paper.write(Worksheet::tr("Answer key"), style.boldFont(), style.theme.text);
    paper.writeTitle(first.title());
    addAnswerTable(paper, questions);
    for (const Lesson& lesson : m_versions) {
        paper.beginSection(10);
        paper.write(lesson.versionLabel(), style.boldFont(), style.theme.accent);
        paper.skip(-0.7);
        int number = 0;
        for (const std::size_t question : questions) {
            paper.beginQuestion(++number, 6);
            const LessonStep& step = lesson.steps[question];
            paper.write((lesson.words(step.text) + u' ' + lesson.words(step.question)).trimmed(), style.font,
                        style.theme.text, Paper::questionIndent);
            if (const std::optional<std::size_t> reveal = lesson.revealAfter(question))
                paper.write(lesson.words(lesson.steps[*reveal].text), style.font, style.theme.accent,
                            Paper::questionIndent);
            paper.skip(-0.7);
        }
        paper.skip(0.7);
    }
}

void WorksheetSet::addAnswerTable(Paper& paper, const std::vector<std::size_t>& questions) const
{
    constexpr std::size_t maxColumns = 5;
    for (std::size_t start = 0; start < questions.size(); start += maxColumns) {
        const std::size_t end = std::min(start + maxColumns, questions.size());
        QStringList heading = {tr("Version")};
        for (std::size_t column = start; column < end; ++column)
            heading.append(tr("Question %1").arg(column + 1));
        paper.beginSection(4);
        paper.addRow(heading, true);
        for (const Lesson& lesson : m_versions) {
            QStringList cells = {QString::number(lesson.practice.version)};
            for (std::size_t column = start; column < end; ++column)
                cells.append(answerOf(lesson, questions[column]));
            paper.addRow(cells, false);
        }
    }
}

QString WorksheetSet::answerOf(const Lesson& lesson, std::size_t question)
{
    if (const QString known = lesson.rightAnswerText(question); !known.isEmpty())
        return known;
    const bool isNumber = lesson.steps[question].prediction == LessonStep::Prediction::Number;
    const RunReading* reading = isNumber ? lesson.answerTo(question) : nullptr;
    const std::optional<double> value = reading ? measure(lesson.original, *reading) : std::nullopt;
    return value ? reading->format(*value) : QStringLiteral("–");
}

} // namespace carom
