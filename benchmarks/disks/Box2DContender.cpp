#include "benchmarks/disks/Contender.h"

#include <box2d/box2d.h>

namespace carom::benchmark {

namespace {

/// Box2D's tolerances suit bodies of 0.1 to 10 m.
constexpr double box2DScale = 10;

b2Vec2 toBox2D(Vec2 vector)
{
    return {static_cast<float>(box2DScale * vector.x), static_cast<float>(box2DScale * vector.y)};
}

Vec3 fromBox2D(b2Vec2 vector)
{
    return Vec3{vector.x, vector.y} / box2DScale;
}

class Box2DContender final : public Contender, private b2ContactListener {
public:
    Box2DContender(const Trial& trial, const std::vector<BallState>& balls, Sleep sleep)
        : m_world(toBox2D({0, trial.gravity()}))
    {
        m_world.SetContactListener(this);
        m_world.SetAllowSleeping(sleep == Sleep::Allowed);
        // Nothing here is fast enough to pass through a wall, so it need not pay for sweeps.
        m_world.SetContinuousPhysics(false);
        b2FixtureDef fixture;
        fixture.friction = 0;
        fixture.restitution = static_cast<float>(trial.restitution());
        fixture.restitutionThreshold = 0;

        const Vec2 box = trial.setup.box;
        const b2BodyDef fixed;
        b2Body* walls = m_world.CreateBody(&fixed);
        for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            const b2Vec2 half = toBox2D(box / 2);
            b2PolygonShape slab;
            slab.SetAsBox(half.x, half.y, toBox2D(box / 2 + Vec2{side.x * box.x, side.y * box.y}), 0);
            fixture.shape = &slab;
            walls->CreateFixture(&fixture);
        }
        for (const BallState& ball : balls) {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.fixedRotation = true;
            body.position = toBox2D(ball.position.xy());
            body.linearVelocity = toBox2D(ball.velocity.xy());
            b2CircleShape circle;
            circle.m_radius = static_cast<float>(box2DScale * ball.radius);
            fixture.shape = &circle;
            fixture.density = 1;
            m_bodies.push_back(m_world.CreateBody(&body));
            m_bodies.back()->CreateFixture(&fixture);
        }
    }

    void advance(Seconds until) override
    {
        constexpr int velocityIterations = 8;
        constexpr int positionIterations = 3;
        for (; m_steps < std::lround(until * peerStepsPerSecond); ++m_steps)
            m_world.Step(static_cast<float>(1 / peerStepsPerSecond), velocityIterations, positionIterations);
    }

    void read(std::vector<BallState>& balls) const override
    {
        for (std::size_t index = 0; index < balls.size(); ++index) {
            balls[index].position = fromBox2D(m_bodies[index]->GetPosition());
            balls[index].velocity = fromBox2D(m_bodies[index]->GetLinearVelocity());
        }
    }

    std::uint64_t collisions() const override { return m_collisions; }

private:
    void BeginContact(b2Contact*) override { ++m_collisions; }

    b2World m_world;
    std::vector<b2Body*> m_bodies; ///< Owned by the world.
    long m_steps = 0;
    std::uint64_t m_collisions = 0;
};

} // namespace

std::unique_ptr<Contender> startBox2D(const Trial& trial, const std::vector<BallState>& balls, Sleep sleep)
{
    return std::make_unique<Box2DContender>(trial, balls, sleep);
}

} // namespace carom::benchmark
