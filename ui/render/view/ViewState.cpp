#include "ui/render/view/ViewState.h"

#include "physics/model/lessons/Lesson.h"
#include "ui/render/cards/Cards.h"

#include <algorithm>

namespace carom {

QList<CurveKey> curvesNamed(const QStringList& keys)
{
    QList<CurveKey> curves;
    for (const QString& key : keys) {
        if (const std::optional<CurveKey> curve = CurveKey::parse(key))
            curves.append(*curve);
    }
    return curves;
}

ViewState ViewState::of(const Scenario& scenario)
{
    const SceneDescription& scene = scenario.scene();
    const ViewChoice& asked = scenario.view;
    ViewState view = {Overlays::fromKeys(asked.overlays.value_or(scene.defaultOverlays)), {}, {}};
    view.curves = curvesNamed(asked.curves.value_or(scene.usualCurves(!scenario.runs.empty())));
    view.zoom = asked.time;
    view.span = asked.span;
    view.result = asked.result;
    view.sliders = asked.sliders;
    view.showsResult = asked.result.has_value();
    view.frame = asked.frame(scene);
    view.showsValues = asked.showsValues;
    view.formulas = asked.formulas.value_or(QStringList());
    view.formulas.removeIf([](const QString& id) { return !allCardIds().contains(id); });
    if (view.formulas.isEmpty())
        view.formulas = cardsOfScene(scene.key());
    if (scenario.lesson && !scenario.lesson->isDraft) {
        if (!asked.overlays)
            view.overlays.set(Overlay::Preview, false); // It would show the paths before the prediction.
        view.hidden = scenario.lesson->hiddenNow();
        view.locked = scenario.lesson->lockedNow();
        view.caseLabel = scenario.lesson->caseLabel();
        view.lessonLayout = scenario.lesson->layoutNow();
        view.isAsking = scenario.lesson->current() && scenario.lesson->current()->asks();
    }
    return view;
}

bool ViewState::showsCurve(const CurveKey& curve, std::optional<BallKey> ball) const
{
    return curves.contains(curve)
           || (ball && *ball < CurveKey::maxEachBall && curves.contains(CurveKey(curve.quantity, CurveKey::eachBall)));
}

void ViewState::addCurve(const CurveKey& curve, bool keepsFirstPlot)
{
    const auto rankOf = [](const CurveKey& key) {
        return std::ranges::find(plotOrder, dimensionOf(key.quantity)) - plotOrder.begin();
    };
    const bool joinsPlot = std::ranges::count(curves, rankOf(curve), rankOf) > 0;
    qsizetype place = curves.size();
    for (qsizetype index = curves.size() - 1; index >= (keepsFirstPlot ? 1 : 0); --index) {
        if (!joinsPlot && rankOf(curves[index]) > rankOf(curve))
            place = index;
    }
    curves.insert(place, curve);
}

ViewChoice ViewState::choice(const SceneDescription& scene) const
{
    QStringList curveKeys;
    for (const CurveKey& curve : curves)
        curveKeys.append(curve.text());
    ViewChoice choice = {curveKeys, overlays.keys(),
                         formulas == cardsOfScene(scene.key()) ? std::nullopt : std::optional(formulas)};
    if (frame.isYUp != scene.defaultsToYUp)
        choice.isYUp = frame.isYUp;
    if (frame.isCentreOfMass)
        choice.isCentreOfMass = true;
    choice.showsValues = showsValues;
    if (zoom && isChartable(*zoom))
        choice.time = zoom;
    choice.sliders = sliders;
    if (span && isChartable(span->time))
        choice.span = span;
    choice.result = showsResult ? result : std::nullopt;
    return choice;
}

} // namespace carom
