#pragma once

#include "physics/model/scenario/Measurements.h"
#include "ui/render/cards/CardLayout.h"

#include <QScrollArea>

#include <functional>

class QCheckBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace carom {

class DrawingView;
class NumberField;
class Workspace;

/// The card of a fit, as tall as its width makes it.
class FitCardView : public QWidget {
    Q_OBJECT

public:
    explicit FitCardView(const Workspace& workspace);

    void display(const FilledCard& card);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Workspace& m_workspace;
    CardLayout m_layout;
};

/// Shows what the measurements give, and lets the class change the window, shift the points and plot the residuals.
class MeasurementsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit MeasurementsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Puts a panel of measurements and `other` on two tabs, which show only while there are measurements.
    static QWidget* tabbedWith(Workspace& workspace, QWidget* other, const std::function<QString()>& otherTitle);

private:
    NumberField* addField(const char* name, const std::function<void(double)>& take);
    void edit(const std::function<void(Measurements&)>& change);
    void refresh();
    void retranslate();

    Workspace& m_workspace;
    QFormLayout* m_form;
    FitCardView* m_card;
    DrawingView* m_vectors;
    QLabel* m_notes;
    QCheckBox* m_modelCurves;
    QPushButton* m_correct;
    QPushButton* m_report;
    QCheckBox* m_showFilm;
    QCheckBox* m_residuals;
    QPushButton* m_refit;
    QPushButton* m_remove;
    NumberField* m_from = nullptr;
    NumberField* m_to = nullptr;
    NumberField* m_shift = nullptr;
};

} // namespace carom
