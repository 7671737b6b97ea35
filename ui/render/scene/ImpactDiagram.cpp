#include "ui/render/scene/ImpactDiagram.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/render/cards/CardSymbols.h"
#include "ui/render/math/Formula.h"
#include "ui/render/math/PlainText.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace carom {
namespace {

QPointF unitOf(QPointF vector)
{
    const double size = std::hypot(vector.x(), vector.y());
    return size > 0 ? vector / size : QPointF();
}

class ImpactDiagram {
    Q_DECLARE_TR_FUNCTIONS(ImpactDiagram)

public:
    ImpactDiagram(QPainter& painter, const Camera& camera, const Event& event, const RenderContext& context,
                  const BallColours& colours)
        : m_painter(painter)
        , m_camera(camera)
        , m_event(event)
        , m_context(context)
        , m_style(context.style)
        , m_colours(colours)
        , m_normal(unitOf(camera.mapVector(event.normal.xy())))
    {
    }

    void paint();

private:
    struct Label {
        QString tex;
        QString name;
        QColor colour;
        QPointF point;
        QPointF away;
    };

    void fadeSurroundings();
    void paintContact();
    void paintImpulses();
    void paintSignedVelocities();
    void paintVelocities();
    void arrow(QPointF from, QPointF to, const QColor& colour, double weight, Qt::PenStyle penStyle = Qt::SolidLine);
    void paintLabel(const Label& label);
    void paintKey();
    QPointF freeLane(const QLineF& line, double ballRadius) const;
    std::ptrdiff_t clashesOf(const QRectF& place) const;
    double roomFrom(QPointF start, QPointF direction) const;
    QPointF centre(std::size_t ball) const
    {
        // After a contact that took time, the bodies are no longer where they first touched.
        return m_camera.centreOf((m_event.duration > 0 ? m_event.after : m_event.before)[ball]);
    }
    double radius(std::size_t ball) const { return m_event.before[ball].radius * m_camera.scale; }

