#pragma once

#include "formulas/Cards.h"
#include "formulas/Working.h"
#include "style/Theme.h"

#include <QScrollArea>

namespace carom {

/// The column of formula cards, each with its live numbers. Everything scales with the widget's font.
class FormulaPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit FormulaPanel(QWidget* parent = nullptr);

    void setCards(const QStringList& ids);
    void setWorking(const Working& working);
    void setTheme(const Theme& theme);
    /// Lights up a parameter's symbol and its number; an empty key lights nothing.
    void highlight(const QString& parameterKey);

private:
    QStringList m_ids;
    Working m_working;
    Theme m_theme = Theme::light();
    QString m_lit;
};

} // namespace carom
