#include "ui/panels/controls/LockedValues.h"

#include "physics/model/scenario/Captions.h"
#include "physics/model/scenario/Relevance.h"
#include "physics/model/text/Translate.h"
#include "ui/state/Workspace.h"
#include "ui/widgets/Retranslate.h"

#include <algorithm>

namespace carom {

LockedValues::LockedValues(Workspace& workspace, Scope scope, QWidget* parent)
    : QLabel(parent)
    , m_workspace(workspace)
    , m_scope(scope)
{
    setObjectName(QStringLiteral("locked-values"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    connect(&workspace, &Workspace::viewChanged, this, &LockedValues::refresh);
    connect(&workspace.simulation(), &Simulation::parametersChanged, this, &LockedValues::refresh);
    onLanguageChange(this, [this] { refresh(); });
}

void LockedValues::refresh()
{
    const Simulation& simulation = m_workspace.simulation();
    const ViewState& view = m_workspace.view();
    const Parameters& parameters = simulation.parameters();
    const Captions captions(view.hidden);
    QStringList brief;
    QStringList named;
    for (const ParameterSpec& spec : parameters.specs()) {
        const bool isNumber = spec.kind == ParameterSpec::Kind::Real || spec.kind == ParameterSpec::Kind::Integer;
        if (!view.locked.contains(toQString(spec.key)) || (!isNumber && m_scope == Scope::Numbers)
            || !whyInactive(spec.key, simulation.run().engine()).isEmpty()
            || (setsDefaultSize(spec.key) && allHaveOwnRadius(simulation.run().engine(), simulation.balls())))
            continue;
        const QString value = captions.value(spec, parameters.value(spec.key));
        named.append(translated(spec.label) + QStringLiteral(": ") + value);
        // No-break spaces keep each value on the line of its name.
        QString phrase =
            spec.symbol.size() == 1 ? toQString(spec.symbol) + QStringLiteral(" = ") + value : named.last();
        if (spec.kind == ParameterSpec::Kind::Choice)
            phrase = value;
        brief.append(phrase.replace(u' ', QChar::Nbsp));
    }
    setText(brief.join(QStringLiteral("\u00a0\u00a0·  ")));
    setToolTip(tr("Fixed by the lesson") + u'\n' + named.join(u'\n'));
    setAccessibleName(toolTip());
    setHidden(brief.isEmpty());
}

} // namespace carom
