#pragma once

#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;
class QPushButton;

namespace carom {

class TipOffsetPicker;
class CueController;
class Workspace;

/// The column beside the table: where the tip lands, the Strike button, and the table and its rack.
class CuePanel : public QWidget {
    Q_OBJECT

public:
    CuePanel(Workspace& workspace, std::shared_ptr<CueController> cue, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QComboBox* makeList(const char* key);
    void refresh();

    Workspace& m_workspace;
    std::shared_ptr<CueController> m_cue;
    TipOffsetPicker* m_tipPicker;
    QLabel* m_offset;
    QLabel* m_miscue;
    QPushButton* m_strike;
    QPushButton* m_rack;
};

} // namespace carom
