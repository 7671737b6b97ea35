#pragma once

#include "ui/panels/controls/SliderScale.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QSlider;

namespace carom {

class NumberField;
class SymbolLabel;
class Workspace;

/// The controls of one parameter, built from its declaration: a slider with a field, a tick box or a list.
/// They are named "slider-KEY", "field-KEY", "flag-KEY" and "choice-KEY".
class ParameterRow : public QObject {
    Q_OBJECT

public:
    /// Adds the controls as the next row of a grid of four columns. The declaration must outlive the row.
    /// `owner` names the ball whose property it is, for screen readers.
    ParameterRow(Workspace& workspace, const ParameterSpec& spec, QGridLayout& grid, QString owner = {});

    /// Under a list, adds a row with the sentence on what is chosen.
    void explainChoice(QGridLayout& grid);

    QString key() const;
    void showValue(double value);
    /// Whether the value is within the slider's range.
    bool reaches(double value) const;
    /// In place of the declaration's.
    void setSliderRange(Range range);
    void setShown(bool shown);

signals:
    void valueChosen(const QString& key, double value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSlider(QGridLayout& grid, int row);
    void choose(double value);
    void refresh();
    void translate();
    /// What a value in SI units is multiplied by to be shown.
    double shownPerUnit() const;

    Workspace& m_workspace;
    const ParameterSpec& m_spec;
    QString m_owner;
    SliderScale m_scale;
    double m_value = 0;
    QList<QWidget*> m_widgets;
    SymbolLabel* m_label = nullptr;
    QSlider* m_slider = nullptr;
    NumberField* m_field = nullptr;
    QLabel* m_unit = nullptr;
    QLabel* m_sentence = nullptr;
    QCheckBox* m_flag = nullptr;
    QComboBox* m_list = nullptr;
};

} // namespace carom
