#pragma once

#include "tests/support/WindowDriver.h"
#include "ui/panels/formulas/FormulaPanel.h"

#include <QScrollBar>
#include <QTableView>

namespace carom::test {

inline FormulaPanel& formulasOf(WindowDriver& user)
{
    return *user.window().findChild<FormulaPanel*>();
}

/// A card's text without white space, once it has been scrolled into view.
inline QString cardInView(WindowDriver& user, const QString& id)
{
    const QWidget* card = formulasOf(user).findChild<QWidget*>(id);
    if (!card)
        return {};
    formulasOf(user).verticalScrollBar()->setValue(card->y());
    user.settle();
    return card->accessibleDescription().remove(
        QRegularExpression("\\s", QRegularExpression::UseUnicodePropertiesOption));
}

inline QString ballCell(WindowDriver& user, int row, int column)
{
    return user.find<QTableView>("balls").model()->index(row, column).data().toString();
}

/// Types straight into the cell, as in a spreadsheet.
inline void enterInBallCell(WindowDriver& user, int row, int column, const QString& text)
{
    QTableView& table = user.find<QTableView>("balls");
    table.setFocus();
    table.setCurrentIndex(table.model()->index(row, column));
    for (const QChar letter : text)
        QTest::keyClick(user.window().windowHandle(), letter.toLatin1());
    user.key(Qt::Key_Return);
}

} // namespace carom::test
