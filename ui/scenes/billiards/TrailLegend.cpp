#include "ui/scenes/billiards/TrailLegend.h"

#include "ui/scenes/billiards/ShotPaths.h"
#include "ui/scenes/billiards/TableBackground.h"

#include <QPainter>

namespace carom {
namespace {

// In em.
constexpr double keySample = 2;
constexpr double keyRow = 1.4;

} // namespace

TrailLegend::TrailLegend(const RenderContext& context, double width)
    : m_style(context.style)
{
    const Parameters& parameters = context.engine().parameters();
    const QColor cloth = clothColour(billiards::tableOf(parameters), m_style.theme);
    if (context.shows(Overlay::Trails) || context.shows(Overlay::Preview)) {
        m_entries = {{tr("sliding"), motionPen(Motion::Sliding, m_style), cloth},
                     {tr("rolling"), motionPen(Motion::Rolling, m_style), cloth}};
        if (parameters.flag("jumps"))
            m_entries.push_back({tr("in the air"), motionPen(Motion::Airborne, m_style), cloth});
    }
    for (const KeptPaths& run : keptPathsOf(context))
        m_entries.push_back({run.label, run.pen, m_style.theme.paper});

    constexpr int maxRows = 4;
    constexpr double shareOfFirstRow = 0.72;
    const double em = m_style.em();
    double x = 0;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        Entry& entry = m_entries[index];
        entry.label = m_style.elided(entry.label, width - (keySample + 2) * em);
        const double needed = (keySample + 0.4) * em + m_style.widthOf(entry.label);
        if (x > 0 && x + needed > (m_rows == 1 ? shareOfFirstRow * width : width - 1.5 * em)) {
            if (m_rows == maxRows) {
                entry = {QStringLiteral("…"),
                         QPen(Qt::NoPen),
                         Qt::transparent,
                         {x - (keySample + 1) * em, m_entries[index - 1].place.y()}};
                m_entries.resize(index + 1);
                break;
            }
            x = 0;
            ++m_rows;
        }
        entry.place = {x, (m_rows - 0.5) * keyRow * em};
        x += needed + em;
        m_width = std::max(m_width, x);
        if (m_rows == 1)
            m_firstRowWidth = x;
    }
}

double TrailLegend::height() const
{
    return m_rows * keyRow * m_style.em();
}

void TrailLegend::paint(QPainter& painter, QPointF topLeft) const
{
    const double em = m_style.em();
    for (const Entry& entry : m_entries) {
        const QPointF start = topLeft + entry.place;
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.ground);
        painter.drawRoundedRect(QRectF(start - QPointF(0, 0.4 * em), QSizeF(keySample, 0.8) * em), 0.2 * em, 0.2 * em);
        painter.setPen(entry.pen);
        painter.drawLine(start + QPointF(0.25 * em, 0), start + QPointF((keySample - 0.25) * em, 0));
        m_style.drawText(painter, entry.label, start + QPointF((keySample + 0.4) * em, 0), Qt::AlignLeft,
                         m_style.theme.quietText);
    }
}

} // namespace carom
