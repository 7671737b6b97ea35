#pragma once

#include "ui/scenes/bench/ApparatusEditor.h"
#include "ui/widgets/ActionFactory.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;

namespace carom {

class ButtonBar;
class NumberField;
class Workspace;

/// Under the table of balls: the pens for strings, springs and barriers, and the values of what is selected.
class ApparatusBar : public QWidget {
    Q_OBJECT

public:
    ApparatusBar(Workspace& workspace, ApparatusEditor& editor, QWidget* parent = nullptr);

private:
    /// A value that a ball or a barrier can have of its own: a tick box that gives or takes it, and its field.
    struct OwnValue {
        const char* key = "";
        QCheckBox* box = nullptr;
        NumberField* field = nullptr;
    };

    void addPen(ButtonBar& bar, const QString& name, const TextProvider& text, ApparatusEditor::Pen pen);
    NumberField* makeField(const QString& name);
    /// Puts a caption over the widget, in this column of a row of fields.
    void addCaptioned(QGridLayout& grid, int column, QWidget* widget, const TextProvider& text);
    void addOwnValue(QGridLayout& grid, const char* key, const TextProvider& text);
    QWidget* makeOwnValues();
    QWidget* makeBodyValues();
    QWidget* makeSpringValues();
    void refresh();
    void showOwnValues(const std::optional<Record>& values, bool isBall);
    void showBodyValues(const Record& properties);

    Workspace& m_workspace;
    ApparatusEditor& m_editor;
    std::vector<std::pair<QAction*, ApparatusEditor::Pen>> m_pens;
    QAction* m_remove;
    std::vector<OwnValue> m_ownValues;
    QComboBox* m_inertia = nullptr;
    NumberField* m_spin = nullptr;
    NumberField* m_stringLength = nullptr;
    NumberField* m_springStiffness = nullptr;
    NumberField* m_springLength = nullptr;
    QCheckBox* m_pushesOnly = nullptr;
    QWidget* m_ownRow = nullptr;
    QWidget* m_bodyRow = nullptr;
    QWidget* m_springRow = nullptr;
};

} // namespace carom
