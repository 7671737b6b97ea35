#pragma once

#include "physics/core/Random.h"
#include "physics/core/Refusal.h"
#include "tests/bench/Benches.h"

#include <algorithm>
#include <cmath>

namespace carom::test {

/// Makes benches that are meant to be hard: sliders at their ends, masses from a gram to ten tonnes, stacks, wedges
/// and tangled strings.
class RandomBench {
public:
    /// `Everything` adds friction, spin, springs, ropes and arcs to the smooth bench of the same seed.
    enum class Parts { Smooth, Everything };

    explicit RandomBench(std::uint64_t seed, Parts parts = Parts::Smooth)
        : m_random(seed)
        , m_setup(bench::scene().defaultSetup())
    {
        m_setup.box = {4, 3};
        m_setup.balls.emplace();
        m_setup.parameters.set("restitution", restitution());
        m_setup.parameters.set("stiffness", stiffness());
        m_setup.parameters.set("gravity", oneOf({0, 9.81, 9.81, 20, -20}));
        m_setup.parameters.set("track", 0);
        if (oneIn(4))
            m_setup.parameters.set("wall_restitution", restitution());

        using Layout = void (RandomBench::*)();
        constexpr std::array<Layout, 6> layouts = {&RandomBench::row,   &RandomBench::scatter, &RandomBench::stack,
                                                   &RandomBench::wedge, &RandomBench::tangle,  &RandomBench::terrain};
        (this->*layouts[seed % layouts.size()])();
        if (parts == Parts::Everything) {
            addFriction();
            addArcs();
            addLinks();
        }
    }

    const Setup& setup() const { return m_setup; }

private:
    bool oneIn(std::uint64_t count) { return m_random.below(count) == 0; }
    double oneOf(std::initializer_list<double> values) { return values.begin()[m_random.below(values.size())]; }
    double logUniform(double low, double high) { return low * std::pow(high / low, m_random.uniform()); }
    double restitution() { return oneOf({0, 1, 0.01, m_random.uniform(), m_random.uniform()}); }
    NewtonsPerMetre stiffness() { return oneOf({100, 1e6, logUniform(100, 1e6)}); }
    int count(int least, int most) { return least + static_cast<int>(m_random.below(most - least + 1)); }
    Vec2 place() { return {m_random.uniform(0.3, 3.7), m_random.uniform(0.3, 2.7)}; }
    Vec2 velocity() { return oneOf({0, 1, 10}) * Vec2{m_random.uniform(-1, 1), m_random.uniform(-1, 1)}; }
    Metres radius() { return logUniform(0.03, 0.25); }

    /// Leaves the ball out if it does not fit.
    void add(Vec2 position, Vec2 speed, Metres size, std::optional<StringSpec> string = {})
    {
        BallSpec ball = {.id = {}, .position = position, .velocity = speed, .radius = size};
        if (string)
            ball.properties.set("string", string->toValue());
        ball.mass = oneOf({0.001, 1e4, logUniform(0.001, 1e4), logUniform(0.1, 10), logUniform(0.1, 10)});
        if (oneIn(8))
            ball.properties.set("restitution", restitution());
        if (oneIn(8))
            ball.properties.set("stiffness", stiffness());
        std::vector<BallSpec> balls = m_setup.balls.value_or(std::vector<BallSpec>());
        balls.push_back(ball);
        Setup tried = m_setup;
        tried.balls = balls;
        adopt(tried);
    }

    /// Takes the set-up unless it cannot be.
    void adopt(const Setup& tried)
    {
        try {
            bench::scene().start(tried);
        } catch (const Refusal&) {
            return;
        }
        m_setup = tried;
    }

    void row()
    {
        m_setup.parameters.set("track", 1);
        Metres edge = oneOf({0, 0.5});
        for (int left = count(2, 6); left > 0; --left) {
            const Metres size = radius();
            add({edge + size, 1.5}, velocity(), size);
            edge += 2 * size + oneOf({0, 0, 0.3});
        }
    }

    void scatter()
    {
        m_setup.parameters.set("walls", oneOf({1, 1, 0}));
        for (int left = count(2, 12); left > 0; --left)
            add(place(), velocity(), radius());
    }

    void stack()
    {
        Metres top = m_setup.box.y;
        const Metres lean = oneOf({0, 0, 1e-3});
        for (int level = count(2, 5); level > 0; --level) {
            const Metres size = radius();
            add({2 + level * lean, top - size}, {}, size);
            top -= 2 * size;
        }
        add({2, 0.3}, {0, oneOf({0, 10})}, radius());
    }

