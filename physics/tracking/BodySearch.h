#pragma once

#include "physics/tracking/Linking.h"

namespace carom::tracking {

/// Looks through a few frames for compact things that turn up in different places, as balls, carts and pucks do.
class BodySearch {
public:
    void add(const Foreground& foreground, std::size_t frame);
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
};

} // namespace carom::tracking
