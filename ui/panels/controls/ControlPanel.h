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
    /// Whether the less common parameters are shown too.
    bool isUnfolded() const { return m_isUnfolded; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showValues();
    void showRows();
    void checkBallSizes();
    void checkBounceRule();

    Workspace& m_workspace;
    QList<ParameterRow*> m_rows;
    QList<ParameterRow*> m_foldedRows; ///< Those under More.
    bool m_isUnfolded = false;
    bool m_allHaveOwnRadius = false; ///< The rows that set the default size then do nothing, and are hidden.
    std::size_t m_checkedBallCount = 0;
    bool m_usesBounceRule = false;
};

} // namespace carom
