#include "ui/render/export/LabReport.h"

#include "physics/model/measurements/Estimate.h"
#include "physics/model/text/Translate.h"
#include "ui/render/cards/CardSheet.h"
#include "ui/render/cards/FitCard.h"
#include "ui/render/cards/Paragraph.h"
#include "ui/render/chart/VectorDiagram.h"

#include <QBuffer>
#include <QDate>
#include <QLocale>
#include <QPainter>

#include <numeric>

namespace carom {
namespace {

PictureSize reportPage()
{
    return PaperPreset::named(QStringLiteral("a4")).sizeOf(PictureSubject::Sheet);
}

/// A header takes two lines, with its unit on the second.
QStringList headerLines(const QString& header)
{
    const qsizetype unit = header.endsWith(u')') ? header.lastIndexOf(u" (") : -1;
    return unit < 0 ? QStringList{header, {}} : QStringList{header.left(unit), header.mid(unit + 1)};
}

std::vector<double> columnWidths(const FindingsTable& table, const DrawStyle& style)
{
    const DrawStyle bold = {style.theme, style.boldFont()};
    std::vector<double> widths;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        double width = 0;
        for (const QString& line : headerLines(table.header[column]))
            width = std::max(width, std::min(bold.widthOf(line), 12 * style.em()));
        for (const FindingsTable::Row& row : table.rows)
            width = std::max(width, style.widthOf(row.cells.value(column)));
        widths.push_back(width + style.em());
    }
    return widths;
}

} // namespace

LabReport::LabReport(Fit fit, const Measurements& measurements, Drawing chart, Heading heading)
    : m_fit(std::move(fit))
    , m_chart(std::move(chart))
    , m_heading(std::move(heading))
{
    if (m_heading.title.trimmed().isEmpty())
        m_heading.title = translated(m_fit.request.experiment->title);
    if (const QString names = namesOfBodies(measurements); !names.isEmpty())
        m_fit.notes.prepend(names);
    if (measurements.isReplayed() && !measurements.areTrials())
        m_fit.notes.append(tr("The table gives the values as they were measured. The chart uses the scene’s axes, and "
                              "its t = 0 is the table’s %1 s.")
                               .arg(formatFixed(-measurements.shift, 3)));
    constexpr std::size_t maxRows = 30;
    if (FindingsTable& table = m_fit.findings.table; table.rows.size() > maxRows) {
        table.caption = tr("The table shows the first %1 of %2 rows.").arg(maxRows).arg(table.rows.size());
        table.rows.resize(maxRows);
    }
}

QString LabReport::namesOfBodies(const Measurements& measurements)
{
    const std::vector<MeasuredSeries>& series = measurements.series;
    if (measurements.areTrials() || series.size() < 2 || series.front().label.isEmpty()
        || series.back().label.isEmpty())
        return {};
    return tr("A is “%1” in the table, and B is “%2”.").arg(series.front().label, series[series.size() / 2].label);
}

QByteArray LabReport::encode(PictureFormat format) const
{
    const ImageEncoder page = encoder(reportPage());
    if (format != PictureFormat::Png)
        return format == PictureFormat::Svg ? page.svg(m_heading.title) : page.pdf(m_heading.title);
    QBuffer file;
    page.image().save(&file, "PNG");
    return file.data();
}

QImage LabReport::image(int height) const
{
    PictureSize size = reportPage();
    size.pixels.scale(height, height, Qt::KeepAspectRatio);
    return encoder(size).image();
}

ImageEncoder LabReport::encoder(const PictureSize& size) const
{
    constexpr double linesHigh = 56;
    return {size, linesHigh, [this](QPainter& painter, const QRectF& bounds, const DrawStyle& full) {
                DrawStyle style = full;
                style.font.setPixelSize(qRound(0.9 * full.em()));
                const double margin = 3.2 * style.em();
                paintPage(painter, bounds.adjusted(margin, margin, -margin, -margin), style);
            }};
}

