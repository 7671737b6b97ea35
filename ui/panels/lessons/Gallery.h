#pragma once

#include "ui/render/scene/ScenePainter.h"

#include <QDialog>

class QListWidget;

namespace carom {

class DocumentManager;
class LessonCards;
class Workspace;

/// The teacher's own lessons, then the built-in ones by topic in teaching order. A click or Enter opens one.
class Gallery : public QDialog {
    Q_OBJECT

public:
    /// `openForm` is called when the teacher wants the form, for the experiment or the lesson that is open then.
    Gallery(Workspace& workspace, DocumentManager& documents, ScenePainterFactory makePainter,
            std::function<void()> openForm, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeButtons(DocumentManager& documents);
    void fill();
    void addTopic(const QString& topic);
    void addLesson(const QString& source, const Scenario& scenario, bool isOwn);
    QImage pictureOf(const QString& source, const Lesson& lesson, bool isOwn) const;

    void changeChosen(DocumentManager& documents);
    void forgetChosen();
    QString chosenSource() const;
    void fitCards();

    std::function<void()> m_openForm;
    Workspace& m_workspace;
    ScenePainterFactory m_makePainter;
    QListWidget* m_list;
    LessonCards* m_cards;
    bool m_hasScrolled = false; ///< By a finger, since the last press.
};

} // namespace carom
