#pragma once

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QTest>

#include <deque>
#include <functional>

namespace carom::test {

/// Answers the dialogs that a test expects, in order. The test fails if an expected dialog never comes, or if a
/// message box or a file dialog comes that nobody expected; that one is dismissed.
class DialogAnswerer : public QObject {
public:
    DialogAnswerer() { qApp->installEventFilter(this); }
    ~DialogAnswerer() override { verifyAllCame(); }

    template <typename Dialog>
    void expect(const std::function<void(Dialog&)>& answer)
    {
        m_expected.push_back(
            {&Dialog::staticMetaObject, [answer](QDialog& dialog) { answer(static_cast<Dialog&>(dialog)); }});
    }

    /// From now on, this answers the message boxes and file dialogs that are not expected.
    void answerOthersWith(std::function<void(QDialog&)> answer) { m_otherwise = std::move(answer); }

    /// Answers the dialogs that have come, and those that follow from the answers. The event loop does this too.
    void answerShown()
    {
        while (!m_shown.isEmpty())
            answer(m_shown.takeFirst());
    }

    void verifyAllCame() { QVERIFY2(std::exchange(m_expected, {}).empty(), "An expected dialog did not come."); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Show && !event->spontaneous()) {
            if (QDialog* dialog = qobject_cast<QDialog*>(watched)) {
                m_shown.emplace_back(dialog);
                QMetaObject::invokeMethod(this, &DialogAnswerer::answerShown, Qt::QueuedConnection);
            }
        }
        return false;
    }

private:
    struct Expectation {
        const QMetaObject* type = nullptr;
        std::function<void(QDialog&)> answer;
    };

    void answer(QDialog* dialog)
    {
        if (!dialog || !dialog->isVisible())
            return;
        if (!m_expected.empty() && m_expected.front().type->cast(dialog)) {
            const Expectation expected = m_expected.front();
            m_expected.pop_front();
            expected.answer(*dialog);
        } else if (qobject_cast<QMessageBox*>(dialog) || qobject_cast<QFileDialog*>(dialog)) {
            m_otherwise(*dialog);
        }
    }

    QList<QPointer<QDialog>> m_shown;
    std::deque<Expectation> m_expected;
    std::function<void(QDialog&)> m_otherwise = [](QDialog& dialog) {
        const QString text = dialog.property("text").toString();
        dialog.reject();
        QFAIL(qPrintable("Nobody expected this dialog: " + dialog.windowTitle() + ": " + text));
    };
};

} // namespace carom::test
