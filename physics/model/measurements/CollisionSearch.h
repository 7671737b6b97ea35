#pragma once

#include "physics/model/measurements/Samples.h"
#include "physics/model/scenario/Measurements.h"

#include <array>
#include <cmath>

namespace carom {

/// Where in a record two carts may have collided.
struct CollisionSite {
    Seconds time = 0;
    Seconds contactDuration = 0;
    /// The times before and after the contact in which both carts move freely.
    std::array<Range, 2> stretches = {};
    double lastingError = 0; ///< That of the search.
};

/// The independent noise that would disturb a fit of so many points as much as errors that last do.
double noiseLike(double lastingError, std::size_t count);

/// Leaves out points that jump far from their neighbours, as where a sensor hears a false echo or loses its marker.
std::vector<Vec2> withoutGlitches(Samples samples);

/// Finds the instants at which two carts change their velocities abruptly, and the free motion around them.
class CollisionSearch {
public:
    /// The positions may be off by `lastingError` for many points in a row, however little they scatter.
    CollisionSearch(Samples first, Samples second, const FitRequest& request, double lastingError);

    Samples cart(std::size_t index) const { return m_carts[index]; }
    /// The usual time between two points.
    Seconds step() const { return m_step; }

    /// The lengths of time over which to compare velocities. Longer ones show a collision that noise hides.
    std::vector<Seconds> scales() const;
    /// The few times at which the two velocities change most in opposite senses, the strongest first.
    std::vector<Seconds> kinks(Seconds scale) const;
    /// Nothing if the carts do not move freely on both sides of that kink.
    std::optional<CollisionSite> siteAt(Seconds kink, Seconds scale) const;

private:
    /// Of the velocities that a stretch gives at the contact.
    struct StretchErrors {
        double fromNoise = 0;
        double fromBend = 0;

        double total() const { return std::hypot(fromNoise, fromBend); }
    };
    struct FreeStretch {
        Range time;
        StretchErrors errors;
        bool endsWithRecord = false;
    };

    std::array<Range, 2> around(Seconds contact, Seconds gap, Seconds length) const;
    double strengthAt(Seconds time, Seconds scale) const;
    /// Moves the site to where the carts' distances before and after meet, and judges how long the contact lasts.
    /// Returns the size of the change of their relative velocity.
    double locateContact(CollisionSite& site, Seconds scale, bool allowsForFriction) const;
    std::optional<Range> bestStretch(const CollisionSite& site, std::size_t side, Seconds scale, double change) const;
    /// Nothing unless friction alone acts on the carts, apart from a bend of their paths that is within the tolerance.
    std::optional<StretchErrors> errorsIfFree(Range stretch, Seconds contact, double tolerance) const;
    /// The longest free stretch that begins this far from the contact. `tolerance` is per second of its length.
    std::optional<FreeStretch> longestStretch(const CollisionSite& site, std::size_t side, Seconds gap, Seconds scale,
                                              double tolerance) const;
    /// Whether the stretch's paths lead back to where the carts were at the contact, so that no event lies between.
    bool reachesContact(const CollisionSite& site, std::size_t side, Range stretch, double change) const;
    Seconds roomOn(std::size_t side, Seconds contact) const;
    Seconds gapFor(const CollisionSite& site) const;

    std::array<std::vector<Vec2>, 2> m_carts;
    std::array<double, 2> m_noise;
    double m_lastingError;
    std::array<bool, 2> m_isEndChosen; ///< Whether the user gave the start, and the end, of the record.
    Range m_record; ///< The time in which both carts were measured.
    Seconds m_step;
};

} // namespace carom
