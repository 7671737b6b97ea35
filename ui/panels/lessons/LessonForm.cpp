#include "ui/panels/lessons/LessonForm.h"

#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/scenario/Captions.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/render/style/Icons.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/TextArea.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace carom {

LessonForm::LessonForm(Workspace& workspace, LessonEditor& editor)
    : m_workspace(workspace)
    , m_editor(editor)
{
    setProperty("role", QStringLiteral("paper"));
}

/// The field keeps the whole text, so that the teacher can shorten a pasted one where they choose.
void LessonForm::take(const QString& text, qsizetype maxLength, const TextSetter& set)
{
    const QString words = text.trimmed();
    set(words.left(maxLength));
    emit overfilled(
        words.size() <= maxLength
            ? QString()
            : tr("This text has %1 characters, and only the first %2 are kept.").arg(words.size()).arg(maxLength));
}

QLineEdit* LessonForm::makeLine(const QString& name, const QString& hint, const QString& text, qsizetype maxLength,
                                const TextSetter& set)
{
    QLineEdit* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setCursorPosition(0);
    connect(field, &QLineEdit::textEdited, this, [=, this](const QString& typed) { take(typed, maxLength, set); });
    return field;
}

QWidget* LessonForm::makeParagraph(const QString& name, const QString& hint, const QString& text, const TextSetter& set)
{
    TextArea* field = new TextArea(text);
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setTabChangesFocus(true);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    field->setFixedHeight(qRound(3.7 * m_workspace.drawStyle().em()));
    connect(field, &QPlainTextEdit::textChanged, this,
            [=, this] { take(field->toPlainText(), lesson_limits::textLength, set); });
    return field;
}

NumberField* LessonForm::makeNumber(const QString& name, const QString& hint, std::optional<double> value,
                                    Range allowed, const std::function<void(double)>& set)
{
    NumberField* field = new NumberField;
    field->setObjectName(name);
    field->setAccessibleName(hint);
    field->setToolTip(hint);
    field->setFixedWidth(qRound(4.6 * m_workspace.drawStyle().em()));
    field->display(value ? formatPlain(*value) : QString());
    connect(field, &NumberField::refused, &m_workspace, &Workspace::notice);
    connect(field, &NumberField::entered, this, [=, this](double typed) {
        if (!allowed.contains(typed)) {
            m_workspace.notify(QStringLiteral("%1: %2").arg(hint, translated(outOfRange(typed, allowed))));
            return;
        }
        field->display(formatPlain(typed));
        set(typed);
    });
    return field;
}

QComboBox* LessonForm::makeChoice(const QString& name, const QString& hint, const QStringList& items, qsizetype current,
                                  const std::function<void(int)>& set)
{
    constexpr int maxShown = 20;
    QComboBox* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(hint);
    box->setToolTip(hint);
    box->addItems(items);
    box->setMaxVisibleItems(maxShown);
    box->setMaximumWidth(qRound(17 * m_workspace.drawStyle().em()));
    box->setCurrentIndex(static_cast<int>(current));
    connect(box, &QComboBox::currentIndexChanged, this, set);
    return box;
}

QComboBox* LessonForm::makeCaseChoice(const QString& name, std::size_t run, const std::function<void(std::size_t)>& set)
{
    const std::vector<ComparedRun>& runs = m_editor.lesson()->original.runs;
    if (runs.empty())
        return nullptr;
    return makeChoice(name, tr("Case"), QStringList(tr("The set-up on screen")) + Captions().curveLabels(runs),
                      static_cast<qsizetype>(run), [set](int index) { set(static_cast<std::size_t>(index)); });
}

QPushButton* LessonForm::makeButton(const QString& name, const QString& text, const std::function<void()>& act)
{
    QPushButton* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", QStringLiteral("small"));
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QToolButton* LessonForm::makeRemoveButton(const QString& name, const QString& text, const std::function<void()>& act)
{
    const DrawStyle& style = m_workspace.drawStyle();
    QToolButton* button = new QToolButton;
    button->setObjectName(name);
    button->setAccessibleName(text);
    button->setToolTip(text);
    button->setIcon(symbolIcon(QStringLiteral("remove"), style.theme.accent));
    button->setIconSize(QSize(1, 1) * 1.1 * style.em());
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

QHBoxLayout* LessonForm::makeRow(std::initializer_list<QWidget*> widgets)
{
    QHBoxLayout* row = new QHBoxLayout;
    setSpacingInEm(m_workspace, row, 0, 0.4);
    bool stretches = false;
    for (QWidget* widget : widgets) {
        if (!widget)
            continue;
        const bool isLine = qobject_cast<QLineEdit*>(widget) && !qobject_cast<NumberField*>(widget);
        row->addWidget(widget, isLine ? 1 : 0);
        stretches |= isLine;
    }
    if (!stretches)
        row->addStretch(1);
    return row;
}

QLabel* LessonForm::makeCaption(const QString& text, const char* role)
{
    QLabel* label = makeLabel(role);
    label->setText(text);
    return label;
}

} // namespace carom
