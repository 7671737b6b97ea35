#pragma once

#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/scenario/Measurements.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace carom {

class Workspace;

/// What the user may add to a film: the experiment, the scale, the true rate and the masses. None of it is needed for
/// e.
class FilmForm : public QWidget {
    Q_OBJECT

public:
    FilmForm(Workspace& workspace, const FilmRecord& record, const std::optional<FitRequest>& request);

    /// Null if it is to be guessed.
    const LabExperiment* experiment() const;
    /// None until both are given.
    std::vector<Kilograms> masses() const;
    /// Sets the record's rate, and its scale if it has a line.
    void applyTo(FilmRecord& record) const;
    /// What is wrong with a field, if anything.
    QString objection() const;

    void showMasses(bool areShown);
    /// Asks for the length of the line that has just been drawn.
    void askForLength();

signals:
    void experimentChosen();
    void numbersChanged();
    void lineWanted(bool isWanted);

private:
    struct Field {
        QLineEdit* edit = nullptr;
        Range allowed;

        std::optional<double> value() const;
    };

    Field addField(const char* name, const QString& label, std::optional<double> value, Range allowed);

    QFormLayout* m_form;
    QComboBox* m_experiments;
    QPushButton* m_drawLine;
    Field m_length;
    Field m_rate;
    std::array<Field, 2> m_masses;
};

} // namespace carom
