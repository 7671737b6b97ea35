#pragma once

#include <QComboBox>

namespace carom {

class Workspace;

/// The bench's ready-made starts. It opens a `StartGallery` in place of a list.
class StartList : public QComboBox {
    Q_OBJECT

public:
    explicit StartList(Workspace& workspace, QWidget* parent = nullptr);

    void showPopup() override;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    void open(const QString& name);
    void translate();
    void showCurrent();

    Workspace& m_workspace;
    QStringList m_titles; ///< In English, as a scenario has them.
};

} // namespace carom
