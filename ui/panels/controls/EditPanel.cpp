#include "ui/panels/controls/EditPanel.h"

#include "physics/model/text/Translate.h"
#include "ui/panels/controls/BoxSizeFields.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/NumberCellDelegate.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

#include <numeric>

namespace carom {
EditPanel::EditPanel(Workspace& workspace, const QList<QAction*>& undoAndRedo, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_table(workspace)
    , m_view(new QTableView)
    , m_throttle(workspace.throttles(), std::chrono::milliseconds(100))
{
    Simulation& simulation = workspace.simulation();
    QAction* add = makeBodyAction(workspace, this, "add", &BodyWords::add);
    QAction* remove = makeBodyAction(workspace, this, "remove", &BodyWords::remove);
    ButtonBar* bar = new ButtonBar(workspace);
    bar->add(add);
    bar->add(remove);
    for (QAction* action : undoAndRedo)
        bar->add(action, ButtonBar::Caption::Never);
    bar->addStretch();
    bar->addWidget(new BoxSizeFields(workspace));
    ButtonBar* switches = new ButtonBar(workspace);
    addSwitches(*switches);
    switches->addStretch();

    m_view->setObjectName(QStringLiteral("balls"));
    enableTouchScrolling(m_view);
    m_view->setModel(&m_table);
    m_view->setItemDelegate(new NumberCellDelegate(m_view));
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setTabKeyNavigation(false);
    m_view->setWordWrap(false);
    m_view->installEventFilter(this);
    m_view->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed
                            | QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0.1);
    column->addWidget(bar);
    column->addWidget(m_view, 1);
    column->addWidget(switches);

    connect(add, &QAction::triggered, this, [&simulation] { simulation.addBall(); });
    connect(remove, &QAction::triggered, &simulation, &Simulation::removeSelected);
    connect(&simulation, &Simulation::selectionChanged, this, [=, this, &simulation] {
        remove->setEnabled(simulation.selected().has_value());
        showSelection();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &simulation](const QModelIndex& cell) {
                if (cell.isValid())
                    simulation.select(m_table.ballInRow(cell.row()));
            });
    connect(m_view, &QTableView::pressed, this, [&simulation] { simulation.playback().setPlaying(false); });
    connect(&simulation, &Simulation::advanced, &m_throttle, &Throttle::request);
    connect(&simulation, &Simulation::opened, &m_table, &BallTable::refresh);
    connect(&simulation, &Simulation::edited, this, &EditPanel::refresh);
    connect(&workspace, &Workspace::drawStyleChanged, &m_throttle, &Throttle::request);
    connect(&workspace, &Workspace::viewChanged, &m_throttle, &Throttle::request);
    connect(&m_throttle, &Throttle::due, this, &EditPanel::refresh);
    onLanguageChange(this, [this] { m_throttle.request(); });
}

void EditPanel::setSceneTools(QWidget* tools)
{
    delete m_sceneTools;
    m_sceneTools = tools;
    if (tools)
        layout()->addWidget(tools);
}

void EditPanel::addSwitches(ButtonBar& bar)
{
    Simulation& simulation = m_workspace.simulation();
    QCheckBox* snap = new QCheckBox;
    snap->setObjectName(QStringLiteral("snap"));
    snap->setChecked(m_workspace.preferences().snap);
    onLanguageChange(snap, [snap] { snap->setText(tr("Snap to grid")); });
    connect(snap, &QCheckBox::clicked, this, [this](bool on) {
        m_workspace.changePreferences([on](Preferences& preferences) { preferences.snap = on; });
        if (on)
            m_workspace.showOverlay(Overlay::Grid, true);
    });
    bar.addWidget(snap);

    for (const char* key : {"track", "walls"}) {
        QCheckBox* box = new QCheckBox;
        box->setObjectName(QLatin1String(key));
        bar.addWidget(box);
        const auto follow = [this, box, key, &simulation] {
            const ParameterSpec* spec = simulation.parameters().find(key);
            box->setVisible(spec != nullptr);
            box->setEnabled(!m_workspace.view().locked.contains(QLatin1String(key)));
            box->setChecked(spec && simulation.parameters().flag(key));
            box->setText(spec ? translated(spec->label) : QString());
        };
        onLanguageChange(box, follow);
        connect(&simulation, &Simulation::parametersChanged, box, follow);
        connect(&m_workspace, &Workspace::viewChanged, box, follow);
        connect(box, &QCheckBox::clicked, this,
                [key, &simulation](bool on) { simulation.setParameter(key, on ? 1 : 0); });
    }
}

/// The full stop and the digits are shortcuts of the window, but in the table they must start a number.
bool EditPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const QKeyEvent& press = *static_cast<QKeyEvent*>(event);
    const bool isDigit = press.key() >= Qt::Key_0 && press.key() <= Qt::Key_9;
    if ((press.key() != Qt::Key_Period && !isDigit) || press.modifiers().testFlag(Qt::ControlModifier))
        return false;
    event->accept();
    return true;
}

void EditPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void EditPanel::refresh()
{
    if (!isVisible())
        return;
    m_view->verticalHeader()->setDefaultSectionSize(qRound(1.65 * m_workspace.drawStyle().em()));
    m_view->setAccessibleName(bodyPhrase(m_workspace, &BodyWords::table));
    m_table.refresh();
    fitColumns();
    showSelection();
}

/// Each column gets what its longest text needs, and the table scrolls if that is too much. Elided, "−9.91×10⁻⁴" would
/// read as a value ten thousand times larger.
void EditPanel::fitColumns()
{
    const DrawStyle& style = m_workspace.drawStyle();
    const QFontMetricsF metrics(style.boldFont());
    constexpr int cellMargins = 8; // The style's margins on both sides of the text and the grid line, in pixels.
    QList<int> widths;
    for (int column = 0; column < BallTable::ColumnCount; ++column) {
        QStringList texts = m_table.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().split(u'\n');
        // Digits are all equally wide, so only the longest text of the column needs measuring.
        QString longest;
        for (int row = 0; row < m_table.rowCount(); ++row) {
            if (const QString text = m_table.index(row, column).data().toString(); text.size() > longest.size())
                longest = text;
        }
        double width = metrics.horizontalAdvance(longest);
        for (const QString& text : std::as_const(texts))
            width = std::max(width, style.widthOf(text));
        widths.append(qCeil(width) + cellMargins);
    }
    const int spare = std::max(0, m_view->viewport()->width() - std::reduce(widths.begin(), widths.end()));
    for (int column = 0; column < BallTable::ColumnCount; ++column)
        m_view->setColumnWidth(column, widths[column] + spare / BallTable::ColumnCount);
}

void EditPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_throttle.request();
}

void EditPanel::showSelection()
{
    const std::optional<BallKey> ball = m_workspace.simulation().selected();
    const int row = ball ? m_table.rowOf(*ball) : -1;
    if (row >= 0 && row != m_view->currentIndex().row())
        m_view->setCurrentIndex(m_table.index(row, std::max(0, m_view->currentIndex().column())));
}

} // namespace carom
