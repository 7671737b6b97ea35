#include "physics/billiards/Strategies.h"

#include "physics/billiards/models/ExactTransition.h"
#include "physics/billiards/models/FrictionalInelastic.h"
#include "physics/billiards/models/FrictionalMathavan.h"
#include "physics/billiards/models/FrictionlessElastic.h"
#include "physics/billiards/models/Han2005.h"
#include "physics/billiards/models/ImpulseFrictional.h"
#include "physics/billiards/models/InstantaneousPoint.h"
#include "physics/billiards/models/Mathavan2010.h"
#include "physics/billiards/models/PocketDrop.h"
#include "physics/billiards/models/StrongeCompliant.h"
#include "physics/billiards/models/TableBounce.h"

namespace carom::billiards {
namespace {

constexpr std::array ballModelList = {frictionalInelastic, frictionlessElastic, frictionalMathavan};
constexpr std::array cushionModelList = {strongeCompliant, impulseFrictional, han2005, mathavan2010};

template <typename Signature>
void fillSlot(Strategy<Signature>& slot, std::string_view key, Signature* resolve)
{
    if (!slot.resolve)
        slot = {key, resolve};
}

} // namespace

std::span<const ContactModel> ballModels()
{
    return ballModelList;
}

std::span<const ContactModel> cushionModels()
{
    return cushionModelList;
}

Strategies strategiesFor(const Parameters& parameters, Strategies replacements)
{
    const auto choose = [&](Strategy<ContactLaw>& slot, std::span<const ContactModel> models, std::string_view key) {
        const ContactModel& model = models[static_cast<std::size_t>(parameters.value(key))];
        fillSlot(slot, model.choice.key, model.resolve);
    };
    choose(replacements.ball, ballModels(), "ball_model");
    choose(replacements.cushion, cushionModels(), "cushion_model");
    choose(replacements.roundCushion, cushionModels(), "round_cushion_model");
    fillSlot(replacements.table, "frictional_inelastic_table", bounceOnTable);
    fillSlot(replacements.strike, "instantaneous_point", strikeAtPoint);
    fillSlot(replacements.pocket, {}, dropIntoPocket);
    fillSlot(replacements.transition, {}, enterExactly);
    return replacements;
}

} // namespace carom::billiards
