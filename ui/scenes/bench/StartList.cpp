#include "ui/scenes/bench/StartList.h"

#include "physics/model/files/ScenarioReader.h"
#include "physics/model/scenario/Starts.h"
#include "physics/model/text/Translate.h"
#include "ui/render/export/OpeningPicture.h"
#include "ui/scenes/bench/BenchPainter.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAbstractItemView>
#include <QJsonDocument>
#include <QJsonValue>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace carom {

namespace {

constexpr QSizeF startPicture(7, 3.3); ///< In em.

/// The pictures are kept apart from the items' icons, which the closed list would show too.
constexpr int startPictureRole = Qt::UserRole + 1;

class PictureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const QPixmap picture = index.data(startPictureRole).value<QPixmap>();
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = picture;
        option->icon.addPixmap(picture, QIcon::Selected);
        option->decorationSize = picture.deviceIndependentSize().toSize() + QSize(0, 4);
    }
};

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

StartList::StartList(Workspace& workspace, QWidget* parent)
    : QComboBox(parent)
    , m_workspace(workspace)
{
    setObjectName(QStringLiteral("starts"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setItemDelegate(new PictureDelegate(this));
    enableTouchScrolling(view());
    for (const QString& name : startNames()) {
        m_titles.append(QJsonDocument::fromJson(startFile(name))[u"title"].toString());
        addItem(QString(), name);
    }
    setMaxVisibleItems(count());
    connect(this, &QComboBox::activated, this, [this](int index) {
        m_workspace.requestStart(itemData(index).toString());
        showCurrent(); // The user may yet choose to keep what is open.
    });
    connect(&workspace.simulation(), &Simulation::opened, this, &StartList::showCurrent);
    onLanguageChange(this, [this] { translate(); });
    showCurrent();
    // A lesson that is made of this experiment is no longer one of the starts, so the list waits until it is left.
    connect(&workspace, &Workspace::viewChanged, this, [this, &workspace] {
        if (parentWidget())
            setHidden(workspace.simulation().scenario().lesson != nullptr && !workspace.view().hasLeftLesson);
    });
}

void StartList::translate()
{
    setAccessibleName(tr("Experiment"));
    setPlaceholderText(tr("Choose an experiment"));
    for (int index = 0; index < count(); ++index)
        setItemText(index, translatedData(m_titles[index]));
}

void StartList::showCurrent()
{
    setCurrentIndex(static_cast<int>(m_titles.indexOf(m_workspace.simulation().title())));
}

void StartList::showPopup()
{
    for (int index = 0; index < count(); ++index)
        setItemData(index, pictureOfStart(itemData(index).toString(), m_workspace.drawStyle(), devicePixelRatioF()),
                    startPictureRole);
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

/// Scrolling the panel must not open whatever passes under the pointer.
void StartList::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace carom