    void wedge()
    {
        const Metres halfWidth = logUniform(0.15, 1.9);
        m_setup.fixtures = fixturesOf({{{{2 - halfWidth, 1}, {2, 2.9}, {2 + halfWidth, 1}}}});
        for (int level = count(1, 4); level > 0; --level)
            add({2 + oneOf({0, 0.02}), 0.3 * level}, {0, oneOf({0, 10})}, radius());
    }

    void tangle()
    {
        const Vec2 commonAnchor = {2, 1};
        for (int left = count(2, 6); left > 0; --left) {
            const Vec2 position = place();
            const Vec2 anchor = oneIn(2) ? commonAnchor : place();
            add(position, velocity(), 1.5 * radius(),
                StringSpec{anchor, oneOf({1, 1, 1.3}) * length(position - anchor)});
        }
        add(place(), velocity(), radius());
    }

    void terrain()
    {
        std::vector<Barrier> barriers;
        for (int left = count(1, 3); left > 0; --left) {
            Barrier barrier = {{place()}};
            for (int points = count(1, 6); points > 0; --points)
                barrier.points.push_back(barrier.points.back()
                                         + Vec2{m_random.uniform(-0.2, 0.8), m_random.uniform(-0.4, 0.4)});
            if (oneIn(4))
                barrier.restitution = restitution();
            barriers.push_back(barrier);
        }
        m_setup.fixtures = fixturesOf(barriers);
        for (int left = count(2, 8); left > 0; --left)
            add(place(), velocity(), radius());
    }

    double friction() { return oneOf({0, 0.01, 1, m_random.uniform(), m_random.uniform(), m_random.uniform()}); }

    void addFriction()
    {
        m_setup.parameters.set("friction", friction());
        m_setup.parameters.set("surface_friction", friction());
        m_setup.parameters.set("static_ratio", oneOf({1, 1, 3, m_random.uniform(1, 3)}));
        std::vector<BallSpec> balls = m_setup.balls.value_or(std::vector<BallSpec>());
        for (BallSpec& ball : balls) {
            if (!oneIn(3)) {
                ball.properties.set("inertia", oneOf({0.4, 0.5, 2.0 / 3, 1}));
                ball.properties.set("angular_velocity", oneOf({0, 0, 100}) * m_random.uniform(-1, 1));
            }
            for (const char* key : {"friction", "surface_friction"}) {
                if (oneIn(6))
                    ball.properties.set(key, friction());
            }
        }
        m_setup.balls = balls;
    }

    /// Some go on from the end of another barrier.
    void addArcs()
    {
        for (int left = count(0, 3); left > 0; --left) {
            std::vector<Barrier> barriers = SetBarriers::fromValue(m_setup.fixtures["barriers"]).barriers;
            const Vec2 start = !barriers.empty() && oneIn(2) ? barriers.back().points.back() : place();
            const double size = oneOf({1, 1, 0.1});
            Barrier arc = {{start, start + size * (place() - start), start + size * (place() - start)}};
            arc.isArc = true;
            arc.friction = oneIn(3) ? std::optional(friction()) : std::nullopt;
            barriers.push_back(arc);
            Setup tried = m_setup;
            tried.fixtures = fixturesOf(barriers);
            adopt(tried);
        }
    }

    void addLinks()
    {
        std::vector<SpringSpec> springs;
        for (int left = count(0, 4); left > 0; --left) {
            std::vector<BallSpec> balls = m_setup.balls.value_or(std::vector<BallSpec>());
            if (balls.empty())
                return;
            const std::size_t first = m_random.below(balls.size());
            const std::size_t second = m_random.below(balls.size());
            const Vec2 far = first == second ? place() : balls[second].position.value_or(Vec2());
            const Metres distance = length(far - balls[first].position.value_or(Vec2()));
            const SpringEnd farEnd = {first == second ? "" : std::to_string(second + 1), far};
            if (first != second && oneIn(2)) {
                balls[first].properties.set("string",
                                            StringSpec{{}, oneOf({1, 1.3}) * distance, farEnd.ball}.toValue());
            } else {
                springs.push_back({{SpringEnd{std::to_string(first + 1)}, farEnd},
                                   logUniform(1, 1e4),
                                   oneOf({1, 0.7, 1.3}) * distance,
                                   oneIn(3)});
            }
            Setup tried = m_setup;
            tried.balls = balls;
            tried.fixtures.setOrRemove("springs", SetSprings{springs}.toValue());
            adopt(tried);
        }
    }

    Random m_random;
    Setup m_setup;
};

} // namespace carom::test
