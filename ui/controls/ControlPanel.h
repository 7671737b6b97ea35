#pragma once

#include <QScrollArea>

#include <functional>

class QGridLayout;

namespace carom {

class ParameterRow;
class Workspace;

/// The sliders of the open scene: the main ones, the scene's own buttons, and the rest folded away under More.
class ControlPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ControlPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Builds the controls of the scene that is open now, with its buttons.
    void rebuild(QWidget* buttons, const std::function<void(QGridLayout&)>& addOwnRows);
    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showValues();

    Workspace& m_workspace;
    QList<ParameterRow*> m_rows;
};

} // namespace carom