void LabReport::paintPage(QPainter& painter, QRectF area, const DrawStyle& style) const
{
    using Kind = FilledLine::Kind;
    const double em = style.em();
    FilledCard working = FitCard::fill(m_fit);
    FilledCard remarks;
    remarks.title = tr("Uncertainty and assumptions");
    remarks.lines = {
        {Kind::Note, {std::exchange(working.sentence, {})}},
        {Kind::Note, {tr("Whatever is marked “Model” was simulated. All else follows from the measurements.")}}};
    for (const QString& note : m_fit.notes)
        remarks.lines.push_back({Kind::Note, {note}});

    area.setTop(paintHeading(painter, area, style) + em);
    const QSizeF table = paintTable(painter, {area.topLeft(), QSizeF(area.width(), 0.3 * area.height())}, style);
    // Beside a narrow and long table there is room for the remarks, which leaves both columns to the working.
    const bool hasRoomBeside = table.width() < 0.62 * area.width() && table.height() > 14 * em;
    if (hasRoomBeside)
        paintWholeCard(painter,
                       {area.topLeft() + QPointF(table.width() + 2 * em, 0),
                        QSizeF(area.width() - table.width() - 2 * em, table.height())},
                       remarks, style.theme, style.font);
    area.setTop(area.top() + table.height() + 1.2 * em);
    const QRectF chart(area.topLeft(), QSizeF(area.width(), std::min(0.42 * area.height(), 26 * em)));
    m_chart(painter, chart, style);
    area.setTop(chart.bottom() + 1.2 * em);

    const QRectF left(area.topLeft(), QSizeF(area.width() / 2 - em, area.height()));
    QRectF right = left.translated(area.width() / 2 + em, 0);
    if (m_fit.findings.vectors) {
        const QRectF diagram(right.topLeft(), QSizeF(right.width(), 0.4 * right.height()));
        VectorDiagram::paint(painter, diagram, *m_fit.findings.vectors, style);
        right.setTop(diagram.bottom() + em / 2);
    }
    FilledCard second = hasRoomBeside ? FilledCard() : remarks;
    if (hasRoomBeside && std::ranges::count(working.lines, Kind::Heading, &FilledLine::kind) > 1) {
        const auto last =
            std::ranges::find(working.lines.rbegin(), working.lines.rend(), Kind::Heading, &FilledLine::kind);
        second.lines.assign(std::prev(last.base()), working.lines.end());
        working.lines.resize(working.lines.size() - second.lines.size());
    }
    paintWholeCard(painter, left, working, style.theme, style.font);
    paintWholeCard(painter, right, second, style.theme, style.font);
}

double LabReport::paintHeading(QPainter& painter, const QRectF& area, const DrawStyle& style) const
{
    const double em = style.em();
    DrawStyle large = {style.theme, style.boldFont()};
    large.font.setPixelSize(qRound(1.7 * em));
    large.drawText(painter, large.elided(m_heading.title.simplified(), area.width()), area.topLeft(),
                   Qt::AlignLeft | Qt::AlignTop, style.theme.text);
    const double bottom = area.top() + 4.4 * em;
    const QString date = QLocale().toString(QDate::currentDate(), QLocale::LongFormat);
    style.drawText(painter, date, {area.right(), bottom - 0.3 * em}, Qt::AlignRight | Qt::AlignBottom,
                   style.theme.text);
    style.drawText(
        painter, style.elided(tr("Name: %1").arg(m_heading.name.simplified()), area.width() - style.widthOf(date) - em),
        {area.left(), bottom - 0.3 * em}, Qt::AlignLeft | Qt::AlignBottom, style.theme.text);
    painter.fillRect(QRectF(area.left(), bottom, area.width(), em / 12), style.theme.line);
    return bottom;
}

QSizeF LabReport::paintTable(QPainter& painter, const QRectF& area, const DrawStyle& full) const
{
    constexpr double rowHeight = 1.35; // In em.
    const FindingsTable& table = m_fit.findings.table;
    const double rows = static_cast<double>(table.rows.size()) + 2.3 + (table.caption.isEmpty() ? 0 : 1);
    std::vector<double> widths = columnWidths(table, full);
    const double needed = std::accumulate(widths.begin(), widths.end(), 0.0);
    // A long table may push the chart down, rather than become too small to read.
    constexpr double smallestShare = 0.7;
    const double share =
        std::min({1.0, area.width() / needed, std::max(smallestShare, area.height() / (rows * rowHeight * full.em()))});
    DrawStyle style = full;
    style.font.setPixelSize(std::max(1, static_cast<int>(share * full.em())));
    const double em = style.em();
    const double stretch = std::min(area.width() / needed, 1.4 * share);
    const double width = needed * stretch;
    const auto paintRow = [&](const QStringList& cells, double top, bool isHeader) {
        double right = area.left();
        for (qsizetype column = 0; column < table.header.size(); ++column) {
            const double own = widths[static_cast<std::size_t>(column)] * stretch;
            right += own;
            style.drawText(painter, style.elided(cells.value(column), own - em / 2),
                           {right - em / 2, top + rowHeight * em / 2}, Qt::AlignRight | Qt::AlignVCenter,
                           style.theme.text, isHeader);
        }
    };
    double top = area.top();
    for (qsizetype line = 0; line < 2; ++line, top += 1.15 * em) {
        QStringList cells;
        for (const QString& header : table.header)
            cells.append(headerLines(header)[line]);
        paintRow(cells, top, true);
    }
    top += 0.4 * em;
    painter.fillRect(QRectF(area.left(), top - 0.1 * em, width, em / 14), style.theme.line);
    for (const FindingsTable::Row& row : table.rows) {
        if (row.isDoubtful)
            painter.fillRect(QRectF(area.left(), top, width, rowHeight * em), style.theme.highlight);
        paintRow(row.cells, top, false);
        top += rowHeight * em;
        painter.fillRect(QRectF(area.left(), top, width, em / 24), style.theme.rule);
    }
    if (table.caption.isEmpty())
        return {width, top - area.top()};
    style.drawText(painter, table.caption, {area.left(), top + 0.2 * em}, Qt::AlignLeft | Qt::AlignTop,
                   style.theme.quietText);
    return {std::max(width, style.widthOf(table.caption)), top + rowHeight * em - area.top()};
}

} // namespace carom
