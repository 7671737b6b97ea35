#pragma once

#include "physics/tracking/Linking.h"

namespace carom::tracking {

/// Looks through a few frames for compact things that turn up in different places, as balls, carts and pucks do.
class BodySearch {
public:
    /// Each frame is added twice, as two steps: first without its shadows, and then with them.
    void add(const Foreground& foreground, std::size_t frame, bool withShadows);
    /// Where a user might have clicked, with the likeliest body first.
    std::vector<Anchor> suggestions() const;

private:
    struct Find {
        std::size_t frame = 0;
        Shape shape;
        Vec3 colour;
        double merit = 0;

        bool resembles(const Find& other) const;
    };

    std::vector<Find> m_finds;
    std::vector<Find> m_findsInFrame;
};

} // namespace carom::tracking
