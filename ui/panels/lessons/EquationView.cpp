#include "ui/panels/lessons/EquationView.h"

#include "ui/render/math/Formula.h"
#include "ui/render/math/PlainText.h"
#include "ui/state/Workspace.h"

#include <QPainter>

namespace carom {

EquationView::EquationView(const Workspace& workspace)
    : m_workspace(workspace)
{
    setObjectName(QStringLiteral("equation"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void EquationView::setEquation(const QString& tex, const QStringList& values)
{
    m_tex = tex;
    // The measured values look like those on the tiles, which sets them apart from the numbers that were given.
    const QString colour = m_workspace.drawStyle().theme.textShade(m_workspace.drawStyle().theme.accent).name();
    for (qsizetype index = 0; index < values.size(); ++index)
        m_tex.replace(QStringLiteral("[%1]").arg(index + 1),
                      QStringLiteral("\\textcolor{%1}{%2}").arg(colour, texOfText(values[index])));
    // TeX that cannot be set is shown as it was typed, so that its author can see the mistake.
    if (plainTextOfTex(m_tex).isEmpty())
        m_tex = texOfText(tex.simplified());
    setAccessibleName(plainTextOfTex(m_tex));
    updateGeometry();
    update();
}

int EquationView::padding() const
{
    return qRound(0.45 * font().pixelSize());
}

Formula EquationView::typeset(int width) const
{
    return Formula::typeset(m_tex, {.pixelSize = FormulaStyle::sizeBesideText * font().pixelSize(),
                                    .colour = m_workspace.drawStyle().theme.text,
                                    .textFont = font(),
                                    .maxWidth = width - 2.0 * padding()});
}

int EquationView::heightForWidth(int width) const
{
    return qCeil(typeset(width).size().height()) + 2 * padding();
}

void EquationView::paintEvent(QPaintEvent* /*event*/)
{
    const Formula formula = typeset(width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_workspace.drawStyle().theme.window);
    painter.drawRoundedRect(rect(), 0.7 * padding(), 0.7 * padding());
    const QSizeF margins = (QSizeF(size()) - formula.size()) / 2;
    formula.paint(painter, {margins.width(), margins.height()});
}

} // namespace carom
