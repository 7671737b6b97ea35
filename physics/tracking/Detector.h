#pragma once

#include "physics/tracking/Background.h"
#include "physics/tracking/Outline.h"

#include <memory>

namespace carom::tracking {

/// Something in one frame that may be the body.
struct Sighting {
    static constexpr double leastScore = 0.35; ///< Anything less like the body is passed over.

    Vec2 position;
    double score = 0; ///< From 0 to 1, how much it looks like the body.
    double amount = 0; ///< How much of the body shows, in the detector's own unit. It drops where the body is hidden.
    double radius = 0; ///< Across the body, in pixels.
    /// The body's edge, if that has been looked for and is round. Its centre counts from `position`.
    std::optional<Circle> outline = {};
};

/// Knows a body by one of its traits, which it has learnt from one frame.
class Detector {
public:
    virtual ~Detector() = default;

    /// In any order.
    virtual std::vector<Sighting> detect(const Foreground& foreground) const = 0;
    /// Of the body as it was learnt.
    virtual const Shape& shape() const = 0;
};

/// Finds the centre of a patch of one colour. It suits balls and pucks, because neither spin nor blur moves that
/// centre. The patch is the one around `seed`. Null if there is none.
std::unique_ptr<Detector> makeColourDetector(const Foreground& foreground, Vec3 colour, Cell seed);
/// Finds the picture of the region again. It suits carts, which have many colours and do not turn.
std::unique_ptr<Detector> makeTemplateDetector(const Foreground& foreground, const Region& region);

/// A click does not say what belongs to the body and what to a hand or a shadow, so there is a detector for each
/// reading of it. They are learnt in small steps.
class DetectorLearner {
public:
    explicit DetectorLearner(Vec2 click)
        : m_click(click)
    {
    }

    /// Each step must be given the same frame. Returns false once all are learnt.
    bool step(const Foreground& foreground);
    /// There are none if nothing that moves is there.
    std::vector<std::unique_ptr<Detector>> takeDetectors() { return std::move(m_detectors); }

private:
    void learnFrom(const Foreground& foreground, bool isGenerous);
    void addColour(const Foreground& foreground, const Region& cells, double minRadius);
    bool isKnown(Vec3 colour, double leniency) const;

    Vec2 m_click;
    int m_stepCount = 0;
    Mask m_changed;
    Mask m_bodies;
    double m_knownArea = 0;
    std::vector<Vec3> m_colours;
    std::vector<std::unique_ptr<Detector>> m_detectors;
};

} // namespace carom::tracking
