#pragma once

#include <QComboBox>

namespace carom {

class Workspace;

/// The bench's ready-made starts, each with its picture.
class StartList : public QComboBox {
    Q_OBJECT

public:
    explicit StartList(Workspace& workspace, QWidget* parent = nullptr);

    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void translate();
    void showCurrent();

    Workspace& m_workspace;
    QStringList m_titles; ///< In English, as a scenario has them.
};

} // namespace carom
