#include "ui/scenes/bench/ApparatusBar.h"

#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/ButtonBar.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Retranslate.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace carom {

namespace {

struct NamedInertia {
    Text name;
    double inertia = 0;
};

constexpr std::array namedInertias = std::to_array<NamedInertia>({{CAROM_TEXT("Block, cannot turn"), 0},
                                                                  {CAROM_TEXT("Solid ball"), solidBallInertia},
                                                                  {CAROM_TEXT("Solid cylinder"), 0.5},
                                                                  {CAROM_TEXT("Hollow ball"), 2.0 / 3},
                                                                  {CAROM_TEXT("Hoop"), 1}});

QString textOf(const Value& value)
{
    return value.isNull() ? QString() : formatValue(value.as<double>());
}

/// Between the engine's sense of turning and that of the axes which are shown. It is its own inverse.
RadiansPerSecond inOtherAxes(RadiansPerSecond spin, const Workspace& workspace)
{
    return workspace.view().frame.isYUp && spin != 0 ? -spin : spin;
}

} // namespace

ApparatusBar::ApparatusBar(Workspace& workspace, ApparatusEditor& editor, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_editor(editor)
    , m_remove(makeAction(workspace, this, "cut", [] { return tr("Remove"); }))
{
    ButtonBar* bar = new ButtonBar(workspace);
    addPen(
        *bar, "draw-string", [] { return tr("String"); }, ApparatusEditor::Pen::String);
    addPen(
        *bar, "draw-spring", [] { return tr("Spring"); }, ApparatusEditor::Pen::Spring);
    addPen(
        *bar, "draw-barrier", [] { return tr("Barrier"); }, ApparatusEditor::Pen::Barrier);
    addPen(
        *bar, "draw-arc", [] { return tr("Curve"); }, ApparatusEditor::Pen::Arc);
    bar->add(m_remove);
    bar->addStretch();

    m_ownRow = makeOwnValues();
    m_bodyRow = makeBodyValues();
    m_springRow = makeSpringValues();
    QVBoxLayout* column = new QVBoxLayout(this);
    setSpacingInEm(workspace, column, 0, 0);
    for (QWidget* row : std::initializer_list<QWidget*>{bar, m_ownRow, m_springRow, m_bodyRow})
        column->addWidget(row);

    connect(m_remove, &QAction::triggered, &editor, &ApparatusEditor::removeSelected);
    connect(&editor, &ApparatusEditor::changed, this, &ApparatusBar::refresh);
    connect(&workspace, &Workspace::viewChanged, this, &ApparatusBar::refresh);
    connect(&workspace.simulation(), &Simulation::advanced, this, [this] {
        if (isVisible())
            refresh();
    });
    refresh();
}

void ApparatusBar::addPen(ButtonBar& bar, const QString& name, const TextProvider& text, ApparatusEditor::Pen pen)
{
    QAction* action = makeAction(m_workspace, this, name, text);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, pen](bool isOn) {
        m_workspace.simulation().playback().setPlaying(false);
        m_editor.setPen(isOn ? pen : ApparatusEditor::Pen::None);
    });
    bar.add(action);
    m_pens.emplace_back(action, pen);
}

NumberField* ApparatusBar::makeField(const QString& name)
{
    NumberField* field = new NumberField;
    field->setObjectName(name);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &NumberField::refused, &m_workspace, &Workspace::notify);
    return field;
}

void ApparatusBar::addCaptioned(QGridLayout& grid, int column, QWidget* widget, const TextProvider& text)
{
    QLabel* label = makeLabel();
    grid.addWidget(label, 0, column);
    grid.addWidget(widget, 1, column);
    onLanguageChange(label, [label, widget, text] {
        label->setText(text());
        widget->setAccessibleName(text());
    });
}

void ApparatusBar::addOwnValue(QGridLayout& grid, const char* key, const TextProvider& text)
{
    const OwnValue own = {key, new QCheckBox, makeField(QStringLiteral("own-field-") + QLatin1String(key))};
    own.box->setObjectName(QStringLiteral("own-") + QLatin1String(key));
    const int column = static_cast<int>(m_ownValues.size());
    grid.addWidget(own.box, 0, column);
    grid.addWidget(own.field, 1, column);
    onLanguageChange(own.box, [own, text] {
        own.box->setText(text());
        own.box->setToolTip(
            tr("A contact uses the smaller own value of its two sides, and the slider's if neither has one."));
        own.field->setAccessibleName(text());
    });
    connect(own.box, &QCheckBox::clicked, this, [this, key](bool isOn) {
        m_editor.setSelectedValue(key, isOn ? m_workspace.simulation().parameters().value(key) : Value());
    });
    connect(own.field, &NumberField::entered, this,
            [this, key](double typed) { m_editor.setSelectedValue(key, typed); });
    m_ownValues.push_back(own);
}

QWidget* ApparatusBar::makeOwnValues()
{
    QWidget* row = new QWidget;
    QGridLayout* grid = new QGridLayout(row);
    setSpacingInEm(m_workspace, grid, 0.2, 0.2);
    addOwnValue(*grid, "restitution", [] { return tr("Own e"); });
    addOwnValue(*grid, "stiffness", [] { return tr("Own k in N/m"); });
    addOwnValue(*grid, "friction", [] { return tr("Own μ"); });
    addOwnValue(*grid, "surface_friction", [] { return tr("Surface μ"); });
    return row;
}