    QPainter& m_painter;
    const Camera& m_camera;
    const Event& m_event;
    const RenderContext& m_context;
    const DrawStyle& m_style;
    const BallColours& m_colours;
    QPointF m_normal;
    std::vector<Label> m_labels;
    std::vector<QRectF> m_taken;
};

void ImpactDiagram::paint()
{
    fadeSurroundings();
    if (m_context.usesSchoolNotation())
        paintSignedVelocities();
    else
        paintVelocities();
    if (m_event.isCollision() && m_context.usesSchoolNotation())
        paintImpulses();
    else if (m_event.isCollision())
        paintContact();
    for (const Label& label : m_labels)
        paintLabel(label);
    if (!m_context.usesSchoolNotation())
        paintKey();
}

/// Fades everything but the balls that meet.
void ImpactDiagram::fadeSurroundings()
{
    QPainterPath rest;
    rest.addRect(m_camera.area);
    for (std::size_t ball = 0; ball < m_event.ballCount(); ++ball) {
        const double size = radius(ball) + 0.5;
        rest.addEllipse(centre(ball), size, size);
        m_taken.emplace_back(centre(ball) - QPointF(size, size) * 0.8, QSizeF(size, size) * 1.6);
    }
    QColor mist = m_style.theme.paper;
    mist.setAlphaF(0.68F);
    // A scene's fixed things take part in what is shown, so they are not dimmed.
    if (!m_context.run.experiment().scene->hasFixtures())
        m_painter.fillPath(rest, mist);
}

double ImpactDiagram::roomFrom(QPointF start, QPointF direction) const
{
    const QRectF& area = m_camera.area;
    double room = area.width();
    if (direction.x() != 0)
        room = std::min(room, ((direction.x() > 0 ? area.right() : area.left()) - start.x()) / direction.x());
    if (direction.y() != 0)
        room = std::min(room, ((direction.y() > 0 ? area.bottom() : area.top()) - start.y()) / direction.y());
    return std::max(0.0, room - m_style.lineWidth());
}

void ImpactDiagram::arrow(QPointF from, QPointF to, const QColor& colour, double weight, Qt::PenStyle penStyle)
{
    m_style.drawArrow(m_painter, from, to, colour, weight, penStyle);
    const int pieces = static_cast<int>(QLineF(from, to).length() / (0.4 * m_style.em())) + 1;
    for (int piece = 0; piece <= pieces; ++piece)
        m_taken.emplace_back(from + (to - from) * piece / pieces - QPointF(2, 2), QSizeF(4, 4));
}

/// The line of centres, with n̂ and the impulses drawn beside it, where they hide no velocity along that line.
void ImpactDiagram::paintContact()
{
    const double em = m_style.em();
    const Theme& theme = m_style.theme;
    const QPointF contact = centre(0) + radius(0) * m_normal;
    const double reach = std::max(radius(0), m_event.ballCount() == 2 ? radius(1) : 0);
    m_painter.setPen(m_style.pen(theme.line, 0.6, Qt::DashDotLine));
    m_painter.drawLine(contact - std::min(2 * reach + 5 * em, roomFrom(contact, -m_normal)) * m_normal,
                       contact + std::min(2 * reach + 5 * em, roomFrom(contact, m_normal)) * m_normal);

    const QColor colour = theme.textShade(theme.series[4]);
    const QPointF span = 2.6 * em * m_normal;
    const QPointF gap = m_style.lineWidth() * m_normal;
    const bool isPair = m_event.ballCount() == 2;
    QPointF lane = freeLane(QLineF(contact - span, isPair ? contact + span : contact), reach);
    arrow(contact + lane - gap, contact + lane - span, colour, 2);
    m_labels.push_back({R"(j\,\hat{\mathbf{n}})", {}, colour, contact + lane - 0.6 * span, unitOf(lane)});
    if (isPair) {
        arrow(contact + lane + gap, contact + lane + span, colour, 2);
        m_labels.push_back({R"(-j\,\hat{\mathbf{n}})", {}, colour, contact + lane + 0.6 * span, unitOf(lane)});
    }
    for (const Label& label : std::exchange(m_labels, {}))
        paintLabel(label);

    const QPointF tail = contact - (isPair ? 0.5 : 1.0) * span;
    lane = freeLane(QLineF(tail, tail + span), reach);
    arrow(tail + lane, tail + lane + span, theme.text, 1);
    m_labels.push_back({R"(\hat{\mathbf{n}})", {}, theme.text, tail + lane + span / 2, unitOf(lane)});
}

/// On a track: each ball's impulse J, along the rail and away from the contact.
void ImpactDiagram::paintImpulses()
{
    const double em = m_style.em();
    const QColor colour = m_style.theme.text;
    for (std::size_t ball = 0; ball < m_event.ballCount(); ++ball) {
        const QPointF away = ball == 0 ? -m_normal : m_normal;
        const QPointF rim = centre(ball) + radius(ball) * away;
        const QPointF tip = rim + std::min(2.4 * em, roomFrom(rim, away)) * away;
        arrow(rim, tip, colour, 2);
        m_labels.push_back({"J_{%1}", m_context.nameOf(m_event.before[ball].key), colour, tip, away});
    }
}

/// On a track: the velocities u before over the balls and v after under them, each with its signed number. The left
/// ball's stand to the left of the contact and the right ball's to the right, so that they cannot cross.
void ImpactDiagram::paintSignedVelocities()
{
    const double em = m_style.em();
    const QPointF contact = centre(0) + radius(0) * m_normal;
    double fastest = 0;
    double clearance = 0;
    Event relative = m_event;
    for (std::size_t ball = 0; ball < m_event.ballCount(); ++ball) {
        for (BallState* state : {&relative.before[ball], &relative.after[ball]}) {
            state->velocity = withHeight(m_camera.velocityOf(*state));
            fastest = std::max(fastest, length(state->velocity));
        }
        clearance = std::max(clearance, radius(ball) + 1.2 * em);
    }
    const Event shown = m_context.readout().event(relative);
    const double longest = std::min(6 * em, 0.15 * m_camera.area.width());
    for (const bool isAfter : {false, true}) {
        const double y = std::clamp(contact.y() + (isAfter ? clearance : -clearance), m_camera.area.top() + em,
                                    std::max(m_camera.area.top() + em, m_camera.area.bottom() - em));
        struct Entry {
            Formula text;
            QColor colour;
            double length = 0; ///< Of the arrow, in pixels; negative to the left.
            double width() const { return text.size().width() + std::abs(length); }
        };
        std::vector<Entry> entries;
        for (std::size_t ball = 0; ball < m_event.ballCount(); ++ball) {
            const BallState& state = (isAfter ? shown.after : shown.before)[ball];
            const MetresPerSecond velocity = state.velocity.x;
            const QColor colour = m_style.theme.textShade(m_colours(state.key));
            const QString tex = symbolOf(CardLibrary::instance().quantities.value(isAfter ? "v_after" : "u"),
                                         texOfText(m_style.elided(m_context.nameOf(state.key), 4 * em)))
                                + " = " + texOfText((velocity > 0 ? "+" : "") + formatValue(velocity) + " m/s") + "\\;";
            entries.push_back(
                {Formula::typeset(tex, {.pixelSize = 1.2 * em, .colour = colour, .textFont = m_style.font}), colour,
                 fastest > 0 ? longest * velocity / fastest : 0});
        }
        if (m_normal.x() < 0)
            std::ranges::reverse(entries);
        const double gap = 1.6 * em;
        const bool hasLeft = entries.size() == 2 || m_normal.x() > 0;
        const double width = entries.front().width() + (entries.size() == 2 ? gap + entries.back().width() : 0);
        const double wanted = hasLeft ? contact.x() - gap / 2 - entries.front().width() : contact.x() + gap / 2;
        double x = clampedTo({wanted, y, width, 0}, m_camera.area.adjusted(em / 2, 0, -em / 2, 0)).left();
        for (const Entry& entry : entries) {
            const QRectF place(QPointF(x, y - entry.text.size().height() / 2), entry.text.size());
            entry.text.paint(m_painter, place.topLeft());
            m_taken.push_back(place);
            const QPointF tail(place.right() + std::max(0.0, -entry.length), y);
            arrow(tail, tail + QPointF(entry.length, 0), entry.colour, isAfter ? 1.5 : 1,
                  isAfter ? Qt::SolidLine : Qt::DashLine);
            x += entry.width() + gap;
        }
    }
}

/// The smallest sideways offset that takes a line clear of the balls, in the picture and across the fewest arrows.
QPointF ImpactDiagram::freeLane(const QLineF& line, double ballRadius) const
{
    const double em = m_style.em();
    const QPointF side(-m_normal.y(), m_normal.x());
    QPointF best;
    std::ptrdiff_t minClashes = std::numeric_limits<std::ptrdiff_t>::max();
    for (const double distance : {1.0, -1.0, 2.2, -2.2, 3.6, -3.6, 5.2, -5.2, 7.0, -7.0}) {
        const QPointF lane = (std::copysign(ballRadius, distance) + distance * em) * side;
        std::ptrdiff_t clashes = 0;
        constexpr int probes = 8;
        for (int probe = 0; probe <= probes; ++probe) {
            const QPointF point = line.pointAt(static_cast<double>(probe) / probes) + lane;
            clashes += clashesOf(QRectF(point, point).adjusted(-0.4 * em, -0.4 * em, 0.4 * em, 0.4 * em));
            clashes += m_camera.area.contains(point) ? 0 : probes;
        }
        if (clashes < minClashes) {
            minClashes = clashes;
            best = lane;
        }
    }
    return best;
}

std::ptrdiff_t ImpactDiagram::clashesOf(const QRectF& place) const
{
    return std::ranges::count_if(m_taken, [&](const QRectF& other) { return other.intersects(place); });
}

/// A velocity before arrives at its ball and a velocity after leaves it, all on one scale that fits the picture.
void ImpactDiagram::paintVelocities()
{
    struct Velocity {
        std::size_t ball;
        bool isAfter;
        QPointF vector;
        QPointF outwards;
        QPointF rim;
    };
    std::vector<Velocity> velocities;
    double fastest = 0;
    for (std::size_t ball = 0; ball < m_event.ballCount(); ++ball) {
        for (const bool isAfter : {false, true}) {
            const QPointF vector =
                m_camera.mapVector(m_camera.velocityOf((isAfter ? m_event.after : m_event.before)[ball]));
            const QPointF outwards = unitOf(isAfter ? vector : -vector);
            velocities.push_back({ball, isAfter, vector, outwards, centre(ball) + radius(ball) * outwards});
            fastest = std::max(fastest, QLineF({}, vector).length());
        }
    }
    const double longest = std::min(9 * m_style.em(), 0.3 * m_camera.area.height());
    double scale = fastest > 0 ? longest / fastest : 0;
    for (const Velocity& velocity : velocities) {
        if (const double size = QLineF({}, velocity.vector).length(); size > 0)
            scale =
                std::min(scale, std::max(0.4 * longest / fastest, roomFrom(velocity.rim, velocity.outwards) / size));
    }

    for (std::size_t index = 0; index < velocities.size(); ++index) {
        const Velocity& velocity = velocities[index];
        const double size = scale * QLineF({}, velocity.vector).length();
        if (size < m_style.lineWidth())
            continue;
        // In a head-on impact the arrows would lie on one another, so each takes a lane of its own.
        const auto sharesLine = [&](const Velocity& other) {
            return &other != &velocity && QPointF::dotProduct(other.outwards, velocity.outwards) > 0.97;
        };
        const bool crossesOther =
            m_event.ballCount() == 2
            && QPointF::dotProduct(velocity.outwards, velocity.ball == 0 ? m_normal : -m_normal) > 0.97;
        const QPointF across(-velocity.outwards.y(), velocity.outwards.x());
        const double lane = !std::ranges::any_of(velocities, sharesLine) ? 0
                            : crossesOther                               ? -1
                            : velocity.isAfter                           ? 1
                                                                         : -0.4;
        const QPointF rim = velocity.rim + lane * 0.55 * m_style.em() * across;
        const QPointF end = rim + size * velocity.outwards;
        const BallKey key = m_event.before[velocity.ball].key;
        const QColor colour = m_style.theme.textShade(m_colours(key));
        if (velocity.isAfter)
            arrow(rim, end, colour, 1.5);
        else
            arrow(end, rim, colour, 1, Qt::DashLine);
        m_labels.push_back({velocity.isAfter ? R"(\mathbf{v}'_{%1})" : R"(\mathbf{v}_{%1})", m_context.nameOf(key),
                            colour, end, unitOf(velocity.outwards + lane * across)});
    }
}

void ImpactDiagram::paintLabel(const Label& label)
{
    const double em = m_style.em();
    const QString tex = label.name.isEmpty() ? label.tex : label.tex.arg(texOfText(m_style.elided(label.name, 4 * em)));
    const Formula formula =
        Formula::typeset(tex, {.pixelSize = 1.45 * em, .colour = label.colour, .textFont = m_style.font});
    const QSizeF size = formula.size();
    QRectF best;
    std::ptrdiff_t minClashes = std::numeric_limits<std::ptrdiff_t>::max();
    for (const double turn : {0, 45, -45, 90, -90, 135, -135, 180}) {
        const QPointF away = QTransform().rotate(turn).map(label.away);
        QRectF place({}, size);
        place.moveCenter(
            label.point
            + QPointF(away.x() * (size.width() / 2 + 0.55 * em), away.y() * (size.height() / 2 + 0.55 * em)));
        place = clampedTo(place, m_camera.area);
        const std::ptrdiff_t clashes = clashesOf(place) + (coversBall(place, m_camera, m_context) ? 2 : 0);
        if (clashes < minClashes) {
            minClashes = clashes;
            best = place;
        }
    }
    // A label counts several times over, because covering one is worse than touching an arrow.
    m_taken.insert(m_taken.end(), 4, best);
    formula.paint(m_painter, best.topLeft());
}

void ImpactDiagram::paintKey()
{
    const double em = m_style.em();
    const QRectF area = m_camera.area.adjusted(1.3 * em, 1.5 * em, -1.3 * em, -1.5 * em);
    const QColor colour = m_style.theme.quietText;
    const double width = 5.6 * em + m_style.widthOf(tr("before")) + m_style.widthOf(tr("after"));
    const auto patchAt = [&](QPointF start) {
        return QRectF(start - QPointF(0.5, 0.75) * em, QSizeF(width + em, 1.5 * em));
    };
    // The edge further from the impact is tried first. In a full scene the key is left out: v and v′ say the same.
    const bool isImpactLow = centre(0).y() > area.center().y();
    std::vector<QPointF> starts;
    for (const double y : {isImpactLow ? area.top() : area.bottom(), isImpactLow ? area.bottom() : area.top()}) {
        for (const double x : {area.center().x() - width / 2, area.left(), area.right() - width})
            starts.emplace_back(x, y);
    }
    const auto free = std::ranges::find_if(starts, [&](QPointF start) {
        return clashesOf(patchAt(start)) == 0 && !coversBall(patchAt(start), m_camera, m_context);
    });
    if (free == starts.end())
        return;
    QPointF at = *free;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_style.theme.paper);
    m_painter.drawRoundedRect(patchAt(at), 0.3 * em, 0.3 * em);
    for (const bool isAfter : {false, true}) {
        const QString text = isAfter ? tr("after") : tr("before");
        m_style.drawArrow(m_painter, at, at + QPointF(2 * em, 0), colour, isAfter ? 1.5 : 1,
                          isAfter ? Qt::SolidLine : Qt::DashLine);
        m_style.drawText(m_painter, text, at + QPointF(2.3 * em, 0), Qt::AlignLeft, colour);
        at.rx() += 3.3 * em + m_style.widthOf(text);
    }
}

} // namespace

void paintImpact(QPainter& painter, const Camera& camera, const Event& event, const RenderContext& context,
                 const BallColours& colours)
{
    ImpactDiagram(painter, camera, event, context, colours).paint();
}

} // namespace carom
