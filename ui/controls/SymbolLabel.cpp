#include "ui/controls/SymbolLabel.h"

#include "ui/common/Workspace.h"

#include <QPainter>

namespace carom {
namespace {

constexpr double maxLabelWidth = 9.2; ///< In em.
constexpr double labelLineHeight = 1.12;

} // namespace

SymbolLabel::SymbolLabel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::inkChanged, this, &SymbolLabel::typeset);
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
    return m_tex.isEmpty() ? 0 : m_symbol.size().width() + 0.4 * m_workspace.ink().em();
}

void SymbolLabel::typeset()
{
    const Ink& ink = m_workspace.ink();
    m_symbol =
        Formula::typeset(m_tex, {.pixelSize = FormulaStyle::sizeBesideText * ink.em(), .colour = ink.theme.text});
    m_lines = {m_name};
    double narrowest = ink.widthOf(m_name) + symbolWidth();
    for (qsizetype cut = 1; cut < m_name.size() && ink.widthOf(m_name) + symbolWidth() > maxLabelWidth * ink.em();
         ++cut) {
        const QStringList lines = {m_name.left(cut).trimmed(), m_name.mid(cut)};
        const double width = std::max(ink.widthOf(lines[0]), ink.widthOf(lines[1]) + symbolWidth());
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
    const Ink& ink = m_workspace.ink();
    const double width =
        std::max(ink.widthOf(m_lines.value(0)), ink.widthOf(m_lines.value(m_lines.size() - 1)) + symbolWidth());
    return {qCeil(width) + 2, qCeil((static_cast<double>(m_lines.size()) * labelLineHeight + 0.4) * ink.em())};
}

void SymbolLabel::paintEvent(QPaintEvent* /*event*/)
{
    const Ink& ink = m_workspace.ink();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double step = labelLineHeight * ink.em();
    double y = (height() - static_cast<double>(m_lines.size() + 1) * step) / 2;
    for (const QString& line : std::as_const(m_lines))
        ink.drawText(painter, line, {0, y += step}, Qt::AlignLeft, ink.theme.text);
    const double left = ink.widthOf(m_lines.value(m_lines.size() - 1)) + 0.4 * ink.em();
    m_symbol.paint(painter, {left, y + 0.355 * ink.em() - m_symbol.baseline()});
}

} // namespace carom
