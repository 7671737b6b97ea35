#pragma once

#include <QTableWidget>

namespace carom {

class Workspace;

/// A pop-up with the picture and the title of every start, in one column for each group.
class StartGallery : public QTableWidget {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    StartGallery(Workspace& workspace, const QString& current, QWidget* parent);

    /// Shows it under the widget, or wherever in its window there is room.
    void popUpAt(const QWidget& widget);

signals:
    void chosen(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void choose(const QTableWidgetItem* item);

    double m_em;
};

/// In English, as a scenario has it.
QString titleOfStart(const QString& name);

} // namespace carom
