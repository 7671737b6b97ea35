#pragma once

#include "ui/scenes/bench/ApparatusEditor.h"
#include "ui/widgets/ActionFactory.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace carom {

class NumberField;
class Workspace;

/// Under the table of balls: the pens for strings and barriers, and the own e, stiffness and string of what is
/// selected.
class ApparatusBar : public QWidget {
    Q_OBJECT

public:
    ApparatusBar(Workspace& workspace, ApparatusEditor& editor, QWidget* parent = nullptr);

private:
    /// One of a bumper's own values: a tick box that gives or takes it, and its field.
    struct OwnValue {
        const char* key = "";
        std::optional<double> OwnBumper::*value = nullptr;
        QCheckBox* box = nullptr;
        NumberField* field = nullptr;
    };

    QAction* makePen(const QString& name, const TextProvider& text, ApparatusEditor::Pen pen);
    void addOwnValue(OwnValue& own, QGridLayout& grid, const TextProvider& text);
    void setOwnValue(const OwnValue& own, std::optional<double> value);
    void refresh();

    Workspace& m_workspace;
    ApparatusEditor& m_editor;
    QAction* m_stringPen;
    QAction* m_barrierPen;
    QAction* m_remove;
    OwnValue m_restitution = {"restitution", &OwnBumper::restitution};
    OwnValue m_stiffness = {"stiffness", &OwnBumper::stiffness};
    QLabel* m_lengthLabel;
    NumberField* m_length;
    QWidget* m_values;
};

} // namespace carom
