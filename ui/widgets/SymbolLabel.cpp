#include "ui/widgets/SymbolLabel.h"

#include "ui/state/Workspace.h"

#include <QPainter>

namespace carom {
namespace {

constexpr double maxLabelWidth = 9.2; ///< In em.
constexpr double symbolLineHeight = 1.12;

} // namespace

SymbolLabel::SymbolLabel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::drawStyleChanged, this, &SymbolLabel::typeset);
}

void SymbolLabel::setText(const QString& name, const QString& tex)
{
    m_name = name;
    // A symbol that is just the name again, such as "pull", adds nothing.
    m_tex = tex.startsWith(u"\\mathrm") ? QString() : tex;
    typeset();
}

double SymbolLabel::symbolWidth() const
{
    return m_tex.isEmpty() ? 0 : m_symbol.size().width() + 0.4 * m_workspace.drawStyle().em();
}

void SymbolLabel::typeset()
{
    const DrawStyle& style = m_workspace.drawStyle();
    m_symbol =
        Formula::typeset(m_tex, {.pixelSize = FormulaStyle::sizeBesideText * style.em(), .colour = style.theme.text});
    m_lines = {m_name};
    double narrowest = style.widthOf(m_name) + symbolWidth();
    for (qsizetype cut = 1; cut < m_name.size() && style.widthOf(m_name) + symbolWidth() > maxLabelWidth * style.em();
         ++cut) {
        const QStringList lines = {m_name.left(cut).trimmed(), m_name.mid(cut)};
        const double width = std::max(style.widthOf(lines[0]), style.widthOf(lines[1]) + symbolWidth());
        if (QStringView(u" -").contains(m_name[cut - 1]) && width < narrowest) {
            narrowest = width;
            m_lines = lines;
        }
    }
    updateGeometry();
    update();
}

QSize SymbolLabel::sizeHint() const
{
    const DrawStyle& style = m_workspace.drawStyle();
    const double width =
        std::max(style.widthOf(m_lines.value(0)), style.widthOf(m_lines.value(m_lines.size() - 1)) + symbolWidth());
    return {qCeil(width) + 2, qCeil((static_cast<double>(m_lines.size()) * symbolLineHeight + 0.4) * style.em())};
}

void SymbolLabel::paintEvent(QPaintEvent* /*event*/)
{
    const DrawStyle& style = m_workspace.drawStyle();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double step = symbolLineHeight * style.em();
    double y = (height() - static_cast<double>(m_lines.size() + 1) * step) / 2;
    for (const QString& line : std::as_const(m_lines))
        style.drawText(painter, line, {0, y += step}, Qt::AlignLeft, style.theme.text);
    const double left = style.widthOf(m_lines.value(m_lines.size() - 1)) + 0.4 * style.em();
    m_symbol.paint(painter, {left, y + 0.355 * style.em() - m_symbol.baseline()});
}

} // namespace carom
