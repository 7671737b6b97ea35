#include "formulas/FormulaPanel.h"

#include "formulas/CardSheet.h"

namespace carom {

FormulaPanel::FormulaPanel(QWidget* parent)
    : QScrollArea(parent)
{
}
void FormulaPanel::setCards(const QStringList& ids)
{
    m_ids = ids;
}
void FormulaPanel::setWorking(const Working& working)
{
    m_working = working;
}
void FormulaPanel::setTheme(const Theme& theme)
{
    m_theme = theme;
}
void FormulaPanel::highlight(const QString& parameterKey)
{
    m_lit = parameterKey;
}
QStringList cardsOfScene(const QString&)
{
    return {};
}
QStringList allCardIds()
{
    return {};
}
QStringList paintCardSheet(QPainter&, const QRectF&, const QStringList&, const Working&, const Theme&, const QFont&)
{
    return {};
}

} // namespace carom
