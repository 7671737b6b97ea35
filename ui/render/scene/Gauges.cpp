#include "ui/render/scene/Gauges.h"

#include "physics/model/series/Readout.h"
#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/chart/AxisScale.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

constexpr std::array gaugeOverlays = {Overlay::MomentumSum, Overlay::EnergyBars, Overlay::Histogram};

class Gauges {
    Q_DECLARE_TR_FUNCTIONS(Gauges)

public:
    Gauges(QPainter& painter, const RenderContext& context)
        : m_painter(painter)
        , m_context(context)
        , m_style(context.style)
        , m_em(context.style.em())
    {
    }

    void momentumSum(QRectF area, const QTransform& orientation, const BallColours& colours);
    void energyBars(QRectF area);
    void histogram(QRectF area);

private:
    /// Takes the title's line off the top of the area.
    void title(QRectF& area, const QString& text);

    QPainter& m_painter;
    const RenderContext& m_context;
    const DrawStyle& m_style;
    double m_em;
};

void Gauges::title(QRectF& area, const QString& text)
{
    m_style.drawText(m_painter, m_style.elided(text, area.width()), area.topLeft(), Qt::AlignLeft | Qt::AlignTop,
                     m_style.theme.text, true);
    area.setTop(area.top() + 1.4 * m_em);
}

void Gauges::momentumSum(QRectF area, const QTransform& orientation, const BallColours& colours)
{
    // The arrows are drawn along the engine's axes, whichever way y is counted.
    const FrameReadout readout({.isCentreOfMass = m_context.view.frame.isCentreOfMass}, m_context.engine(),
                               m_context.balls);
    const Vec2 total = readout.ledger().momentum;
    std::vector<QPointF> chain = {{}};
    std::vector<QColor> linkColours;
    // With many balls, each arrow of the chain is the sum of several, so that the arrows stay long enough to see.
    const std::size_t perLink = m_context.balls.size() / (Trails::maxBalls + 1) + 1;
    for (std::size_t index = 0; index < m_context.balls.size(); ++index) {
        const Vec3 momentum = readout.ball(m_context.balls[index]).momentum();
        if (index % perLink == 0) {
            chain.push_back(chain.back());
            linkColours.push_back(colours(m_context.balls[index].key));
        }
        chain.back() += orientation.map(QPointF(momentum.x, momentum.y));
    }
    title(area, tr("Momentum: %1 kg·m/s").arg(formatValue(length(total))));

    const QRectF extent = QPolygonF(QList<QPointF>(chain.begin(), chain.end())).boundingRect();
    const double needed =
        std::max(extent.width() / (area.width() - m_em), extent.height() / std::max(m_em, area.height() - 1.6 * m_em));
    if (needed <= 0)
        return;
    // The scale changes by halves only, so that the arrows can be compared from one moment to the next.
    const double scale = std::exp2(-std::ceil(std::log2(needed)));
    const auto place = [&](QPointF point) { return area.center() + scale * (point - extent.center()); };
    const QPointF along =
        chain.back() / std::max(QLineF({}, chain.back()).length(), std::numeric_limits<double>::min());
    const bool isFlat = std::min(extent.width(), extent.height()) * scale < m_em / 2;
    const QPointF lane =
        isFlat ? 0.6 * m_em * (extent.width() > extent.height() ? QPointF(0, 1) : QPointF(1, 0)) : QPointF();
    for (std::size_t link = 0; link < linkColours.size(); ++link) {
        const bool goesBack = QPointF::dotProduct(chain[link + 1] - chain[link], along.isNull() ? chain[1] : along) < 0;
        const QPointF shift = goesBack ? -lane : QPointF();
        m_style.drawArrow(m_painter, place(chain[link]) + shift, place(chain[link + 1]) + shift, linkColours[link],
                          1.2);
    }
    m_style.drawArrow(m_painter, place(chain.front()) + lane, place(chain.back()) + lane, m_style.theme.text, 1.7);
}

void Gauges::energyBars(QRectF area)
{
    title(area, tr("Energy (J)"));
    const Ledger ledger = m_context.readout().ledger();
    const std::array bars = {Quantity::Kinetic, Quantity::Potential, Quantity::Dissipated};
    const double low = std::min(0.0, ledger.potential);
    const double span = ledger.kinetic + std::abs(ledger.potential) + std::abs(ledger.dissipated);
    const double rowHeight = std::min(area.height() / bars.size(), 2.5 * m_em);
    const bool isStacked = rowHeight >= 1.9 * m_em;
    for (const Quantity quantity : bars) {
        const double value = valueOf(quantity, ledger);
        const double barTop = area.top() + (isStacked ? 1.3 * m_em : 0.08 * rowHeight);
        const QRectF track(area.left(), barTop, area.width(), area.top() + 0.92 * rowHeight - barTop);
        const double perJoule = span > 0 ? track.width() / span : 0;
        const QColor fill = m_style.theme.seriesColour(quantity->colourIndex.value_or(0));
        m_painter.fillRect(track, m_style.theme.window);
        m_painter.fillRect(
            QRectF(track.left() - low * perJoule, track.top(), value * perJoule, track.height()).normalized(),
            isStacked ? fill : blend(fill, m_style.theme.paper, 0.55));
        const double y = isStacked ? area.top() + 0.65 * m_em : track.center().y();
        const double inset = isStacked ? 0 : 0.25 * m_em;
        m_style.drawText(m_painter, labelOf(quantity), {area.left() + inset, y}, Qt::AlignLeft, m_style.theme.text);
        m_style.drawText(m_painter, formatValue(value), {area.right() - inset, y}, Qt::AlignRight, m_style.theme.text);
        area.setTop(area.top() + rowHeight);
    }
}

