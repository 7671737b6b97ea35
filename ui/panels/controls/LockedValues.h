#pragma once

#include <QLabel>

namespace carom {

class Workspace;

/// The values of the parameters that a lesson has locked, as one line of text. Hidden while there are none.
class LockedValues : public QLabel {
    Q_OBJECT

public:
    enum class Scope { All, Numbers };

    LockedValues(Workspace& workspace, Scope scope, QWidget* parent);

private:
    void refresh();

    Workspace& m_workspace;
    Scope m_scope;
};

} // namespace carom
