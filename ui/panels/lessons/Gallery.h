#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QDialog>

class QListWidget;

namespace carom {

class DocumentManager;
class Workspace;

/// The built-in lessons, each with its picture. A click or Enter opens one.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(Workspace& workspace, DocumentManager& documents, ScenePainterFactory makePainter, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill(ScenePainterFactory makePainter);
    void fitCards();

    Workspace& m_workspace;
    QListWidget* m_list;
    bool m_hasScrolled = false; ///< By a finger, since the last press.
};

} // namespace carom
