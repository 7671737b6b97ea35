#include "ui/render/math/MathFont.h"

#include <QFile>
#include <QTransform>

#include <array>

namespace carom::math {
namespace {

hb_font_t* openFont()
{
    QFile file(QStringLiteral(":/fonts/latinmodern-math.otf"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The maths font is not built into the program.");
    const QByteArray bytes = file.readAll();
    hb_blob_t* blob = hb_blob_create(bytes.constData(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_DUPLICATE,
                                     nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    hb_font_make_immutable(font);
    return font;
}

/// Read through HarfBuzz, because a QRawFont is tied to one thread and must not outlive the application.
QPainterPath outlineOf(hb_font_t* font, hb_codepoint_t id)
{
    const auto move = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
        static_cast<QPainterPath*>(path)->moveTo(x, y);
    };
    const auto line = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
        static_cast<QPainterPath*>(path)->lineTo(x, y);
    };
    const auto curve = [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x1, float y1, float x2, float y2,
                          float x, float y, void*) { static_cast<QPainterPath*>(path)->cubicTo(x1, y1, x2, y2, x, y); };
    hb_draw_funcs_t* pen = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(pen, move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(pen, line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(pen, curve, nullptr, nullptr);

    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font, id, pen, &path);
#else
    hb_font_get_glyph_shape(font, id, pen, &path);
#endif
    hb_draw_funcs_destroy(pen);
    return path;
}

hb_codepoint_t shapedGlyph(hb_font_t* font, hb_codepoint_t character, bool inScript)
{
    hb_buffer_t* buffer = hb_buffer_create();
    hb_buffer_add_codepoints(buffer, &character, 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_MATH);
    const hb_feature_t scriptStyle = {HB_TAG('s', 's', 't', 'y'), inScript ? 1U : 0U, HB_FEATURE_GLOBAL_START,
                                      HB_FEATURE_GLOBAL_END};
    hb_shape(font, buffer, &scriptStyle, 1);
    const hb_codepoint_t id =
        hb_buffer_get_length(buffer) == 1 ? hb_buffer_get_glyph_infos(buffer, nullptr)->codepoint : 0;
    hb_buffer_destroy(buffer);
    return id;
}

} // namespace

MathFont::MathFont()
    : m_font(openFont(), &hb_font_destroy)
    , m_unit(1.0 / hb_face_get_upem(hb_font_get_face(m_font.get())))
{
}

const MathFont& MathFont::instance()
{
    static const MathFont font;
    return font;
}

Em MathFont::constant(hb_ot_math_constant_t which) const
{
    return m_unit * hb_ot_math_get_constant(m_font.get(), which);
}

const Glyph* MathFont::glyph(char32_t character, bool inScript) const
{
    const QMutexLocker lock(&m_mutex);
    const auto [entry, isNew] = m_byCharacter[inScript ? 1 : 0].try_emplace(character, nullptr);
    if (isNew) {
        if (const hb_codepoint_t id = shapedGlyph(m_font.get(), character, inScript))
            entry->second = &load(id);
    }
    return entry->second;
}

const Glyph& MathFont::tallGlyph(char32_t character, Em height) const
{
    hb_codepoint_t id = 0;
    hb_font_get_nominal_glyph(m_font.get(), character, &id);
    std::array<hb_ot_math_glyph_variant_t, 16> variants = {};
    unsigned count = variants.size();
    hb_ot_math_get_glyph_variants(m_font.get(), id, HB_DIRECTION_TTB, 0, &count, variants.data());
    for (unsigned index = 0; index < count; ++index) {
        id = variants[index].glyph;
        if (m_unit * variants[index].advance >= height)
            break;
    }
    const QMutexLocker lock(&m_mutex);
    return load(id);
}

const Glyph& MathFont::load(hb_codepoint_t id) const
{
    const auto [entry, isNew] = m_glyphs.try_emplace(id);
    if (isNew) {
        hb_font_t* font = m_font.get();
        const QPainterPath outline = QTransform::fromScale(m_unit, -m_unit).map(outlineOf(font, id));
        const QRectF style = outline.boundingRect();
        entry->second = {.outline = outline,
                         .advance = m_unit * hb_font_get_glyph_h_advance(font, id),
                         .ascent = -style.top(),
                         .descent = style.bottom(),
                         .italicCorrection = m_unit * hb_ot_math_get_glyph_italics_correction(font, id),
                         .accentPosition = m_unit * hb_ot_math_get_glyph_top_accent_attachment(font, id)};
    }
    return entry->second;
}

} // namespace carom::math