void Gauges::histogram(QRectF area)
{
    const Theme& theme = m_style.theme;
    const QPointF corner = area.topRight();
    title(area, tr("Balls by speed (m/s)"));
    std::vector<BallState> balls = m_context.balls;
    const FrameTransform transform(m_context.view.frame, m_context.engine().extent(), balls);
    for (BallState& ball : balls)
        ball = transform.ball(ball);
    const SpeedHistogram speeds = SpeedHistogram::of(balls);
    const double bins = static_cast<double>(speeds.counts.size());
    double tallest = *std::ranges::max_element(speeds.counts);
    // The curve's name stands over the last third of the bins, so those must stay well under the top.
    for (const int count : std::span(speeds.counts).last(speeds.counts.size() / 3))
        tallest = std::max(tallest, 1.3 * count);
    for (const Vec2 point : speeds.maxwell)
        tallest = std::max(tallest, 1.25 * point.y);
    const AxisScale counts = AxisScale::covering({0, tallest}, 3, 1);
    const QString top = formatPlain(counts.range.high);
    const QRectF plot = area.adjusted(m_style.widthOf(top) + 0.3 * m_em, 0.4 * m_em, -0.4 * m_em, -1.3 * m_em);
    const auto place = [&](double bin, double count) {
        return QPointF(plot.left() + plot.width() * bin / bins, plot.bottom() - plot.height() * counts.share(count));
    };
    for (std::size_t bin = 0; bin < speeds.counts.size(); ++bin) {
        const double left = static_cast<double>(bin);
        m_painter.fillRect(QRectF(place(left + 0.06, speeds.counts[bin]), place(left + 0.94, 0)), theme.series[0]);
    }
    QPolygonF curve;
    for (const Vec2 point : speeds.maxwell)
        curve.append(place(point.x / speeds.binWidth, point.y));
    m_painter.setPen(m_style.pen(theme.series[1], 1.2));
    m_painter.drawPolyline(curve);
    m_painter.setPen(m_style.pen(theme.line, 0.6));
    m_painter.drawPolyline(QPolygonF({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}));

    m_style.drawText(m_painter, top, plot.topLeft() - QPointF(0.3 * m_em, 0), Qt::AlignRight, theme.quietText);
    m_style.drawText(m_painter, tr("Maxwell"), {corner.x(), plot.top()}, Qt::AlignRight,
                     theme.textShade(theme.series[1]), true);
    for (const double bin : {0.0, bins / 2, bins}) {
        m_style.drawText(m_painter, formatPlain(bin * speeds.binWidth),
                         place(bin, 0) + QPointF(bin == bins ? 0.4 * m_em : 0, 0.1 * m_em),
                         Qt::AlignTop | (bin == bins ? Qt::AlignRight : Qt::AlignHCenter), theme.quietText);
    }
}

} // namespace

QMarginsF gaugesMargins(const QRectF& bounds, const RenderContext& context)
{
    if (context.shows(Overlay::LargeHistogram)) {
        constexpr double share = 0.56;
        return bounds.width() > bounds.height() ? QMarginsF(0, 0, share * bounds.width(), 0)
                                                : QMarginsF(0, 0, 0, share * bounds.height());
    }
    if (std::ranges::none_of(gaugeOverlays, [&](Overlay overlay) { return context.shows(overlay); }))
        return {};
    const double em = context.style.em();
    if (bounds.height() > 0.75 * bounds.width() && bounds.width() > 30 * em)
        return {0, 0, 0, std::clamp(bounds.height() - bounds.width() / 1.6, 9 * em, 15 * em)};
    return {0, 0, std::min(0.45 * bounds.width(), std::max(14.5 * em, 0.27 * bounds.width())), 0};
}

void paintGauges(QPainter& painter, const QRectF& bounds, const RenderContext& context, const QTransform& orientation,
                 const BallColours& colours)
{
    const bool hasHistogram = context.shows(Overlay::Histogram) || context.shows(Overlay::LargeHistogram);
    const double shown =
        int(context.shows(Overlay::MomentumSum)) + int(context.shows(Overlay::EnergyBars)) + int(hasHistogram);
    if (shown == 0)
        return;
    const double em = context.style.em();
    const QRectF scene = bounds.marginsRemoved(gaugesMargins(bounds, context));
    const bool isRow = scene.bottom() < bounds.bottom();
    const QRectF inner = QRectF(isRow ? scene.bottomLeft() : scene.topRight(), bounds.bottomRight())
                             .adjusted(0.4 * em, 0.4 * em, -0.7 * em, 0);
    const double pitch =
        isRow ? std::min(inner.width() / shown, context.shows(Overlay::LargeHistogram) ? inner.width() : 24 * em)
              : std::min(inner.height() / shown, 1.15 * inner.width());
    QRectF slot = isRow ? QRectF(inner.center().x() - shown * pitch / 2 + 0.4 * em, inner.top(), pitch - 0.8 * em,
                                 inner.height() - 0.4 * em)
                        : QRectF(inner.left(), inner.center().y() - shown * pitch / 2, inner.width(), pitch - 0.4 * em);
    const auto nextSlot = [&] {
        return std::exchange(slot, slot.translated(isRow ? QPointF(pitch, 0) : QPointF(0, pitch)));
    };

    Gauges gauges(painter, context);
    if (context.shows(Overlay::MomentumSum))
        gauges.momentumSum(nextSlot(), orientation, colours);
    if (context.shows(Overlay::EnergyBars))
        gauges.energyBars(nextSlot());
    if (hasHistogram)
        gauges.histogram(nextSlot());
}

} // namespace carom
