#include "benchmarks/bench/Peers.h"

#include "physics/bench/Apparatus.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

namespace carom::peers {

namespace {

b2Vec2 forBox2D(Vec2 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

cpVect forChipmunk(Vec2 vector)
{
    return cpv(vector.x, vector.y);
}

} // namespace

// Both engines get a smooth chain, whose joints do not catch, and the numbers of iterations that their manuals advise.

End runBox2D(const Slide& slide, Seconds step)
{
    b2World world(forBox2D({0, earthGravity}));
    std::vector<b2Vec2> points;
    points.reserve(slide.ground.size());
    for (const Vec2 point : slide.ground)
        points.push_back(forBox2D(point));
    b2ChainShape chain;
    chain.CreateChain(points.data(), static_cast<int32>(points.size()), 2 * points[0] - points[1],
                      2 * points.back() - points[points.size() - 2]);
    b2BodyDef definition;
    // Box2D takes the geometric mean of two coefficients.
    world.CreateBody(&definition)->CreateFixture(&chain, 0)->SetFriction(static_cast<float>(slide.friction));

    definition.type = b2_dynamicBody;
    definition.position = forBox2D(slide.position - Vec2{0, b2_linearSlop});
    definition.fixedRotation = slide.inertia == 0;
    definition.allowSleep = false;
    b2Body& body = *world.CreateBody(&definition);
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(slide.radius);
    body.CreateFixture(&circle, 1)->SetFriction(static_cast<float>(slide.friction));
    const b2MassData mass = {1, {0, 0}, static_cast<float>(slide.inertia * slide.radius * slide.radius)};
    body.SetMassData(&mass);
    body.SetLinearVelocity(forBox2D(slide.velocity));
    for (int count = 0; count * step < slide.duration; ++count)
        world.Step(static_cast<float>(step), 8, 3);
    return {{body.GetPosition().x, body.GetPosition().y}, {body.GetLinearVelocity().x, body.GetLinearVelocity().y}};
}

End runChipmunk(const Slide& slide, Seconds step)
{
    cpSpace* space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, earthGravity));
    // The default slop is meant for pixels, so it is given the value that Box2D has for metres.
    cpSpaceSetCollisionSlop(space, b2_linearSlop);
    std::vector<cpShape*> shapes;
    const std::vector<Vec2>& ground = slide.ground;
    for (std::size_t end = 1; end < ground.size(); ++end) {
        shapes.push_back(
            cpSegmentShapeNew(cpSpaceGetStaticBody(space), forChipmunk(ground[end - 1]), forChipmunk(ground[end]), 0));
        cpSegmentShapeSetNeighbors(shapes.back(), forChipmunk(ground[end > 1 ? end - 2 : 0]),
                                   forChipmunk(ground[std::min(end + 1, ground.size() - 1)]));
        cpShapeSetFriction(shapes.back(), 1); // Chipmunk multiplies two coefficients.
    }
    cpBody* body =
        cpSpaceAddBody(space, cpBodyNew(1, slide.inertia > 0 ? slide.inertia * slide.radius * slide.radius : INFINITY));
    cpBodySetPosition(body, forChipmunk(slide.position));
    cpBodySetVelocity(body, forChipmunk(slide.velocity));
    shapes.push_back(cpCircleShapeNew(body, slide.radius, cpvzero));
    cpShapeSetFriction(shapes.back(), slide.friction);
    for (cpShape* shape : shapes)
        cpSpaceAddShape(space, shape);

    for (int count = 0; count * step < slide.duration; ++count)
        cpSpaceStep(space, step);
    const End end = {{cpBodyGetPosition(body).x, cpBodyGetPosition(body).y},
                     {cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y}};
    cpSpaceFree(space);
    for (cpShape* shape : shapes)
        cpShapeFree(shape);
    cpBodyFree(body);
    return end;
}

} // namespace carom::peers
