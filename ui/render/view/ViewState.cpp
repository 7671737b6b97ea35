#include "ui/render/view/ViewState.h"

#include "physics/model/lessons/Lesson.h"
#include "ui/render/cards/Cards.h"

#include <algorithm>

namespace carom {

ViewState ViewState::of(const Scenario& scenario)
{
    const SceneDescription& scene = scenario.scene();
    const ViewChoice& asked = scenario.view;
    ViewState view = {Overlays::fromKeys(asked.overlays.value_or(scene.defaultOverlays)), {}, {}};
    for (const QString& key : asked.curves.value_or(scene.defaultCurves)) {
        if (const std::optional<CurveKey> curve = CurveKey::parse(key))
            view.curves.append(*curve);
    }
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
    }
    return view;
}

bool ViewState::showsCurve(const CurveKey& curve, std::optional<BallKey> ball) const
{
    return curves.contains(curve)
           || (ball && *ball < CurveKey::maxEachBall && curves.contains(CurveKey(curve.quantity, CurveKey::eachBall)));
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
