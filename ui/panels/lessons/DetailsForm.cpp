#include "ui/panels/lessons/DetailsForm.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/Translate.h"
#include "ui/panels/lessons/LessonEditor.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/TickMenu.h"
#include "ui/widgets/WidgetFactory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace carom {

DetailsForm::DetailsForm(Workspace& workspace, LessonEditor& editor)
    : LessonForm(workspace, editor)
{
    const Lesson& lesson = *editor.lesson();
    QLineEdit* title = makeLine("lesson-title", tr("Title"), lesson.original.title, lesson_limits::labelLength,
                                [&editor](const QString& text) {
                                    editor.change("title", [&](Lesson& draft) { draft.original.title = text; });
                                });
    constexpr Seconds shortestRun = 0.001;
    NumberField* duration = makeNumber(
        "lesson-duration", tr("Length of the run"), durationOf(lesson.original, 0), {shortestRun, limits::duration},
        [&editor](Seconds time) { editor.change({}, [=](Lesson& draft) { draft.original.duration = time; }); });

    QFormLayout* form = new QFormLayout(this);
    setSpacingInEm(workspace, form, 0, 0.3);
    form->addRow(tr("Title"), makeRow({title, makeCaption(tr("Length of the run")), duration, makeCaption("s")}));
    form->addRow(tr("Summary"), makeTextLine("lesson-sentence", tr("One sentence for the gallery"), &Lesson::sentence,
                                             lesson_limits::textLength));
    form->addRow(tr("Topic"), makeGalleryRow());
    form->addRow(tr("Locked sliders"), makeSliderButton("lesson-locked", &Lesson::locked));
    form->addRow(tr("Hidden values"), makeSliderButton("lesson-hidden", &Lesson::hidden));
    form->addRow(tr("Afterwards"), makeTextLine("lesson-note", tr("Something to try after the last step"),
                                                &Lesson::note, lesson_limits::textLength));
}

QLineEdit* DetailsForm::makeTextLine(const QString& name, const QString& hint, QString Lesson::*text,
                                     qsizetype maxLength)
{
    return makeLine(name, hint, editor().lesson()->*text, maxLength, [=, this](const QString& typed) {
        editor().change(name, [&](Lesson& draft) { draft.*text = typed; });
    });
}

QLayout* DetailsForm::makeGalleryRow()
{
    using Level = Lesson::Level;
    const Lesson& lesson = *editor().lesson();
    const QStringList levels = {tr("Any level"), labelOf(Level::Introductory), labelOf(Level::Intermediate),
                                labelOf(Level::Advanced)};
    QComboBox* level = makeChoice(
        "lesson-level", tr("Level"), levels, lesson.level ? static_cast<int>(*lesson.level) + 1 : 0, [this](int index) {
            editor().change({}, [=](Lesson& draft) {
                draft.level = index > 0 ? std::optional(static_cast<Level>(index - 1)) : std::nullopt;
            });
        });
    NumberField* minutes = makeNumber(
        "lesson-minutes", tr("Minutes in class"), lesson.minutes, lesson_limits::minutes,
        [this](double value) { editor().change({}, [=](Lesson& draft) { draft.minutes = qRound(value); }); });
    return makeRow({makeTextLine("lesson-topic", tr("Topic"), &Lesson::topic, lesson_limits::labelLength), level,
                    makeCaption(tr("Minutes in class")), minutes});
}

QWidget* DetailsForm::makeSliderButton(const QString& name, QStringList Lesson::*keys)
{
    QPushButton* button = makeButton(name, {}, [] {});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setProperty("role", QStringLiteral("list"));
    TickMenu* menu = new TickMenu(button);
    button->setMenu(menu);
    const auto showTicked = [button, menu] {
        QStringList ticked;
        for (const QAction* action : menu->actions()) {
            if (action->isChecked())
                ticked.append(action->text());
        }
        button->setText(ticked.isEmpty() ? tr("None") : ticked.join(QStringLiteral(", ")));
    };
    for (const ParameterSpec& spec : editor().lesson()->original.scene().physics->parameters) {
        const QString key = toQString(spec.key);
        QAction* action = menu->addAction(translated(spec.label));
        action->setObjectName(name + u'-' + key);
        action->setCheckable(true);
        action->setChecked((editor().lesson()->*keys).contains(key));
        connect(action, &QAction::toggled, this, [=, this](bool isTicked) {
            editor().change({}, [&](Lesson& draft) {
                (draft.*keys).removeAll(key);
                if (isTicked)
                    (draft.*keys).append(key);
            });
            showTicked();
        });
    }
    showTicked();
    return button;
}

} // namespace carom
