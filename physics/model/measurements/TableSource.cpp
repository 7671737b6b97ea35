#include "physics/model/measurements/TableSource.h"

#include "physics/model/measurements/TableReader.h"
#include "physics/model/text/Decoding.h"

namespace carom {

TableSource TableSource::ofText(const QByteArray& bytes)
{
    TableSource source = {[bytes] { return std::vector<TableSheet>{{{}, TableReader::decoded(bytes)}}; }};
    constexpr qsizetype maxEditableLength = 300'000; // An editor would take seconds to lay out more.
    if (bytes.size() <= maxEditableLength) {
        if (const QByteArray text = decodeText(bytes).utf8; !text.contains('\0'))
            source.text = QString::fromUtf8(text);
    }
    return source;
}

TableSource TableSource::ofFile(const QString& path)
{
    return ofText(TableReader::load(path));
}

} // namespace carom
