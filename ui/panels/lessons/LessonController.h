#pragma once

#include "physics/model/lessons/Lesson.h"
#include "physics/model/run/BackgroundTask.h"

#include <QRectF>

namespace carom {

class DocumentManager;
class Workspace;

/// Takes the window through the open scenario's lesson. It measures the values that the steps reveal.
class LessonController : public QObject {
    Q_OBJECT

public:
    LessonController(Workspace& workspace, DocumentManager& documents, QObject* parent);

    /// Null unless a lesson is being taught.
    const Lesson* lesson() const { return m_lesson.get(); }
    std::size_t place() const { return m_lesson->place.value_or(0); }
    /// Whether the user has changed the experiment since this step set it up.
    bool isChanged() const { return m_isChanged; }
    /// Whether there is a next step, or after the last a next lesson.
    bool hasNext() const { return m_lesson && !(m_lesson->isOver() && m_following.isEmpty()); }
    /// In Present, a reveal has two pages: the answer with its values, and then the explanation with its formula.
    bool isExplaining() const { return m_isExplaining && hasExplanationPage(); }
    bool isBeforeExplanation() const { return !m_isExplaining && hasExplanationPage(); }
    bool isMeasuring() const { return m_lesson && (m_results.empty() || m_isFindingRegion); }
    /// Whether measuring ended in an error, which leaves every result without a value.
    bool hasFailed() const { return m_hasFailed; }
    /// Empty while they are being measured.
    const LessonResults& results() const { return m_results; }
    /// A number, or the place of a choice.
    std::optional<double> prediction(std::size_t step) const;

    void predict(std::size_t step, double value);
    void next();
    void back();
    /// Leaves the experiment as it stands, with all its controls free.
    void close();

    /// Follows the open scenario after its lesson has been put into the form, or taken out of it to be tried.
    void reload();

signals:
    /// A lesson has begun or gone.
    void lessonChanged();
    void changed();

private:
    bool hasExplanationPage() const;
    void setExplaining(bool isExplaining);
    void begin();
    void resume();
    void end();
    void startMeasuring();
    void takeResults(LessonResults results);
    void takeFailure(const QString& message);
    void goTo(std::size_t index, bool plays);
    void publishResults();
    void takeRegion(std::optional<QRectF> region);
    void publishRegion();
    void showView(const Scenario& scenario);
    void followEdits();
    void followPlay();
    void setSpeed(double speed);

    Workspace& m_workspace;
    DocumentManager& m_documents;
    std::shared_ptr<const Lesson> m_lesson;
    bool m_isChanged = false;
    bool m_isExplaining = false;
    bool m_hasSetSpeed = false;
    QString m_following;

    LessonResults m_results;
    bool m_hasFailed = false;
    BackgroundTask<LessonResults> m_job;

    std::optional<QRectF> m_region;
    bool m_isFindingRegion = false;
    BackgroundTask<std::optional<QRectF>> m_regionJob;
};

} // namespace carom
