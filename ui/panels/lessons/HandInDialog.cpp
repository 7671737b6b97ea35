#include "ui/panels/lessons/HandInDialog.h"

#include "ui/panels/lessons/ReasonField.h"
#include "ui/render/export/HandInSheet.h"
#include "ui/state/FileDialogs.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/TextArea.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace carom {

HandInDialog::HandInDialog(Workspace& workspace, ScenePainterFactory makePainter, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_makePainter(makePainter)
{
    setWindowTitle(tr("Hand in"));
    QLineEdit* name = new QLineEdit(workspace.simulation().scenario().lesson->student);
    name->setObjectName(QStringLiteral("student"));
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* saveButton = buttons->addButton(tr("Save as PDF…"), QDialogButtonBox::AcceptRole);
    saveButton->setObjectName(QStringLiteral("hand-in-save"));
    saveButton->setEnabled(!name->text().isEmpty());
    QLabel* note = makeLabel("quiet");
    note->setText(tr("The PDF holds your name, your first answers, your reasons and the chart."));
    note->setWordWrap(true);

    QFormLayout* form = new QFormLayout;
    form->addRow(tr("Your name"), name);
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0.8, 0.6);
    column->addLayout(form);
    column->addWidget(makeReasons(), 1);
    column->addWidget(note);
    column->addWidget(buttons);

    connect(name, &QLineEdit::textEdited, this, [this, saveButton](const QString& typed) {
        Simulation& simulation = m_workspace.simulation();
        Lesson lesson = *simulation.scenario().lesson;
        lesson.student = typed.simplified();
        saveButton->setEnabled(!lesson.student.isEmpty());
        simulation.setLesson(std::move(lesson), QStringLiteral("student"));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &HandInDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize((QSizeF(40, 27) * workspace.drawStyle().em()).toSize().boundedTo(parent->window()->size()));
    name->setFocus();
}

QWidget* HandInDialog::makeReasons()
{
    const std::shared_ptr<const Lesson> lesson = m_workspace.simulation().scenario().lesson;
    QWidget* page = new QWidget;
    QVBoxLayout* column = new QVBoxLayout(page);
    setSpacingInEm(m_workspace, column, 0, 0.3);
    int number = 0;
    for (const std::size_t question : lesson->questions()) {
        if (question > lesson->reached)
            break;
        const LessonStep& step = lesson->steps[question];
        QLabel* asked = makeLabel("strong");
        asked->setText(QStringLiteral("%1  %2").arg(++number).arg(lesson->words(step.question)));
        asked->setWordWrap(true);
        TextArea* reason = new TextArea(step.notes.reason);
        reason->setObjectName(QStringLiteral("reason-%1").arg(number));
        reason->setPlaceholderText(step.isMarked() ? ReasonField::tr("Your working") : ReasonField::tr("Your reason"));
        reason->setAccessibleName(asked->text());
        reason->setTabChangesFocus(true);
        reason->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        reason->setMinimumHeight(qRound(4 * m_workspace.drawStyle().em()));
        connect(reason, &QPlainTextEdit::textChanged, this,
                [=, this] { writeReason(m_workspace, question, reason->toPlainText()); });
        column->addWidget(asked);
        column->addWidget(reason, 1);
    }
    QScrollArea* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    enableTouchScrolling(area);
    return area;
}

void HandInDialog::save()
{
    static const QRegularExpression unfitForFileName(QStringLiteral(R"([\\/:*?"<>|.\x00-\x1f])"));
    constexpr qsizetype maxNameLength = 40;
    QString name = m_workspace.simulation().scenario().lesson->student;
    FileDialogs(m_workspace, this)
        .askAndWrite(
            {tr("Your work"), "pdf"}, name.replace(unfitForFileName, " ").simplified().left(maxNameLength),
            [this](const QString&) {
                return HandInSheet(m_workspace.renderContext(), m_workspace.scenarioToSave(), m_makePainter).pdf();
            },
            [this](bool isSaved) {
                if (isSaved)
                    accept();
            });
}

} // namespace carom
