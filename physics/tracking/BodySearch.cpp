#include "physics/tracking/BodySearch.h"

#include <functional>

namespace carom::tracking {

bool BodySearch::Find::resembles(const Find& other) const
{
    return length(colour - other.colour) < 50 && likeness(shape.shortRadius, other.shape.shortRadius) > 0.7
           && likeness(shape.area, other.shape.area) > 0.45;
}

void BodySearch::add(const Foreground& foreground, std::size_t frame, bool withShadows)
{
    std::vector<Find>& finds = m_findsInFrame;
    for (const Region& region : regionsOf(solid(foreground.mask(withShadows), 1.5))) {
        constexpr std::size_t minArea = 14;
        if (region.size() < minArea || region.size() > foreground.frame.values.size() / 12)
            continue;
        const Shape shape = Shape::of(region);
        constexpr double minFullness = 0.75;
        constexpr double maxElongation = 6;
        const auto isKnown = [&](const Find& find) {
            return length(find.shape.centre - shape.centre) < shape.longRadius;
        };
        if (!shape.liesInside(foreground.frame) || shape.fullness() < minFullness
            || shape.longRadius > maxElongation * shape.shortRadius || std::ranges::any_of(finds, isKnown))
            continue;
        const Vec3 colour = usualColour(foreground.frame, region);
        const double contrast = std::min(120.0, length(colour - usualColour(foreground.room, region)));
        finds.push_back({frame, shape, colour,
                         contrast * std::sqrt(std::min(10.0, shape.shortRadius)) * std::pow(shape.fullness(), 2)
                             * (withShadows ? 0.5 : 1)});
    }
    if (!withShadows)
        return;
    constexpr std::size_t maxInFrame = 12;
    std::ranges::stable_sort(finds, std::greater(), &Find::merit);
    finds.resize(std::min(finds.size(), maxInFrame));
    m_finds.insert(m_finds.end(), finds.begin(), finds.end());
    finds.clear();
}

std::vector<Anchor> BodySearch::suggestions() const
{
    constexpr std::size_t maxSuggestions = 4;
    std::vector<Anchor> anchors;
    std::vector<Find> left = m_finds;
    double firstMerit = 0;
    while (anchors.size() < maxSuggestions) {
        // A kind of thing counts once for each place in which it is seen.
        std::vector<Find> kind;
        double bestMerit = 0;
        for (const Find& example : left) {
            std::vector<Find> alike;
            double merit = 0;
            int places = 0;
            for (const Find& find : left) {
                if (!find.resembles(example))
                    continue;
                if (std::ranges::none_of(alike, [&](const Find& known) {
                        return length(known.shape.centre - find.shape.centre) < find.shape.shortRadius;
                    })) {
                    merit += find.merit;
                    ++places;
                }
                alike.push_back(find);
            }
            if (places > 1 && merit > bestMerit) {
                bestMerit = merit;
                kind = std::move(alike);
            }
        }
        firstMerit = std::max(firstMerit, bestMerit);
        if (kind.empty() || bestMerit < firstMerit / 12)
            break;

        // The example to learn from is sharp and of the usual width. If the kind comes in pairs, its frame has both.
        std::vector<double> widths;
        double paired = 0;
        const auto countIn = [&](std::size_t frame) { return std::ranges::count(kind, frame, &Find::frame); };
        for (const Find& find : kind) {
            widths.push_back(find.shape.shortRadius);
            paired += countIn(find.frame) > 1 ? 1 : 0;
        }
        const bool comesInPairs = 3 * paired > static_cast<double>(kind.size());
        std::ranges::stable_sort(kind, std::greater(), [&, usual = quantile(widths), all = kind](const Find& find) {
            const bool isOfPair = std::ranges::count(all, find.frame, &Find::frame) > 1;
            return (isOfPair == comesInPairs ? 2 : 1) * find.merit
                   * std::pow(likeness(find.shape.shortRadius, usual), 3)
                   * std::sqrt(find.shape.shortRadius / find.shape.longRadius);
        });
        const std::size_t limit = std::min(maxSuggestions, anchors.size() + (comesInPairs ? 2 : 1));
        for (const Find& find : kind) {
            if (find.frame == kind.front().frame && anchors.size() < limit)
                anchors.push_back({find.frame, find.shape.centre});
        }
        std::erase_if(left, [&](const Find& find) {
            return std::ranges::any_of(kind, [&](const Find& used) { return used.shape.centre == find.shape.centre; });
        });
    }
    return anchors;
}

} // namespace carom::tracking
