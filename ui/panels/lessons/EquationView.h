#pragma once

#include <QWidget>

namespace carom {

class Formula;
class Workspace;

/// The formula that explains a reveal, on a tinted ground. It follows the size of its font, and breaks to fit its
/// width.
class EquationView : public QWidget {
    Q_OBJECT

public:
    explicit EquationView(const Workspace& workspace);

    /// `[1]` in the TeX stands for the first of the values, and so on.
    void setEquation(const QString& tex, const QStringList& values);

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int padding() const;
    Formula typeset(int width) const;

    const Workspace& m_workspace;
    QString m_tex;
};

} // namespace carom
