#pragma once

#include "physics/model/lessons/Lesson.h"
#include "physics/model/run/BackgroundTask.h"
#include "ui/panels/lessons/LessonForm.h"

namespace carom {

/// The fields of one value that a step reveals: what is measured, of which ball and when. Beside them stands the value
/// that the class will see.
class MeasurementForm : public LessonForm {
    Q_OBJECT

public:
    MeasurementForm(Workspace& workspace, LessonEditor& editor, std::size_t step, std::size_t index);

private:
    /// Null once the draft no longer has it.
    const RunReading* measurement() const;
    /// Mends whatever else the edit has made invalid, and has the form built anew.
    void changeMeasurement(const std::function<void(RunReading&)>& edit);
    QString objectNameOf(const char* field) const;
    QWidget* makeQuantity();
    QWidget* makeBall(const char* field, std::string RunReading::*ball);
    QWidget* makeMoment();
    QWidget* makeMomentNumber();
    QWidget* makeRatio();
    void startMeasuring();
    void showValue(std::optional<double> value);

    std::size_t m_step;
    std::size_t m_index;
    QStringList m_ballIds;
    QLabel* m_value;
    BackgroundTask<std::optional<double>> m_job;
};

} // namespace carom
