#pragma once

#include "physics/model/series/CurveKey.h"
#include "ui/widgets/ActionFactory.h"
#include "ui/widgets/TickMenu.h"

namespace carom {

class Workspace;

/// The curves of the whole, of one ball or of each ball, to tick. Its actions are named "curve-QUANTITY" and
/// "curve-QUANTITY:ID".
class CurvesMenu : public TickMenu {
    Q_OBJECT

public:
    /// `ball` is as in a `CurveKey`.
    CurvesMenu(Workspace& workspace, std::string ball, QWidget* parent);

    void setBall(const std::string& id, BallKey key);
    /// A line that only names those under it. It is still to be added to the menu.
    QAction* makeHeading(const TextProvider& text);

private:
    void follow();
    void showCurve(const CurveKey& curve, bool isShown);

    Workspace& m_workspace;
    std::string m_ball;
    std::optional<BallKey> m_ballKey;
    std::vector<std::pair<QAction*, Quantity>> m_lines;
    std::vector<std::pair<QAction*, Dimension>> m_headings;
};

} // namespace carom
