#include "ui/render/export/Worksheet.h"

#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/render/chart/ChartPainter.h"
#include "ui/render/export/OpeningPicture.h"

#include <QBuffer>
#include <QPdfWriter>

namespace carom {
namespace {

/// Text of 28 px at 192 dots an inch is 10.5 pt.
constexpr int worksheetResolution = 192;
constexpr int worksheetText = 28;
constexpr double questionIndent = 1.6; ///< In em.

} // namespace

QByteArray Worksheet::pdf(const Lesson& lesson, ScenePainterFactory makePainter)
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

    Worksheet sheet(lesson, writer);
    sheet.addHeading();
    sheet.addSetUp(makePainter);
    int questions = 0;
    for (std::size_t place = 0; place < lesson.steps.size(); ++place) {
        if (lesson.steps[place].asks())
            sheet.addQuestion(place, ++questions);
    }
    sheet.addAxes();
    sheet.m_painter.end();
    return buffer.data();
}

Worksheet::Worksheet(const Lesson& lesson, QPdfWriter& writer)
    : m_lesson(lesson)
    , m_opening(lesson.stagedAt(0))
    , m_view(ViewState::of(m_opening))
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

void Worksheet::addBlanks(const QStringList& labels, const QString& unit, double indent)
{
    const double em = m_style.em();
    const QRectF strip = reserve(2.1 * em).adjusted(indent * em, 0, 0, 0);
    const double width = (strip.width() + 2 * em) / static_cast<double>(labels.size());
    QPointF start(strip.left(), strip.bottom() - 0.3 * em);
    for (const QString& label : labels) {
        const QPointF end = start + QPointF(width - 2 * em, 0);
        const auto room = [&](const QString& text) {
            return QPointF(text.isEmpty() ? 0 : m_style.widthOf(text) + 0.5 * em, 0);
        };
        m_style.drawText(m_painter, label, start, Qt::AlignLeft | Qt::AlignBottom, m_style.theme.quietText);
        m_style.drawText(m_painter, unit, end, Qt::AlignRight | Qt::AlignBottom, m_style.theme.text);
        m_painter.setPen(m_style.pen(m_style.theme.line, 0.35));
        m_painter.drawLine(start + room(label), end - room(unit));
        start.rx() += width;
    }
}

void Worksheet::addHeading()
{
    QFont large = m_style.boldFont();
    large.setPixelSize(qRound(1.7 * m_style.em()));
    const QString& title = m_lesson.original.title;
    addBlanks({tr("Name"), tr("Date")});
    m_y += 0.8 * m_style.em();
    write(title.isEmpty() ? m_opening.scene().title() : translatedData(title).simplified().left(200), large,
          m_style.theme.accent);
    if (const LessonStep& first = m_lesson.steps.front(); !first.asks())
        write(translatedData(first.text), m_style.font, m_style.theme.text);
}

void Worksheet::addSetUp(ScenePainterFactory makePainter)
{
    const double em = m_style.em();
    QRectF area = reserve(13 * em);
    if (m_lesson.steps.front().isUnnamed) {
        paintUnnamedCurves(area.adjusted(0.42 * area.width(), 0, 0, 0));
        area.setWidth(0.4 * area.width());
    }
    paintOpeningPicture(m_painter, area, m_style, m_lesson, makePainter);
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
    constexpr std::size_t maxListedBalls = 6;
    QStringList parts = Captions(m_view.hidden).parameters({m_opening.experiment});
    const Run run(m_opening.experiment);
    std::vector<BallState> balls;
    if (run.engine().ballCount() <= maxListedBalls)
        run.engine().readBalls(balls);
    for (const BallState& ball : balls) {
        const MetresPerSecond speed = length(ball.velocity);
        parts.append(tr("Ball %1: %2 kg, %3 m/s")
                         .arg(toQString(run.engine().idOf(ball.key)).left(20), formatValue(ball.mass),
                              speed == 0 ? formatPlain(0) : formatValue(speed)));
    }
    return parts;
}