QWidget* ApparatusBar::makeBodyValues()
{
    QWidget* row = new QWidget;
    QGridLayout* grid = new QGridLayout(row);
    setSpacingInEm(m_workspace, grid, 0.2, 0.2);
    m_inertia = new QComboBox;
    m_inertia->setObjectName(QStringLiteral("inertia"));
    m_inertia->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const NamedInertia& named : namedInertias)
        m_inertia->addItem(QString(), named.inertia);
    onLanguageChange(m_inertia, [this] {
        for (int index = 0; index < m_inertia->count(); ++index)
            m_inertia->setItemText(index, translated(namedInertias[index].name));
    });
    m_spin = makeField(QStringLiteral("spin"));
    m_stringLength = makeField(QStringLiteral("string-length"));
    addCaptioned(*grid, 0, m_inertia, [] { return tr("Kind of body"); });
    addCaptioned(*grid, 1, m_spin, [] { return tr("ω in rad/s"); });
    addCaptioned(*grid, 2, m_stringLength, [] { return tr("String in m"); });
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(2, 2);

    connect(m_inertia, &QComboBox::activated, this, [this](int index) {
        const double inertia = namedInertias[index].inertia;
        m_editor.setSelectedValue("inertia", inertia > 0 ? inertia : Value());
    });
    connect(m_spin, &NumberField::entered, this,
            [this](double typed) { m_editor.setSelectedValue("angular_velocity", inOtherAxes(typed, m_workspace)); });
    connect(m_stringLength, &NumberField::entered, this, [this](double typed) {
        if (const std::optional<BallKey> ball = m_workspace.simulation().selected())
            m_editor.setStringLength(*ball, typed);
    });
    return row;
}

QWidget* ApparatusBar::makeSpringValues()
{
    QWidget* row = new QWidget;
    QGridLayout* grid = new QGridLayout(row);
    setSpacingInEm(m_workspace, grid, 0.2, 0.2);
    m_springStiffness = makeField(QStringLiteral("spring-stiffness"));
    m_springLength = makeField(QStringLiteral("spring-length"));
    m_pushesOnly = new QCheckBox;
    m_pushesOnly->setObjectName(QStringLiteral("pushes-only"));
    onLanguageChange(m_pushesOnly, [this] { m_pushesOnly->setText(tr("Only pushes")); });
    addCaptioned(*grid, 0, m_springStiffness, [] { return tr("k in N/m"); });
    addCaptioned(*grid, 1, m_springLength, [] { return tr("Natural length in m"); });
    grid->addWidget(m_pushesOnly, 1, 2);

    connect(m_springStiffness, &NumberField::entered, this,
            [this](double typed) { m_editor.setSelectedValue("stiffness", typed); });
    connect(m_springLength, &NumberField::entered, this,
            [this](double typed) { m_editor.setSelectedValue("length", typed); });
    connect(m_pushesOnly, &QCheckBox::clicked, this,
            [this](bool isOn) { m_editor.setSelectedValue("pushes_only", isOn ? 1.0 : Value()); });
    return row;
}

void ApparatusBar::refresh()
{
    for (const auto& [action, pen] : m_pens)
        action->setChecked(m_editor.pen() == pen);
    m_remove->setEnabled(m_editor.canRemove());
    // When another scene opens, the bar still hears of it before it is replaced.
    if (m_workspace.simulation().scene().physics != &bench::scene())
        return;

    const std::optional<Record> values = m_editor.selectedValues();
    const bool isBall = values && m_workspace.simulation().selected();
    const bool isSpring = values && m_editor.selected().value_or(ApparatusPart()).kind == ApparatusPart::Kind::Spring;
    m_ownRow->setHidden(isSpring);
    m_springRow->setHidden(!isSpring);
    m_bodyRow->setEnabled(isBall);
    showOwnValues(isSpring ? std::nullopt : values, isBall);
    showBodyValues(isBall ? *values : Record());
    if (isSpring) {
        m_springStiffness->display(textOf((*values)["stiffness"]));
        m_springLength->display(textOf((*values)["length"]));
        m_pushesOnly->setChecked(!(*values)["pushes_only"].isNull());
    }
}

void ApparatusBar::showOwnValues(const std::optional<Record>& values, bool isBall)
{
    m_ownRow->setEnabled(values.has_value());
    for (const OwnValue& own : m_ownValues) {
        const Value value = values ? (*values)[own.key] : Value();
        own.box->setChecked(!value.isNull());
        own.field->display(textOf(value));
        // Carts on the track touch each other head-on, so contact friction does nothing to them.
        const std::string_view key = own.key;
        const Engine& engine = m_workspace.simulation().run().engine();
        const bool applies = key == "friction" ? !hasTrack(engine.parameters())
                                               : key != "surface_friction" || whyInactive(key, engine).isEmpty();
        own.box->setHidden(!applies);
        own.field->setHidden(!applies);
        own.box->setEnabled(isBall || key != "surface_friction");
        own.field->setEnabled(own.box->isEnabled());
    }
}

void ApparatusBar::showBodyValues(const Record& properties)
{
    const std::optional<double> inertia = properties["inertia"].optional<double>();
    m_inertia->setEnabled(!hasTrack(m_workspace.simulation().parameters()));
    m_inertia->setPlaceholderText(QStringLiteral("I = %1 m r²").arg(formatValue(inertia.value_or(0))));
    m_inertia->setCurrentIndex(m_inertia->findData(inertia.value_or(0)));
    const RadiansPerSecond spin = properties["angular_velocity"].optional<double>().value_or(0);
    m_spin->setEnabled(inertia.has_value());
    m_spin->display(inertia ? formatValue(inOtherAxes(spin, m_workspace)) : QString());
    const std::optional<StringSpec> string = StringSpec::fromValue(properties["string"]);
    m_stringLength->setEnabled(string.has_value());
    m_stringLength->display(string ? formatValue(string->length) : QString());
}

} // namespace carom
