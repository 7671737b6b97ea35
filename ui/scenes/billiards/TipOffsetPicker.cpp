#include "ui/scenes/billiards/TipOffsetPicker.h"

#include "physics/billiards/BilliardsScene.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <QPainter>
#include <QtEvents>

namespace carom {
namespace {

/// Offsets are whole twentieths of the radius, so that the centre and 0.4 are easy to hit.
constexpr double tipSteps = 20;

} // namespace

bool wouldMiscue(Vec2 offset)
{
    return std::hypot(offset.x, offset.y) > billiards::miscueOffset;
}

TipOffsetPicker::TipOffsetPicker(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    setObjectName(QStringLiteral("tip"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(&workspace, &Workspace::drawStyleChanged, this, &QWidget::updateGeometry);
    onLanguageChange(this, [this] {
        setAccessibleName(tr("Where the tip meets the ball"));
        setToolTip(tr("Click where the tip should meet the ball, or use the arrow keys; Home is the centre."));
    });
}

void TipOffsetPicker::showOffset(Vec2 offset)
{
    m_offset = offset;
    update();
}

QSize TipOffsetPicker::sizeHint() const
{
    return QSize(6, 6) * m_workspace.drawStyle().em();
}

double TipOffsetPicker::radius() const
{
    return std::min(width(), height()) / 2.0 - m_workspace.drawStyle().lineWidth();
}

void TipOffsetPicker::choose(Vec2 offset)
{
    // The limit leaves a margin, so that the offset is still on the ball after it is rounded to a step.
    constexpr double farthest = 0.9;
    if (length(offset) > farthest)
        offset = farthest * unit(offset);
    // Adding zero turns −0 into 0.
    emit offsetChosen(
        {std::round(offset.x * tipSteps) / tipSteps + 0.0, std::round(offset.y * tipSteps) / tipSteps + 0.0});
}

void TipOffsetPicker::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TipOffsetPicker::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF offset = (QRectF(rect()).center() - event->position()) / radius();
    if (event->buttons().testFlag(Qt::LeftButton))
        choose({offset.x(), offset.y()});
}

void TipOffsetPicker::keyPressEvent(QKeyEvent* event)
{
    const auto along = [event](int forward, int back) {
        return ((event->key() == forward) - (event->key() == back)) / tipSteps;
    };
    const Vec2 step = {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
    if (step != Vec2())
        choose(m_offset + step);
    else if (event->key() == Qt::Key_Home)
        choose({});
    else
        QWidget::keyPressEvent(event);
}

void TipOffsetPicker::paintEvent(QPaintEvent* /*event*/)
{
    const DrawStyle& style = m_workspace.drawStyle();
    const Theme onIvory = Theme::light();
    const double size = radius();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());

    QRadialGradient light(QPointF(-0.3, -0.35) * size, 1.4 * size);
    light.setStops({{0, Qt::white}, {0.55, QColor(0xF6F2E6)}, {1, QColor(0xC9C3B2)}});
    painter.setBrush(light);
    painter.setPen(hasFocus() ? style.pen(style.theme.series[1]) : style.pen(style.theme.line, 0.6));
    painter.drawEllipse(QPointF(), size, size);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(style.pen(onIvory.line, 0.4));
    painter.drawLine(QPointF(-size, 0), QPointF(size, 0));
    painter.drawLine(QPointF(0, -size), QPointF(0, size));
    painter.setPen(style.pen(onIvory.line, 0.6, Qt::DashLine));
    painter.drawEllipse(QPointF(), billiards::miscueOffset * size, billiards::miscueOffset * size);

    painter.setPen(style.pen(Qt::white, 0.7));
    painter.setBrush(wouldMiscue(m_offset) ? onIvory.series[1] : onIvory.series[0]);
    painter.drawEllipse(-size * QPointF(m_offset.x, m_offset.y), 0.17 * size, 0.17 * size);
}

} // namespace carom
