#pragma once

#include "physics/core/Vector.h"

#include <QWidget>

namespace carom {

class NumberField;
class Workspace;

/// The width and the height of the box, named "box-width" and "box-height". A change starts the run again.
class BoxSizeFields : public QWidget {
    Q_OBJECT

public:
    explicit BoxSizeFields(Workspace& workspace, QWidget* parent = nullptr);

private:
    NumberField* addField(const char* name, double Vec2::*side);
    void resizeBox(Vec2 box);
    void refresh();

    Workspace& m_workspace;
    NumberField* m_width = nullptr;
    NumberField* m_height = nullptr;
};

} // namespace carom
