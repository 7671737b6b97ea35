#include "ui/widgets/WidgetFactory.h"

#include "ui/state/Workspace.h"

#include <QAbstractItemView>
#include <QScroller>

namespace carom {

QLabel* makeLabel(const char* role)
{
    QLabel* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QLatin1String(role));
    return label;
}

QFrame* makeCard()
{
    QFrame* card = new QFrame;
    card->setProperty("role", QStringLiteral("card"));
    return card;
}

void showDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showLargeDialog(QDialog* dialog)
{
    QMetaObject::invokeMethod(
        dialog, [dialog] { showDialog(dialog); }, Qt::QueuedConnection);
}

void enableTouchScrolling(QAbstractScrollArea* area)
{
    QScroller::grabGesture(area->viewport(), QScroller::TouchGesture);
    QScroller* scroller = QScroller::scroller(area->viewport());
    QScrollerProperties properties = scroller->scrollerProperties();
    for (const auto policy :
         {QScrollerProperties::HorizontalOvershootPolicy, QScrollerProperties::VerticalOvershootPolicy})
        properties.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
    scroller->setScrollerProperties(properties);
    if (QAbstractItemView* view = qobject_cast<QAbstractItemView*>(area))
        view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel); // A scroller moves the bar by pixels.
}

void setSpacingInEm(Workspace& workspace, QLayout* layout, double margin, double spacing)
{
    const auto space = [=, &workspace] {
        const int edge = qRound(margin * workspace.drawStyle().em());
        layout->setContentsMargins(edge, edge, edge, edge);
        layout->setSpacing(qRound(spacing * workspace.drawStyle().em()));
    };
    QObject::connect(&workspace, &Workspace::drawStyleChanged, layout, space);
    space();
}

} // namespace carom
