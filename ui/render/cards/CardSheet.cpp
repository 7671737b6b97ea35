#include "ui/render/cards/CardSheet.h"

#include "ui/render/cards/CardLayout.h"
#include "ui/render/style/ModelLabel.h"

#include <QPainter>

#include <algorithm>

namespace carom {
namespace {

// In ems.
constexpr double minColumnWidth = 19; // Two columns then fit a sheet that is 17 cm wide.
constexpr double columnGutter = 2;
constexpr double spaceBetweenCards = 1.5;

} // namespace

QStringList paintCardSheet(QPainter& painter, const QRectF& area, const QStringList& ids, const FormulaInputs& inputs,
                           const Theme& theme, const QFont& font, bool isBesideMeasurements)
{
    std::vector<std::pair<QString, FilledCard>> cards;
    for (const CardSlot& slot : arrangeCards(ids, inputs))
        cards.emplace_back(slot.id, fillCard(slot, inputs, {theme}));
    std::stable_partition(cards.begin(), cards.end(), [](const auto& card) { return !card.second.isWaiting; });

    const double em = emOf(font);
    const double gutter = columnGutter * em;
    const int columnCount = std::max(1, static_cast<int>((area.width() + gutter) / (minColumnWidth * em + gutter)));
    const double pitch = (area.width() + gutter) / columnCount;

    QStringList painted;
    int column = 0;
    double top = area.top();
    for (auto& [id, card] : cards) {
        // The last line is the "Waiting for…" note, which makes no sense in an export.
        if (card.isWaiting)
            card.lines.pop_back();
        if (isBesideMeasurements)
            card.title = ModelLabel::of(card.title);
        CardLayout layout(pitch - gutter, font, theme);
        layout.setCard(card);
        if (card.lines.empty() || layout.height() > area.height())
            continue;
        if (top + layout.height() > area.bottom()) {
            if (column + 1 == columnCount)
                continue;
            ++column;
            top = area.top();
        }
        const double left = area.left() + column * pitch;
        if (top > area.top())
            painter.fillRect(QRectF(left, top - spaceBetweenCards * em / 2, layout.width(), em / 16), theme.rule);
        layout.paint(painter, {left, top});
        top += layout.height() + spaceBetweenCards * em;
        painted.append(id);
    }
    return painted;
}

void paintWholeCard(QPainter& painter, const QRectF& area, const FilledCard& card, const Theme& theme, QFont font)
{
    for (int size = qRound(emOf(font));; --size) {
        font.setPixelSize(std::max(1, size));
        CardLayout layout(area.width(), font, theme);
        layout.setCard(card);
        if (layout.height() <= area.height() || size <= 1)
            return layout.paint(painter, area.topLeft());
    }
}

} // namespace carom
