#pragma once

#include <QDialog>
#include <QLabel>
#include <QLayout>

class QAbstractScrollArea;

namespace carom {

class Workspace;

/// A label that never takes its text for markup. The role is one of those in the style sheet.
QLabel* makeLabel(const char* role = "");
/// A white panel with round corners.
QFrame* makeCard();
/// Shows a dialog over its window, and deletes it when it closes.
void showDialog(QDialog* dialog);
/// The same at the next turn of the event loop. Building a large dialog and showing it would together hold a browser's
/// page for over a tenth of a second.
void showLargeDialog(QDialog* dialog);
/// Lets one finger scroll the area.
void enableTouchScrolling(QAbstractScrollArea* area);
/// Keeps a layout's margins and spacing at these multiples of the text's size.
void setSpacingInEm(Workspace& workspace, QLayout* layout, double margin, double spacing);

} // namespace carom
