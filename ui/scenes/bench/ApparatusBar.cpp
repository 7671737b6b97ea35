#include "ui/scenes/bench/ApparatusBar.h"

#include "physics/model/text/NumberFormat.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace carom {

ApparatusBar::ApparatusBar(Workspace& workspace, ApparatusEditor& editor, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_editor(editor)
    , m_stringPen(makePen(
          "draw-string", [] { return tr("String"); }, ApparatusEditor::Pen::String))
    , m_barrierPen(makePen(
          "draw-barrier", [] { return tr("Barrier"); }, ApparatusEditor::Pen::Barrier))
    , m_remove(makeAction(workspace, this, "cut", [] { return tr("Remove"); }))
    , m_lengthLabel(makeLabel())
    , m_length(new NumberField)
    , m_values(new QWidget)
{
    ButtonBar* bar = new ButtonBar(workspace);
    for (QAction* action : {m_stringPen, m_barrierPen, m_remove})
        bar->add(action);
    bar->addStretch();

    QGridLayout* grid = new QGridLayout(m_values);
    setSpacingInEm(workspace, grid, 0.2, 0.2);
    addOwnValue(m_restitution, *grid, [] { return tr("Own e"); });
    addOwnValue(m_stiffness, *grid, [] { return tr("Own k in N/m"); });
    m_length->setObjectName(QStringLiteral("string-length"));
    m_length->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(m_lengthLabel, 0, 2);
    grid->addWidget(m_length, 1, 2);
    onLanguageChange(this, [this] {
        m_lengthLabel->setText(tr("String in m"));
        m_length->setAccessibleName(m_lengthLabel->text());
    });

    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0);
    column->addWidget(bar);
    column->addWidget(m_values);

    connect(m_remove, &QAction::triggered, &editor, &ApparatusEditor::removeSelected);
    connect(m_length, &NumberField::refused, &workspace, &Workspace::notify);
    connect(m_length, &NumberField::entered, this, [this](double typed) {
        if (const std::optional<BallKey> ball = m_workspace.simulation().selected())
            m_editor.setStringLength(*ball, typed);
    });
    connect(&editor, &ApparatusEditor::changed, this, &ApparatusBar::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &ApparatusBar::refresh);
    connect(&workspace.simulation(), &Simulation::advanced, this, [this] {
        if (isVisible())
            refresh();
    });
    refresh();
}

QAction* ApparatusBar::makePen(const QString& name, const TextProvider& text, ApparatusEditor::Pen pen)
{
    QAction* action = makeAction(m_workspace, this, name, text);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, pen](bool isOn) {
        m_workspace.simulation().playback().setPlaying(false);
        m_editor.setPen(isOn ? pen : ApparatusEditor::Pen::None);
    });
    return action;
}

void ApparatusBar::addOwnValue(OwnValue& own, QGridLayout& grid, const TextProvider& text)
{
    own.box = new QCheckBox;
    own.box->setObjectName(QStringLiteral("own-") + QLatin1String(own.key));
    own.field = new NumberField;
    own.field->setObjectName(QStringLiteral("own-field-") + QLatin1String(own.key));
    own.field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int column = grid.count() / 2;
    grid.addWidget(own.box, 0, column);
    grid.addWidget(own.field, 1, column);
    onLanguageChange(own.box, [&own, text] {
        own.box->setText(text());
        own.box->setToolTip(
            tr("A contact uses the smaller own value of its two sides, and the slider's if neither has one."));
        own.field->setAccessibleName(text());
    });
    connect(own.box, &QCheckBox::clicked, this, [this, &own](bool isOn) {
        setOwnValue(own, isOn ? std::optional(m_workspace.simulation().parameters().value(own.key)) : std::nullopt);
    });
    connect(own.field, &NumberField::entered, this, [this, &own](double typed) { setOwnValue(own, typed); });
    connect(own.field, &NumberField::refused, &m_workspace, &Workspace::notify);
}

void ApparatusBar::setOwnValue(const OwnValue& own, std::optional<double> value)
{
    OwnBumper bumper = m_editor.bumper().value_or(OwnBumper());
    bumper.*own.value = value;
    m_editor.setBumper(bumper);
}

void ApparatusBar::refresh()
{
    m_stringPen->setChecked(m_editor.pen() == ApparatusEditor::Pen::String);
    m_barrierPen->setChecked(m_editor.pen() == ApparatusEditor::Pen::Barrier);
    m_remove->setEnabled(m_editor.canRemove());

    const std::optional<OwnBumper> bumper = m_editor.bumper();
    m_values->setEnabled(bumper.has_value());
    for (const OwnValue* own : {&m_restitution, &m_stiffness}) {
        const std::optional<double> value = bumper ? *bumper.*own->value : std::nullopt;
        own->box->setChecked(value.has_value());
        own->field->display(value ? formatValue(*value) : QString());
    }
    const std::optional<BallKey> ball = m_workspace.simulation().selected();
    const std::optional<StringSpec> string = ball ? m_editor.stringOf(*ball) : std::nullopt;
    m_lengthLabel->setEnabled(string.has_value());
    m_length->setEnabled(string.has_value());
    m_length->display(string ? formatValue(string->length) : QString());
}

} // namespace carom
