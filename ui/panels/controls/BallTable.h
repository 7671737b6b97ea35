#pragma once

#include "physics/core/Ball.h"

#include <QAbstractTableModel>

namespace carom {

class Workspace;

/// The balls as a table, with their totals in the last row. Typing in a cell edits the ball.
class BallTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Mass, Radius, X, Y, VelocityX, VelocityY, MomentumX, MomentumY, Energy, ColumnCount };

    explicit BallTable(Workspace& workspace, QObject* parent = nullptr);

    /// Reads the balls from the simulation again.
    void refresh();
    std::optional<BallKey> ballInRow(int row) const;
    int rowOf(BallKey ball) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    static QString titleOf(int column);
    static double valueOf(const BallState& ball, int column);

    Workspace& m_workspace;
    std::vector<BallState> m_balls;
    std::array<double, ColumnCount> m_totals = {};
    std::array<int, ColumnCount> m_guardFigures = {}; ///< With which a column adds up to its total as printed.
};

} // namespace carom
