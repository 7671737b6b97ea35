#pragma once

#include "physics/model/files/JsonField.h"
#include "physics/model/scenario/FilmRecord.h"

namespace carom {

/// The `film` of a scenario's measurements.
class FilmJson {
    Q_DECLARE_TR_FUNCTIONS(FilmJson)

public:
    static FilmRecord read(const JsonField& field, std::size_t seriesCount);
    static QByteArray write(const FilmRecord& film);

private:
    static FilmBody readBody(const JsonField& field);
    static FilmPerspective readPerspective(const JsonField& field);
    static std::vector<double> readNumbers(const JsonField& field, qsizetype count);
};

} // namespace carom
