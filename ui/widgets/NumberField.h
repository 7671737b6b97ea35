#pragma once

#include <QLineEdit>

namespace carom {

/// A field for one number. It takes either decimal mark, reads "2,000" as the window's language does, and never
/// changes under a user who is typing.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    void display(const QString& text);

signals:
    void entered(double value);
    void refused(const QString& message);
    /// Enter was pressed, so the keyboard can go elsewhere.
    void finished();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showValue();
    void commit();

    QString m_shown;
};

/// The message for a text that `parseNumber` does not take.
QString notANumber(const QString& text);

} // namespace carom
