#pragma once

#include "physics/core/Parameters.h"
#include "physics/model/scenario/Variable.h"

#include <QObject>

#include <memory>

class QGridLayout;

namespace carom {

class ParameterRow;
class Workspace;

/// A row of the controls for a property of one ball at the start. It is named as the variable is: "slider-A.mass".
class BallSlider : public QObject {
    Q_OBJECT

public:
    /// Adds the next row to a grid of four columns, whose widget becomes its parent.
    BallSlider(Workspace& workspace, Variable variable, QGridLayout& grid);
    ~BallSlider() override;

private:
    std::optional<double> value() const;
    void refresh();

    Workspace& m_workspace;
    const SceneDescription* m_scene;
    Variable m_variable;
    std::string m_key;
    std::string m_symbol;
    ParameterSpec m_spec;
    std::unique_ptr<ParameterRow> m_row;
};

} // namespace carom
