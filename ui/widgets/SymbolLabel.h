#pragma once

#include "ui/render/math/Formula.h"

#include <QWidget>

namespace carom {

class Workspace;

/// A control's name, followed by its symbol as the formulas set it. Too long a name goes on to a second line.
class SymbolLabel : public QWidget {
    Q_OBJECT

public:
    explicit SymbolLabel(Workspace& workspace, QWidget* parent = nullptr);

    void setText(const QString& name, const QString& tex);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void typeset();
    double symbolWidth() const;

    Workspace& m_workspace;
    QString m_name;
    QString m_tex;
    QStringList m_lines;
    Formula m_symbol;
};

} // namespace carom
