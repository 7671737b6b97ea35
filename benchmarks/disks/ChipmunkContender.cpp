#include "benchmarks/disks/Contender.h"

#include <chipmunk/chipmunk.h>

#include <algorithm>

namespace carom::benchmark {

namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

class ChipmunkContender final : public Contender {
public:
    ChipmunkContender(const Trial& trial, const std::vector<BallState>& balls, Sleep sleep)
    {
        cpSpace* space = m_space.get();
        const Metres radius = std::ranges::min(balls, {}, &BallState::radius).radius;
        const Metres largest = std::ranges::max(balls, {}, &BallState::radius).radius;
        cpSpaceSetGravity(space, {0, trial.gravity()});
        // The defaults are meant for pixels.
        cpSpaceSetCollisionSlop(space, 0.01 * radius);
        if (sleep == Sleep::Allowed)
            cpSpaceSetSleepTimeThreshold(space, 0.5);
        cpSpaceUseSpatialHash(space, 2 * (radius + largest), 10 * static_cast<int>(balls.size()));

        cpCollisionHandler* handler = cpSpaceAddDefaultCollisionHandler(space);
        handler->userData = &m_collisions;
        handler->beginFunc = [](cpArbiter*, cpSpace*, cpDataPointer count) -> cpBool {
            ++*static_cast<std::uint64_t*>(count);
            return cpTrue;
        };

        // Chipmunk multiplies the elasticities of the two shapes.
        const auto add = [&](cpShape* shape) {
            m_shapes.emplace_back(shape, cpShapeFree);
            cpShapeSetElasticity(cpSpaceAddShape(space, shape), std::sqrt(trial.restitution()));
        };
        const Vec2 box = trial.setup.box;
        const Metres thickness = 4 * largest;
        for (const cpBB slab : {cpBB{-thickness, 0, 0, box.y}, cpBB{box.x, 0, box.x + thickness, box.y},
                                cpBB{0, -thickness, box.x, 0}, cpBB{0, box.y, box.x, box.y + thickness}})
            add(cpBoxShapeNew2(cpSpaceGetStaticBody(space), slab, 0));
        for (const BallState& ball : balls) {
            cpBody* body = m_bodies.emplace_back(cpBodyNew(ball.mass, INFINITY), cpBodyFree).get();
            cpBodySetPosition(cpSpaceAddBody(space, body), {ball.position.x, ball.position.y});
            cpBodySetVelocity(body, {ball.velocity.x, ball.velocity.y});
            add(cpCircleShapeNew(body, ball.radius, cpvzero));
        }
    }

    void advance(Seconds until) override
    {
        for (; m_steps < std::lround(until * peerStepsPerSecond); ++m_steps)
            cpSpaceStep(m_space.get(), 1 / peerStepsPerSecond);
    }

    void read(std::vector<BallState>& balls) const override
    {
        for (std::size_t index = 0; index < balls.size(); ++index) {
            const cpVect position = cpBodyGetPosition(m_bodies[index].get());
            const cpVect velocity = cpBodyGetVelocity(m_bodies[index].get());
            balls[index].position = {position.x, position.y};
            balls[index].velocity = {velocity.x, velocity.y};
        }
    }

    std::uint64_t collisions() const override { return m_collisions; }

private:
    std::vector<Owned<cpBody>> m_bodies;
    std::vector<Owned<cpShape>> m_shapes;
    Owned<cpSpace> m_space{cpSpaceNew(), cpSpaceFree}; ///< Last, because it must be freed before its bodies.
    long m_steps = 0;
    std::uint64_t m_collisions = 0;
};

} // namespace

std::unique_ptr<Contender> startChipmunk(const Trial& trial, const std::vector<BallState>& balls, Sleep sleep)
{
    return std::make_unique<ChipmunkContender>(trial, balls, sleep);
}

} // namespace carom::benchmark
