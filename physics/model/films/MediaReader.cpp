#include "physics/model/films/MediaReader.h"

#include "physics/model/films/RemoteReader.h"
#include "physics/model/run/Assistant.h"

namespace carom {

std::unique_ptr<MediaReader> MediaReader::open(const QString& path)
{
    if (Assistant::exists())
        return std::make_unique<RemoteReader>(path);
    return std::make_unique<DirectReader>(path);
}

Job<MediaReader::Reply> MediaReader::asking(const QString& path, const Request& request)
{
    return [reader = std::shared_ptr(open(path)), request](double& /*progress*/) { return reader->poll(request); };
}

} // namespace carom
