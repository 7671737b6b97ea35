#include "ui/render/export/ClippingSvgDevice.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QUuid>

namespace carom {

/// The generator writes a flat list of groups, one for each painter state. Where a clip begins or ends, this engine
/// draws a placeholder text as the last element of a group, which `withClips` replaces.
class ClippingSvgDevice::Forwarder : public QPaintEngine {
public:
    explicit Forwarder(QSvgGenerator& generator)
        : QPaintEngine(AllFeatures)
        , m_generator(generator)
    {
    }

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return m_target.begin(&m_generator); }
    bool end() override
    {
        changeClip(std::nullopt);
        return m_target.end();
    }

    void updateState(const QPaintEngineState& /*changes*/) override { m_isStale = true; }
    void drawPath(const QPainterPath& path) override { target().drawPath(path); }
    using QPaintEngine::drawEllipse;
    void drawEllipse(const QRectF& bounds) override { target().drawEllipse(bounds); }
    using QPaintEngine::drawRects;
    void drawRects(const QRectF* rectangles, int count) override { target().drawRects(rectangles, count); }
    void drawTextItem(const QPointF& at, const QTextItem& text) override { target().drawTextItem(at, text); }
    void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override
    {
        target().drawPixmap(to, pixmap, from);
    }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            target().drawPolyline(points, count);
        else
            target().drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }

    /// Random, so that no text of a user's can be taken for it. It does not stay in the file.
    const QString placeholder = QUuid::createUuid().toString(QUuid::Id128);
    /// For each placeholder, the clip from there on, in device coordinates.
    std::vector<std::optional<QPainterPath>> clips;

private:
    /// The generator's painter, in the state of ours.
    QPainter& target()
    {
        if (std::exchange(m_isStale, false)) {
            const QPainter& source = *painter();
            const QTransform transform = source.combinedTransform();
            changeClip(source.hasClipping() ? std::optional(transform.map(source.clipPath())) : std::nullopt);
            m_target.setTransform(transform);
            m_target.setPen(source.pen());
            m_target.setBrush(source.brush());
            m_target.setFont(source.font());
            m_target.setOpacity(source.opacity());
        }
        return m_target;
    }

    void changeClip(const std::optional<QPainterPath>& clip)
    {
        if (clips.empty() ? !clip : clips.back() == clip)
            return;
        clips.push_back(clip);
        m_target.setPen(Qt::black);
        m_target.drawText(QPointF(), placeholder);
        m_target.setPen(Qt::NoPen); // A change of state, so that the next element starts a new group.
    }

    QSvgGenerator& m_generator;
    QPainter m_target;
    bool m_isStale = true;
};

ClippingSvgDevice::ClippingSvgDevice(QSvgGenerator& generator)
    : m_generator(generator)
    , m_forwarder(std::make_unique<Forwarder>(generator))
{
}

ClippingSvgDevice::~ClippingSvgDevice() = default;

QPaintEngine* ClippingSvgDevice::paintEngine() const
{
    return m_forwarder.get();
}

int ClippingSvgDevice::metric(PaintDeviceMetric which) const
{
    switch (which) {
    case PdmWidth:
        return m_generator.width();
    case PdmHeight:
        return m_generator.height();
    case PdmWidthMM:
        return m_generator.widthMM();
    case PdmHeightMM:
        return m_generator.heightMM();
    case PdmDepth:
        return m_generator.depth();
    case PdmNumColors:
        return m_generator.colorCount();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return m_generator.resolution();
    case PdmDevicePixelRatio:
        return 1;
    default:
        return QPaintDevice::metric(which);
    }
}

QString ClippingSvgDevice::withClips(QString svg) const
{
    if (m_forwarder->clips.empty())
        return svg;
    // SVG Tiny, which the generator declares, has no clipPath element.
    svg.replace(QStringLiteral(R"(version="1.2" baseProfile="tiny")"), QStringLiteral(R"(version="1.1")"));
    const QStringList parts =
        svg.split(QRegularExpression("<text[^>]*>" + m_forwarder->placeholder + R"(</text>\s*</g>)"));
    QString result = parts.front();
    bool isClipped = false;
    qsizetype index = 0;
    for (const std::optional<QPainterPath>& clip : m_forwarder->clips) {
        ++index;
        result += std::exchange(isClipped, clip.has_value()) ? u"</g>\n</g>" : u"</g>";
        if (clip) {
            QString outline;
            for (const QPolygonF& polygon : clip->toSubpathPolygons()) {
                for (const QPointF& point : polygon)
                    outline += QStringLiteral("%1%2,%3 ")
                                   .arg(&point == polygon.data() ? 'M' : 'L')
                                   .arg(point.x())
                                   .arg(point.y());
                outline += u'Z';
            }
            result +=
                QStringLiteral("\n<clipPath id=\"clip%1\"><path clip-rule=\"%2\" d=\"%3\"/></clipPath>\n"
                               "<g clip-path=\"url(#clip%1)\">")
                    .arg(QString::number(index), clip->fillRule() == Qt::WindingFill ? "nonzero" : "evenodd", outline);
        }
        result += parts.value(index);
    }
    return result;
}

} // namespace carom
