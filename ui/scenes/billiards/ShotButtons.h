#pragma once

#include "ui/widgets/ButtonBar.h"

#include <memory>

namespace carom {

class CueController;

/// Compare models, and the switch for the preview.
class ShotButtons : public ButtonBar {
    Q_OBJECT

public:
    ShotButtons(Workspace& workspace, std::shared_ptr<CueController> cue, QWidget* parent = nullptr);

private:
    void addCompareMenu();
    void addPreviewSwitch();
    void compare(std::string_view parameter);
    void restoreCurves();

    Workspace& m_workspace;
    std::shared_ptr<CueController> m_cue;
    bool m_showsTotalKinetic = false; ///< A comparison shows kinetic energy in place of its two parts.
};

} // namespace carom
