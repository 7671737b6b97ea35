#include "physics/model/scenario/Captions.h"

#include "physics/model/scenario/Variable.h"
#include "physics/model/text/NumberFormat.h"
#include "physics/model/text/Translate.h"

#include <algorithm>

namespace carom {
namespace {

bool isNumeric(const ParameterSpec& spec)
{
    return spec.kind == ParameterSpec::Kind::Real || spec.kind == ParameterSpec::Kind::Integer;
}

/// The symbol where it is one plain letter, else the label.
QString shortName(const ParameterSpec& spec)
{
    return spec.symbol.size() == 1 ? toQString(spec.symbol) : translated(spec.label);
}

QString equation(const ParameterSpec& spec, const QString& value)
{
    return shortName(spec) + (isNumeric(spec) ? QStringLiteral(" = ") : QStringLiteral(": ")) + value;
}

/// Whether the set-up or an action sets this parameter. One that only follows another, or mirrors its twin, is left
/// out of captions, because it would repeat that value.
bool isSetExplicitly(const ParameterSpec& spec, const Experiment& experiment)
{
    const auto isSetBy = [&spec](const Action& action) {
        const SetParameters* change = std::get_if<SetParameters>(&action.command);
        return change && std::ranges::count(change->settings, spec.key, &Setting::key) > 0;
    };
    return experiment.setup.parameters.given(spec.key) || std::ranges::any_of(experiment.actions, isSetBy);
}

std::span<const ParameterSpec> openingNumbers(const SceneDescription& scene)
{
    const CommandSpec* opening = scene.commandFor(CommandSpec::Role::Opening);
    return opening ? opening->captionedNumbers : std::span<const ParameterSpec>();
}

/// Zero in an experiment without an opening.
double openingNumber(const Experiment& experiment, const ParameterSpec& spec)
{
    return experiment.opening ? experiment.opening->value[spec.key].as<double>() : 0;
}

/// Whether the two are the same command, whatever their arguments.
bool isSameKind(const Command& a, const Command& b)
{
    const SceneCommand* own = std::get_if<SceneCommand>(&a);
    return a.index() == b.index() && (!own || own->spec == std::get<SceneCommand>(b).spec);
}

/// For each run, the masses and velocities along x that set it apart. A few are a choice that the user made; if many
/// differ, the balls were rearranged, and none is named.
std::vector<QStringList> namesByBalls(const std::vector<ComparedRun>& variants)
{
    constexpr std::size_t maxBalls = 12;
    constexpr qsizetype maxParts = 2;
    const auto listOf = [](const ComparedRun& variant) { return variant.experiment.setup.balls.value_or(BallList()); };
    const BallList first = listOf(variants.front());
    std::vector<QStringList> parts(variants.size());
    if (first.size() > maxBalls || std::ranges::any_of(variants, [&](const ComparedRun& variant) {
            return listOf(variant).size() != first.size();
        }))
        return parts;
    using Read = std::optional<double> (*)(const BallSpec&);
    const std::array<std::pair<const char*, Read>, 2> properties = {{
        {"mass", [](const BallSpec& ball) { return ball.mass; }},
        {"velocity_x", [](const BallSpec& ball) { return std::optional(ball.velocity.value_or(Vec2()).x); }},
    }};
    for (std::size_t ball = 0; ball < first.size(); ++ball) {
        for (const auto& [key, read] : properties) {
            std::vector<double> values;
            for (const ComparedRun& variant : variants) {
                if (const std::optional<double> value = read(listOf(variant)[ball]))
                    values.push_back(QString::number(*value, 'g', 4).toDouble());
            }
            if (values.size() < variants.size() || std::ranges::count(values, values.front()) == std::ssize(values))
                continue;
            const Variable variable = {key, first[ball].id.empty() ? std::to_string(ball + 1) : first[ball].id};
            for (std::size_t index = 0; index < variants.size(); ++index)
                parts[index].append(variable.equation(values[index]));
        }
    }
    return parts.front().size() <= maxParts ? parts : std::vector<QStringList>(variants.size());
}

/// For each run of one kind of problem, the givens that the user has set and that set it apart.
std::vector<QStringList> namesByGivens(const std::vector<ComparedRun>& variants)
{
    std::vector<QStringList> parts(variants.size());
    const std::optional<Problem>& last = variants.back().experiment.problem;
    const auto isAlike = [&last](const ComparedRun& variant) {
        return variant.experiment.problem && variant.experiment.problem->spec == last->spec;
    };
    if (!last || !std::ranges::all_of(variants, isAlike))
        return parts;
    for (const auto& [name, lastValue] : last->givens) {
        std::vector<double> values;
        values.reserve(variants.size());
        for (const ComparedRun& variant : variants)
            values.push_back(variant.experiment.problem->givens.at(name));
        const bool isDerived = !last->spec->alternatives.empty() && !last->keeps(name);
        if (isDerived || std::ranges::count(values, lastValue) == std::ssize(values))
            continue;
        for (std::size_t index = 0; index < variants.size(); ++index)
            parts[index].append(Variable::parse(name).equation(roundToFigures(values[index], 4)));
    }
    return parts;
}

} // namespace

QString Captions::value(const ParameterSpec& spec, double number) const
{
    if (m_hidden.contains(toQString(spec.key)))
        return QStringLiteral("?");
    if (spec.kind == ParameterSpec::Kind::Flag)
        return number != 0 ? tr("on") : tr("off");
    if (spec.kind == ParameterSpec::Kind::Choice)
        return translated(spec.choices[static_cast<std::size_t>(number)].label);
    number = spec.shown(number);
    // A value of up to nine digits was probably typed, so it is shown in full. Any other, such as 1/60, is rounded.
    const bool isTyped = QString::number(number, 'g', 9).toDouble() == number;
    const double rounded = isTyped ? number : QString::number(number, 'g', 4).toDouble();
    const bool isSpaced = !spec.unit.empty() && spec.unit != "°";
    return formatPlain(rounded) + (isSpaced ? QStringLiteral("\u00a0") : QString()) + toQString(spec.unit);
}

/// How the value changes over the experiment, such as "0.8" or "1 → 0.5".
QString Captions::valueHistory(const Experiment& experiment, const ParameterSpec& spec) const
{
    Parameters parameters = experiment.setup.parameters;
    const bool isCount = spec.key == "count";
    std::vector<double> values = {isCount && experiment.setup.balls
                                      ? static_cast<double>(experiment.setup.balls->size())
                                      : parameters.value(spec.key)};
    for (const Action& action : experiment.actions) {
        double now = values.back();
        if (const SetParameters* change = std::get_if<SetParameters>(&action.command)) {
            parameters = parameters.with(change->settings);
            if (!isCount || std::ranges::count(change->settings, spec.key, &Setting::key) > 0)
                now = parameters.value(spec.key);
        } else if (isCount) {
            now += std::holds_alternative<AddBall>(action.command) - std::holds_alternative<RemoveBall>(action.command);
        }
        if (now != values.back())
            values.push_back(now);
    }
    // A drag in one direction is described by its ends. An ellipsis shows that the value went both up and down.
    QStringList shownValues = {value(spec, values.front())};
    if (!std::ranges::is_sorted(values) && !std::ranges::is_sorted(values, std::greater()))
        shownValues.append(QStringLiteral("…"));
    if (values.size() > 1)
        shownValues.append(value(spec, values.back()));
    return shownValues.join(QStringLiteral(" → "));
}

QStringList Captions::parameters(const std::vector<Experiment>& experiments) const
{
    const SceneSpec& scene = *experiments.front().scene->physics;
    QStringList parts;
    for (const ParameterSpec& spec : scene.parameters) {
        const bool isMain = std::ranges::count(scene.mainParameters, spec.key) > 0 || spec.key == "method";
        QStringList values;
        bool matters = false;
        for (const Experiment& experiment : experiments) {
            const std::optional<BallList>& balls = experiment.setup.balls;
            const bool isUnusedRadius =
                spec.key == "radius" && balls
                && std::ranges::all_of(*balls, [](const BallSpec& ball) { return bool(ball.radius); });
            matters |= !isUnusedRadius && (isMain || isSetExplicitly(spec, experiment));
            values.append(valueHistory(experiment, spec));
        }
        values.removeDuplicates();
        const QString name = spec.symbol.size() == 1 ? translated(spec.label) + u' ' : QString();
        if (matters)
            parts.append(name + equation(spec, values.join(QStringLiteral(" | "))));
    }
    for (const ParameterSpec& spec : openingNumbers(*experiments.front().scene)) {
        QStringList values;
        bool matters = false;
        for (const Experiment& experiment : experiments) {
            if (experiment.opening) {
                values.append(value(spec, openingNumber(experiment, spec)));
                matters |= openingNumber(experiment, spec) != 0 || spec.initial != 0;
            }
        }
        values.removeDuplicates();
        if (matters)
            parts.append(translated(spec.label) + QStringLiteral(" = ") + values.join(QStringLiteral(" | ")));
    }
    return parts;
}

QString Captions::describe(const Command& command, const Parameters& parameters) const
{
    if (const SetParameters* change = std::get_if<SetParameters>(&command)) {
        QStringList parts;
        for (const Setting& setting : change->settings) {
            const ParameterSpec& spec = *parameters.find(setting.key);
            parts.append(shortName(spec) + QStringLiteral(" → ") + value(spec, parameters.value(spec.key)));
        }
        return parts.join(QStringLiteral("; "));
    }
    if (const SceneCommand* own = std::get_if<SceneCommand>(&command))
        return translated(own->spec->caption);
    return std::holds_alternative<Respawn>(command) ? tr("Respawn") : tr("Edit");
}

std::vector<Marker> Captions::markers(const Experiment& experiment, Seconds until) const
{
    constexpr Seconds maxPauseInGesture = 0.75;
    const auto isSameGesture = [](const Action& earlier, const Action& later) {
        const SetParameters* first = std::get_if<SetParameters>(&earlier.command);
        const SetParameters* second = std::get_if<SetParameters>(&later.command);
        if (first && second) {
            return later.time - earlier.time < maxPauseInGesture
                   && std::ranges::equal(first->settings, second->settings, {}, &Setting::key, &Setting::key);
        }
        return isSameKind(earlier.command, later.command) && later.time == earlier.time;
    };

    std::vector<Marker> found;
    Parameters parameters = experiment.setup.parameters;
    const Action* previous = nullptr;
    bool isDragging = false;
    for (const Action& action : experiment.actions) {
        if (action.time > until)
            break;
        if (const SceneCommand* drag = withRole(action.command, CommandSpec::Role::Drag)) {
            if (std::exchange(isDragging, !drag->value.isNull()) || drag->value.isNull())
                continue;
        } else if (const SetParameters* change = std::get_if<SetParameters>(&action.command)) {
            parameters = parameters.with(change->settings);
        }
        if (!previous || !isSameGesture(*previous, action))
            found.push_back({action.time, {}});
        found.back().text = describe(action.command, parameters);
        previous = &action;
    }
    return found;
}

QStringList Captions::curveLabels(const std::vector<ComparedRun>& variants) const
{
    if (variants.empty())
        return {};
    const SceneDescription& scene = *variants.front().experiment.scene;
    std::vector<QStringList> parts(variants.size());
    const auto nameBy = [&](const ParameterSpec& spec, bool evenIfAlike) {
        QStringList values;
        for (const ComparedRun& variant : variants)
            values.append(valueHistory(variant.experiment, spec));
        if (!evenIfAlike && values.count(values.front()) == values.size())
            return;
        for (std::size_t index = 0; index < variants.size(); ++index) {
            const QString& text = values[static_cast<qsizetype>(index)];
            parts[index].append(spec.kind == ParameterSpec::Kind::Choice ? text : equation(spec, text));
        }
    };
    for (const ParameterSpec& spec : scene.physics->parameters) {
        const auto isExplicit = [&spec](const ComparedRun& variant) {
            // What a problem has chosen only follows from the numbers that the user has changed.
            const std::optional<Problem>& problem = variant.experiment.problem;
            const bool isChosen = problem && std::ranges::count(problem->spec->fittedParameters, spec.key) > 0
                                  && !problem->keeps(std::string(spec.key));
            return !isChosen && isSetExplicitly(spec, variant.experiment);
        };
        if (std::ranges::any_of(variants, isExplicit))
            nameBy(spec, false);
    }
    for (const ParameterSpec& spec : openingNumbers(scene)) {
        QStringList values;
        for (const ComparedRun& variant : variants)
            values.append(value(spec, openingNumber(variant.experiment, spec)));
        for (qsizetype index = 0; values.count(values.front()) != values.size() && index < values.size(); ++index)
            parts[static_cast<std::size_t>(index)].append(translated(spec.label) + QStringLiteral(" = ")
                                                          + values[index]);
    }
    const std::vector<QStringList> ballParts = namesByBalls(variants);
    const std::vector<QStringList> givenParts = namesByGivens(variants);
    for (std::size_t index = 0; index < variants.size(); ++index)
        parts[index] += ballParts[index] + givenParts[index];
    const auto seedOf = [](const ComparedRun& variant) { return variant.experiment.setup.seed; };
    if (std::ranges::count(variants, seedOf(variants.front()), seedOf) != std::ssize(variants)) {
        for (std::size_t index = 0; index < variants.size(); ++index)
            parts[index].append(tr("seed %1").arg(seedOf(variants[index])));
    }
    if (parts.front().isEmpty())
        nameBy(*variants.front().experiment.setup.parameters.find(scene.comparedParameter), true);

    QStringList labels;
    for (std::size_t index = 0; index < variants.size(); ++index) {
        const QString& own = variants[index].label;
        labels.append(own.isEmpty() ? parts[index].join(QStringLiteral("; ")) : translatedData(own));
    }
    const QStringList plain = labels;
    for (qsizetype index = 0; index < labels.size(); ++index) {
        if (plain.count(plain[index]) > 1)
            labels[index] = tr("Run %1").arg(index + 1) + QStringLiteral(": ") + plain[index];
    }
    return labels;
}

} // namespace carom
