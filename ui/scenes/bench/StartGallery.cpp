#include "ui/scenes/bench/StartGallery.h"

#include "physics/model/files/ScenarioReader.h"
#include "physics/model/scenario/Starts.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/OpeningPicture.h"
#include "ui/scenes/bench/BenchPainter.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHeaderView>
#include <QJsonDocument>
#include <QJsonValue>
#include <QKeyEvent>
#include <QPainter>

namespace carom {

namespace {

// In em.
constexpr QSizeF startPicture(6.4, 3.3);
constexpr QSizeF startCell(17, 4.2);

QPixmap pictureOfStart(const QString& name, const DrawStyle& style, double pixelRatio)
{
    const QSizeF size = startPicture * style.em();
    QPixmap picture((size * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(style.theme.paper);
    Scenario scenario = ScenarioReader::read(startFile(name)).scenario;
    scenario.view.showsValues = false;
    scenario.view.overlays = QStringList();
    QPainter painter(&picture);
    paintOpeningPicture(
        painter, QRectF({}, size), DrawStyle::of(style.theme, qRound(0.4 * style.em())), scenario,
        [](const SceneDescription&) -> std::unique_ptr<ScenePainter> { return std::make_unique<BenchPainter>(); });
    return picture;
}

} // namespace

QString titleOfStart(const QString& name)
{
    return QJsonDocument::fromJson(startFile(name))[u"title"].toString();
}

StartGallery::StartGallery(Workspace& workspace, const QString& current, QWidget* parent)
    : QTableWidget(parent)
    , m_em(workspace.drawStyle().em())
{
    setObjectName(QStringLiteral("start-gallery"));
    setAccessibleName(parent->accessibleName());
    setWindowFlag(Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setMouseTracking(true);
    setIconSize((startPicture * m_em).toSize());
    enableTouchScrolling(this);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(qRound(startCell.height() * m_em));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setFont(workspace.drawStyle().boldFont());

    const QList<StartGroup>& groups = startGroups();
    setColumnCount(static_cast<int>(groups.size()));
    for (int column = 0; column < columnCount(); ++column) {
        const QStringList& names = groups[column].names;
        setHorizontalHeaderItem(column, new QTableWidgetItem(translatedData(groups[column].title)));
        setRowCount(std::max(rowCount(), static_cast<int>(names.size())));
        for (int row = 0; row < names.size(); ++row) {
            const QPixmap picture = pictureOfStart(names[row], workspace.drawStyle(), devicePixelRatioF());
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            QTableWidgetItem* item = new QTableWidgetItem(icon, translatedData(titleOfStart(names[row])));
            item->setData(Qt::UserRole, names[row]);
            setItem(row, column, item);
            if (names[row] == current)
                setCurrentItem(item);
        }
    }
    connect(this, &QTableWidget::itemEntered, this, [this](QTableWidgetItem* item) { setCurrentItem(item); });
    connect(this, &QTableWidget::itemClicked, this, &StartGallery::choose);
}

void StartGallery::popUpAt(const QWidget& widget)
{
    const QRectF window(widget.window()->mapToGlobal(QPointF()), widget.window()->size());
    const QSizeF wanted(startCell.width() * m_em * columnCount(),
                        verticalHeader()->length() + horizontalHeader()->sizeHint().height() + 2 * frameWidth());
    const QRectF place(widget.mapToGlobal(QPointF(0, widget.height())), wanted.boundedTo(window.size()));
    setGeometry(clampedTo(place, window).toRect());
    show();
    setFocus();
}

void StartGallery::choose(const QTableWidgetItem* item)
{
    if (!item)
        return;
    const QString name = item->data(Qt::UserRole).toString();
    close();
    emit chosen(name);
}

/// A pop-up gets the presses outside it too, and a scroll area would pass over them without closing.
bool StartGallery::event(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress
        && !rect().contains(static_cast<QMouseEvent*>(event)->position().toPoint()))
        return close();
    return QTableWidget::event(event);
}

void StartGallery::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choose(currentItem());
    else if (event->key() == Qt::Key_Escape)
        close();
    else
        QTableWidget::keyPressEvent(event);
}

} // namespace carom
