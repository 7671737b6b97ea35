#pragma once

#include <QDialog>

class QListWidget;

namespace carom {

class Document;
class Workspace;

/// The built-in lessons, each with its picture. A click or Enter opens one.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(Workspace& workspace, Document& document, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void fitCards();

    Workspace& m_workspace;
    QListWidget* m_list;
};

} // namespace carom
