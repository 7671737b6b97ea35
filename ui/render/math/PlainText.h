#pragma once

#include <QString>

namespace carom {

/// A formula on one line of ordinary characters, for screen readers: "j = −(1 + e) v_rel". Empty if it does not parse.
QString plainTextOfTex(const QString& tex);

/// TeX that shows any text as it is, in the text font.
QString texOfText(const QString& text);

} // namespace carom