void Worksheet::paintUnnamedCurves(const QRectF& area)
{
    std::vector<ComparedRuns::Curve> curves;
    for (const ComparedRun& variant : m_opening.runs)
        curves.push_back({variant, std::make_shared<const Recording>(
                                       recordingOf(variant, m_opening.duration, m_view.recordingRequest()))});
    const Run live(m_opening.experiment);
    const ChartContent content = ChartContent::of(live, curves, m_view, {});
    const Range time = {0, std::max(content.end(), 1 / samplesPerSecond)};
    m_painter.save();
    ChartPainter().paint(m_painter, ChartLayout::of(content, time, area, m_style), m_style);
    m_painter.restore();
}

void Worksheet::addQuestion(std::size_t place, int number)
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const LessonStep& step = m_lesson.steps[place];
    constexpr double minQuestionHeight = 8;
    m_y = reserve(minQuestionHeight * em).top() + 0.8 * em;
    m_style.drawText(m_painter, QString::number(number), {0, m_y}, Qt::AlignLeft | Qt::AlignTop, theme.accent, true);
    write(translatedData(step.text), m_style.font, theme.text, questionIndent);
    write(translatedData(step.question), m_style.boldFont(), theme.text, questionIndent);

    for (const LessonChoice& choice : step.choices) {
        m_y = reserve(1.6 * em).top();
        m_painter.setPen(m_style.pen(theme.text, 0.4));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(QRectF(questionIndent * em, m_y + 0.15 * em, 0.85 * em, 0.85 * em));
        write(translatedData(choice.label), m_style.font, theme.text, questionIndent + 1.4);
    }
    if (step.prediction == LessonStep::Prediction::Number) {
        const Measurement* answer = m_lesson.answerTo(place);
        addBlanks({tr("My prediction"), tr("Measured")}, answer ? answer->unit() : QString(), questionIndent);
    }
    addBlanks({tr("My reason")}, {}, questionIndent);
    if (std::ranges::count_if(m_lesson.steps, &LessonStep::asks) == 1)
        addBlanks({QString()}, {}, questionIndent);
}

/// The value axis is numbered only for energy: the set-up gives its size anyway, so no answer is given away.
void Worksheet::addAxes()
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    m_y = reserve(14 * em).top() + em;
    write(tr("Sketch the curve that you expect. After the run, add the real one."), m_style.boldFont(), theme.text);
    const QRectF area =
        reserve(std::min(22 * em, m_page.height() - m_y - 1)).adjusted(4.4 * em, 0.8 * em, -em, -3 * em);

    const Quantity quantity = m_view.curves.value(0).quantity;
    const Ledger start = Run(m_opening.experiment).engine().ledger();
    Joules most = start.kinetic + start.potential;
    for (const ComparedRun& variant : m_lesson.original.runs) {
        const Ledger other = Run(variant.experiment).engine().ledger();
        most = std::max(most, other.kinetic + other.potential);
    }
    const bool isNumbered = dimensionOf(quantity) == Dimension::Energy && most > 0;
    const AxisScale values = AxisScale::covering({0, isNumbered ? 1.15 * most : 1}, 7);
    const AxisScale time = AxisScale::covering({0, m_opening.duration.value_or(0)}, 12);
    for (const double tick : values.ticks()) {
        const double y = area.bottom() - values.share(tick) * area.height();
        m_painter.setPen(m_style.pen(tick == 0 ? theme.text : theme.rule, 0.5));
        m_painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        if (isNumbered || tick == 0)
            m_style.drawText(m_painter, formatPlain(tick), {area.left() - 0.4 * em, y}, Qt::AlignRight,
                             theme.quietText);
    }
    for (const double tick : time.ticks()) {
        const double x = area.left() + time.share(tick) * area.width();
        m_painter.setPen(m_style.pen(tick == 0 ? theme.text : theme.rule, 0.5));
        m_painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        m_style.drawText(m_painter, formatPlain(tick), {x, area.bottom() + 0.3 * em}, Qt::AlignTop, theme.quietText);
    }
    m_style.drawText(m_painter, ChartLayout::tr("Time (s)"), {area.center().x(), area.bottom() + 1.7 * em},
                     Qt::AlignTop, theme.text, true);
    m_painter.translate(0.7 * em, area.center().y());
    m_painter.rotate(-90);
    m_style.drawText(m_painter, axisTitleOf(quantity), {}, Qt::AlignCenter, theme.text, true);
    m_painter.resetTransform();
}

} // namespace carom
