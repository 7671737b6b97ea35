#include "ui/panels/controls/BallTable.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/BallName.h"
#include "physics/model/text/GuardFigures.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"

#include <algorithm>

namespace carom {
namespace {

/// The table lists only the first balls, because a view with 50,000 rows is slow to reset. Totals count them all.
constexpr std::size_t maxTableRows = 2000;
/// Nobody adds up a longer column by hand, so it keeps three figures.
constexpr std::size_t maxRowsToAddUp = 20;

Range allowedIn(int column)
{
    if (column == BallTable::Mass)
        return {limits::lightestBall, limits::heaviestBall};
    if (column == BallTable::Radius)
        return {limits::smallestRadius, limits::largestBox};
    return column <= BallTable::Y ? Range{-limits::distance, limits::distance} : Range{-limits::speed, limits::speed};
}

} // namespace

BallTable::BallTable(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent)
    , m_workspace(workspace)
{
}

double BallTable::valueOf(const BallState& ball, int column)
{
    switch (static_cast<Column>(column)) {
    case Mass:
        return ball.mass;
    case Radius:
        return ball.radius;
    case X:
        return ball.position.x;
    case Y:
        return ball.position.y;
    case VelocityX:
        return ball.velocity.x;
    case VelocityY:
        return ball.velocity.y;
    case MomentumX:
        return ball.momentum().x;
    case MomentumY:
        return ball.momentum().y;
    case Energy:
        return ball.kineticEnergy();
    case ColumnCount:
        break;
    }
    Q_UNREACHABLE();
}

QString BallTable::titleOf(int column)
{
    switch (static_cast<Column>(column)) {
    case Mass:
        return tr("Mass") + "\nkg";
    case Radius:
        return tr("Radius") + "\nm";
    case X:
        return "x\nm";
    case Y:
        return "y\nm";
    case VelocityX:
        return "vx\nm/s";
    case VelocityY:
        return "vy\nm/s";
    case MomentumX:
        return "px\nkg·m/s";
    case MomentumY:
        return "py\nkg·m/s";
    case Energy:
        return tr("Energy") + "\nJ";
    case ColumnCount:
        break;
    }
    Q_UNREACHABLE();
}

void BallTable::refresh()
{
    std::vector<BallState> balls = m_workspace.simulation().balls();
    const FrameReadout readout = m_workspace.renderContext().readout();
    for (BallState& ball : balls)
        ball = readout.ball(ball);
    const std::size_t rows = std::min(balls.size(), maxTableRows);
    const bool isReshaped = rows != m_balls.size();
    if (isReshaped)
        beginResetModel();
    m_balls.assign(balls.begin(), balls.begin() + static_cast<std::ptrdiff_t>(rows));
    const double accuracy = accuracyOf(m_workspace.simulation().parameters());
    for (const Column column : {Mass, MomentumX, MomentumY, Energy}) {
        double sum = 0;
        double sizes = 0;
        for (const BallState& ball : balls) {
            sum += valueOf(ball, column);
            sizes += std::abs(valueOf(ball, column));
        }
        const double total = std::abs(sum) <= accuracy * sizes ? 0 : sum;
        const Working printedSum = [&](int guard) {
            double printed = 0;
            for (const BallState& ball : balls)
                printed += roundToFigures(valueOf(ball, column), 3 + guard);
            return withoutResidue(printed, sizes);
        };
        const auto addsUp = [&](int guard) { return holdsAsPrinted(printedSum, total, 3, guard); };
        m_totals[column] = total;
        m_guardFigures[column] =
            balls.size() <= maxRowsToAddUp ? fewestGuardFigures(addsUp).value_or(maxGuardFigures) : 0;
    }
    if (isReshaped) {
        endResetModel();
        return;
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

std::optional<BallKey> BallTable::ballInRow(int row) const
{
    return row >= 0 && row < std::ssize(m_balls) ? std::optional(m_balls[static_cast<std::size_t>(row)].key)
                                                 : std::nullopt;
}

int BallTable::rowOf(BallKey ball) const
{
    const auto found = std::ranges::find(m_balls, ball, &BallState::key);
    return found == m_balls.end() ? -1 : static_cast<int>(found - m_balls.begin());
}

int BallTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_balls.size()) + 1;
}

int BallTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BallTable::data(const QModelIndex& index, int role) const
{
    const bool isTotal = !ballInRow(index.row());
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::BackgroundRole && !flags(index).testFlag(Qt::ItemIsEditable))
        return m_workspace.drawStyle().theme.window;
    if (role == Qt::FontRole && isTotal)
        return m_workspace.drawStyle().boldFont();
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (isTotal) {
        const bool hasTotal = index.column() == Mass || index.column() >= MomentumX;
        return hasTotal ? formatValue(m_totals[static_cast<std::size_t>(index.column())]) : QString();
    }
    const double value = valueOf(m_balls[static_cast<std::size_t>(index.row())], index.column());
    const int guard = m_guardFigures[static_cast<std::size_t>(index.column())];
    return role == Qt::EditRole ? formatPlain(value) : formatValue(value, figuresWithGuard(value, 3, guard));
}

QVariant BallTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        if (role != Qt::DisplayRole)
            return {};
        const std::optional<BallKey> ball = ballInRow(section);
        const DrawStyle& style = m_workspace.drawStyle();
        return ball ? style.elided(shownBallName(m_workspace.simulation().run().engine().idOf(*ball)), 5 * style.em())
                    : tr("Total");
    }
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? titleOf(section) : QVariant();
}

Qt::ItemFlags BallTable::flags(const QModelIndex& index) const
{
    const int first = m_workspace.simulation().scene().hasFixedMasses ? X : Mass;
    const bool isEditable = ballInRow(index.row()) && index.column() >= first && index.column() <= VelocityY
                            && (index.column() < X || !m_workspace.view().frame.isCentreOfMass || m_balls.size() > 1);
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool BallTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    Simulation& simulation = m_workspace.simulation();
    if (role != Qt::EditRole || !ballInRow(index.row()) || value == data(index, Qt::EditRole))
        return false;
    const int column = index.column();
    const std::optional<double> number = parseNumber(resolveSeparators(value.toString()));
    if (!number || !allowedIn(column).contains(*number)) {
        m_workspace.notify(number ? translated(outOfRange(*number, allowedIn(column))) : notANumber(value.toString()));
        return false;
    }

    const BallState ball = m_balls[static_cast<std::size_t>(index.row())];
    // The centre of mass follows the ball by the ball's share of the mass, so the ball must move by that much more.
    const double gain = m_workspace.view().frame.isCentreOfMass ? 1 / (1 - ball.mass / m_totals[Mass]) : 1;
    const auto either = [&](Column wanted) {
        const double old = valueOf(ball, wanted);
        return column != wanted ? old : gain == 1 ? *number : old + gain * (*number - old);
    };
    const FrameTransform frame = m_workspace.renderContext().readout().transform();
    BallSpec changes = {simulation.run().engine().idOf(ball.key)};
    if (column == Mass)
        changes.mass = number;
    else if (column == Radius)
        changes.radius = number;
    else if (column <= Y)
        changes.position = frame.enginePoint({either(X), either(Y)});
    else
        changes.velocity = frame.engineVelocity({either(VelocityX), either(VelocityY)});
    if (const MetresPerSecond speed = length(changes.velocity.value_or(Vec2())); speed > limits::speed) {
        m_workspace.notify(translated(outOfRange(speed, {0, limits::speed})));
        return false;
    }
    const bool isDone = simulation.apply(EditBall{changes});
    refresh();
    return isDone;
}

} // namespace carom
