#include "ui/scenes/billiards/EventList.h"

#include "physics/billiards/BilliardsScene.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QHeaderView>
#include <QLocale>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>

namespace carom {

/// A long game has thousands of events, so a row's text is built only when the view asks for it.
class EventList::Rows : public QAbstractTableModel {
public:
    explicit Rows(EventList& list)
        : QAbstractTableModel(&list)
        , m_list(list)
    {
    }

    const std::vector<EventRow>& all() const { return m_all; }
    void replace(std::vector<EventRow> rows)
    {
        beginResetModel();
        m_all = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_all.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const EventRow& row = m_all[static_cast<std::size_t>(index.row())];
        if (role == Qt::ForegroundRole && (row.kind == billiards::events::transition || index.column() == 0))
            return m_list.m_workspace.drawStyle().theme.quietText;
        if (role == Qt::DisplayRole && index.column() == 0)
            return QLocale()
                .toString(row.time, 'f',
                          row.time < 10    ? 3
                          : row.time < 100 ? 2
                                           : 0)
                .remove(QLocale().groupSeparator());
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? m_list.describe(row) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return section == 0 ? QStringLiteral("t (s)") : EventList::tr("Event");
    }

private:
    EventList& m_list;
    std::vector<EventRow> m_all;
};

EventList::EventList(Workspace& workspace, QWidget* parent)
    : QTreeView(parent)
    , m_workspace(workspace)
    , m_rows(new Rows(*this))
    , m_throttle(workspace.throttles(), std::chrono::milliseconds(200))
{
    setObjectName(QStringLiteral("events"));
    enableTouchScrolling(this);
    setModel(m_rows);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);

    connect(this, &QTreeView::clicked, this, &EventList::goTo);
    connect(&m_throttle, &Throttle::due, this, &EventList::refresh);
    connect(&workspace.simulation(), &Simulation::advanced, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::drawStyleChanged, this, &EventList::fit);

    onLanguageChange(this, [this] {
        setAccessibleName(tr("Events"));
        m_rows->replace(m_rows->all());
        refresh();
    });
    fit();
}

void EventList::fit()
{
    const double em = m_workspace.drawStyle().em();
    setFixedWidth(qRound(13.5 * em));
    setColumnWidth(0, qRound(3.2 * em));
}

QString EventList::describe(const EventRow& row) const
{
    const Engine& engine = m_workspace.simulation().run().engine();
    const QString ball = shownBallName(engine.idOf(row.balls[0]));
    if (row.events > 1)
        return tr("%1 small impacts").arg(row.events);
    if (row.kind == EventKind::Ball)
        return tr("%1 meets %2").arg(ball, shownBallName(engine.idOf(row.balls[1])));
    if (row.kind == billiards::events::cushion)
        return tr("%1 hits a cushion").arg(ball);
    if (row.kind == billiards::events::jaw)
        return tr("%1 hits a jaw").arg(ball);
    if (row.kind == billiards::events::pocket)
        return tr("%1 is pocketed").arg(ball);
    if (row.kind == billiards::events::landing)
        return tr("%1 lands").arg(ball);
    if (row.kind == billiards::events::strike)
        return tr("%1 is struck").arg(ball);
    switch (row.motion) {
    case Motion::Sliding:
        return tr("%1 slides").arg(ball);
    case Motion::Rolling:
        return tr("%1 rolls").arg(ball);
    case Motion::Spinning:
        return tr("%1 only spins").arg(ball);
    case Motion::OffTable:
        return tr("%1 leaves the table").arg(ball);
    default:
        return tr("%1 stops").arg(ball);
    }
}

void EventList::refresh()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const Simulation& simulation = m_workspace.simulation();
    if (std::vector<EventRow> rows = foldEvents(simulation.run().events()); rows != m_rows->all())
        m_rows->replace(std::move(rows));
    if (simulation.playback().isSeeking())
        return;
    const std::uint64_t passed =
        simulation.playback().frozen() ? simulation.playback().frozen()->number : simulation.run().progress().events;
    const auto next = std::ranges::upper_bound(m_rows->all(), passed, {}, &EventRow::number);
    setCurrentIndex(m_rows->index(static_cast<int>(next - m_rows->all().begin()) - 1, 0));
    scrollTo(currentIndex());
}

void EventList::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!m_rows->all().empty())
        return;
    const int margin = qRound(0.6 * m_workspace.drawStyle().em());
    QPainter painter(viewport());
    painter.setPen(m_workspace.drawStyle().theme.quietText);
    painter.drawText(viewport()->rect().adjusted(margin, margin, -margin, 0), Qt::TextWordWrap,
                     tr("The events of a shot appear here. Choose one to go to its instant."));
}

void EventList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    // With no previous row, Qt made this one current because the list got the focus; the user did not choose it.
    if (!m_isFollowing && previous.isValid())
        goTo(current);
}

void EventList::goTo(const QModelIndex& index)
{
    if (index.isValid())
        m_workspace.simulation().playback().goToEvent(m_rows->all()[static_cast<std::size_t>(index.row())].number);
}

} // namespace carom
