#include "physics/model/films/MediaFile.h"

#ifdef CAROM_HAS_FFMPEG

#include "physics/model/scenario/FilmRecord.h"
#include "physics/model/text/Errors.h"

#include <QFileInfo>
#include <QtEndian>

#include <array>
#include <cstring>
#include <span>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

namespace carom {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

template <typename Object, void (*release)(Object**)>
Owned<Object> owned(Object* object = nullptr)
{
    return {object, [](Object* old) { release(&old); }};
}

void freeInput(AVIOContext** input)
{
    av_freep(&(*input)->buffer);
    avio_context_free(input);
}

template <typename Object>
Object* allocated(Object* object)
{
    if (!object)
        throw std::bad_alloc();
    return object;
}

int readFromFile(void* file, std::uint8_t* buffer, int size)
{
    const qint64 count = static_cast<QFile*>(file)->read(reinterpret_cast<char*>(buffer), size);
    return count > 0 ? static_cast<int>(count) : AVERROR_EOF;
}

std::int64_t seekInFile(void* opaque, std::int64_t offset, int whence)
{
    QFile& file = *static_cast<QFile*>(opaque);
    if ((whence & AVSEEK_SIZE) != 0)
        return file.size();
    return (whence & ~AVSEEK_FORCE) == SEEK_SET && offset >= 0 && file.seek(offset) ? offset : -1;
}

const std::uint8_t* displayMatrixOf(const AVStream& stream)
{
    std::size_t size = 0;
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
    const AVPacketSideData* side = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    const std::uint8_t* matrix = side ? side->data : nullptr;
    size = side ? side->size : 0;
#else
    const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
#endif
    return size >= 9 * sizeof(std::int32_t) ? matrix : nullptr;
}

tracking::Orientation orientationOf(const AVStream& stream)
{
    // It takes the stored pixel (x, y) to (m₀ x + m₃ y, m₁ x + m₄ y).
    std::array<std::int32_t, 9> m = {1, 0, 0, 0, 1};
    if (const std::uint8_t* matrix = displayMatrixOf(stream))
        std::memcpy(m.data(), matrix, sizeof m);
    const bool swapsAxes = std::abs(static_cast<double>(m[1])) > std::abs(static_cast<double>(m[0]));
    return {swapsAxes, m[swapsAxes ? 3 : 0] < 0, m[swapsAxes ? 1 : 4] < 0};
}

} // namespace

struct MediaFile::Decoder {
    QFile file;
    Stream kind;
    Owned<AVIOContext> input = owned<AVIOContext, freeInput>();
    Owned<AVFormatContext> format = owned<AVFormatContext, avformat_close_input>();
    Owned<AVCodecContext> codec = owned<AVCodecContext, avcodec_free_context>();
    Owned<AVPacket> packet = owned<AVPacket, av_packet_free>(allocated(av_packet_alloc()));
    Owned<AVFrame> frame = owned<AVFrame, av_frame_free>(allocated(av_frame_alloc()));
    Owned<SwsContext> scaler = {nullptr, sws_freeContext};
    Owned<SwrContext> resampler = owned<SwrContext, swr_free>();
    std::array<int, 3> resampledFrom = {};
    std::array<AVStream*, 2> streams = {};
    std::optional<Seconds> lastTime;
    Seconds readUntil = 0;
    bool isDamaged = false;
    bool holdsUnreadFrame = false;

    Decoder(const QString& path, Stream stream)
        : file(path)
        , kind(stream)
    {
        if (!QFileInfo(path).isFile())
            throw InputError(tr("There is no such file."));
        if (!file.open(QIODevice::ReadOnly))
            throw InputError(tr("The file cannot be read: %1").arg(file.errorString()));
        // These files state their length, but FFmpeg does not tell when they fall short of it.
        if (const QByteArray head = file.peek(8); head.size() == 8 && head.startsWith("RIFF")) {
            const quint32 stated = qFromLittleEndian<quint32>(head.constData() + 4);
            isDamaged = stated > file.size() && stated < INT32_MAX;
        }
        openContainer();
        for (AVStream* found : std::span(format->streams, format->nb_streams)) {
            const AVMediaType type = found->codecpar->codec_type;
            const bool isPicture =
                type == AVMEDIA_TYPE_VIDEO && (found->disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
            AVStream*& first = streams[isPicture ? 0 : 1];
            if (!first && (isPicture || type == AVMEDIA_TYPE_AUDIO))
                first = found;
        }
        if (!streams[0] && !streams[1])
            refuseAsUnreadable();
        if (streams[0] && kind == Stream::Picture)
            checkSize();
    }

    [[noreturn]] static void refuseAsUnreadable()
    {
        throw InputError(tr("This is no film or sound that Carom can read, or it is cut off or damaged. Carom reads "
                            "files such as MP4, MOV, WebM, AVI, WAV, M4A and MP3."));
    }

    static void checkDuration(Seconds duration)
    {
        // A film that was cut to the limit may be a frame longer.
        if (duration > FilmRecord::maxDuration + 0.5)
            throw InputError(tr("The recording is longer than %1 minutes, which is the limit. Cut out the experiment.")
                                 .arg(FilmRecord::maxDuration / 60));
    }

    void checkSize() const
    {
        const int width = streams[0]->codecpar->width;
        const int height = streams[0]->codecpar->height;
        if (std::min(width, height) <= 0)
            refuseAsUnreadable();
        constexpr int maxShortSide = 4320;
        if (std::max(width, height) > FilmRecord::maxSide || std::min(width, height) > maxShortSide)
            throw InputError(tr("The picture has %1 × %2 pixels. The limit is 8K, or %3 × %4.")
                                 .arg(width)
                                 .arg(height)
                                 .arg(FilmRecord::maxSide)
                                 .arg(maxShortSide));
    }

    /// FFmpeg gets the bytes from the file that is open here, and may open nothing else.
    void openContainer()
    {
        av_log_set_level(AV_LOG_QUIET);
        constexpr int bufferSize = 1 << 16;
        input.reset(allocated(avio_alloc_context(static_cast<std::uint8_t*>(allocated(av_malloc(bufferSize))),
                                                 bufferSize, 0, &file, readFromFile, nullptr, seekInFile)));
        AVFormatContext* context = allocated(avformat_alloc_context());
        context->pb = input.get();
        context->format_whitelist = av_strdup("mov,matroska,avi,ogg,mpegts,mpeg,asf,wav,mp3,aac,flac");
        context->protocol_whitelist = av_strdup("none");
        if (avformat_open_input(&context, "", nullptr, nullptr) < 0)
            refuseAsUnreadable();
        format.reset(context);
        // Finding the streams' details decodes a frame, so a picture that is plainly too large is refused before that.
        for (AVStream* found : std::span(format->streams, format->nb_streams)) {
            if (kind == Stream::Picture
                && std::max(found->codecpar->width, found->codecpar->height) > FilmRecord::maxSide) {
                streams[0] = found;
                checkSize();
            }
        }
        if (avformat_find_stream_info(context, nullptr) < 0)
            refuseAsUnreadable();
        if (format->duration_estimation_method != AVFMT_DURATION_FROM_BITRATE)
            checkDuration(statedDuration());
    }

    Seconds statedDuration() const { return std::max(0.0, static_cast<double>(format->duration) / AV_TIME_BASE); }
    Seconds startTime() const
    {
        return format->start_time == AV_NOPTS_VALUE ? 0 : static_cast<double>(format->start_time) / AV_TIME_BASE;
    }

    AVStream& stream() const
    {
        AVStream* own = streams[kind == Stream::Picture ? 0 : 1];
        if (!own)
            throw InputError(kind == Stream::Picture ? tr("The file has a sound, but no picture.")
                                                     : tr("The film has no sound."));
        return *own;
    }

    Seconds timeOf(std::int64_t stamp, const AVStream& of) const
    {
        return static_cast<double>(stamp) * av_q2d(of.time_base) - startTime();
    }

    Seconds usualStep() const
    {
        const double rate = av_q2d(av_guess_frame_rate(format.get(), &stream(), nullptr));
        return rate >= 1 && rate <= 1000 ? 1 / rate : 1.0 / 30;
    }

    /// Reads the stream's next packet.
    bool readPacket()
    {
        const int wanted = stream().index;
        for (;;) {
            av_packet_unref(packet.get());
            if (const int status = av_read_frame(format.get(), packet.get()); status < 0) {
                const bool isStated = format->duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
                constexpr Seconds slack = 0.3;
                isDamaged = isDamaged || status != AVERROR_EOF
                            || (isStated && readUntil + startTime() < statedDuration() - slack
                                && readUntil < statedDuration() - slack);
                return false;
            }
            const AVStream& owner = *format->streams[packet->stream_index];
            if (const std::int64_t stamp = std::max(packet->pts, packet->dts); stamp != AV_NOPTS_VALUE)
                readUntil = std::max(readUntil, timeOf(stamp, owner)
                                                    + static_cast<double>(packet->duration) * av_q2d(owner.time_base));
            if (packet->stream_index == wanted) {
                isDamaged = isDamaged || ((packet->flags & AV_PKT_FLAG_CORRUPT) != 0 && kind == Stream::Picture);
                return true;
            }
        }
    }

    void openCodec()
    {
        const AVCodecParameters& parameters = *stream().codecpar;
        const AVCodec* found = avcodec_find_decoder(parameters.codec_id);
        codec.reset(allocated(avcodec_alloc_context3(found)));
        codec->max_pixels = std::int64_t{FilmRecord::maxSide} * FilmRecord::maxSide;
        codec->pkt_timebase = stream().time_base;
        // Each of the decoder's own threads holds a frame, so there are few. A build of FFmpeg without threads has
        // none.
        codec->thread_count = 2;
        if (!found || avcodec_parameters_to_context(codec.get(), &parameters) < 0
            || avcodec_open2(codec.get(), found, nullptr) < 0) {
            codec.reset();
            throw InputError(tr("Carom cannot decode this file, whose format is “%1”. Save it as MP4 with H.264.")
                                 .arg(QString::fromLatin1(avcodec_get_name(parameters.codec_id))));
        }
    }

    /// Damaged packets are passed over.
    bool decode()
    {
        if (!codec)
            openCodec();
        constexpr int maxFailures = 300;
        for (int failures = 0; failures < maxFailures;) {
            int status = avcodec_receive_frame(codec.get(), frame.get());
            if (status >= 0 || status == AVERROR_EOF)
                return status >= 0;
            if (status == AVERROR(EAGAIN))
                status = avcodec_send_packet(codec.get(), readPacket() ? packet.get() : nullptr);
            if (status < 0) {
                // A sound's decoder also stumbles over the tags at the end of a whole file.
                isDamaged = isDamaged || kind == Stream::Picture;
                ++failures;
            }
        }
        return false;
    }
};

MediaFile::MediaFile(const QString& path, Stream stream)
    : m_decoder(std::make_unique<Decoder>(path, stream))
{
}

MediaFile::~MediaFile() = default;

bool MediaFile::isSupported()
{
    return true;
}

bool MediaFile::has(Stream stream) const
{
    return m_decoder->streams[stream == Stream::Picture ? 0 : 1] != nullptr;
}

QSize MediaFile::pictureSize() const
{
    AVStream& stream = m_decoder->stream();
    const double aspect = av_q2d(av_guess_sample_aspect_ratio(m_decoder->format.get(), &stream, nullptr));
    const QSize size(qRound(stream.codecpar->width * (aspect >= 0.5 && aspect <= 3 ? aspect : 1)),
                     stream.codecpar->height);
    return orientationOf(stream).swapsAxes ? size.transposed() : size;
}

double MediaFile::progress() const
{
    const Seconds duration = m_decoder->statedDuration();
    return std::min(1.0, duration > 0 ? m_decoder->readUntil / duration
                                      : static_cast<double>(m_decoder->file.pos())
                                            / static_cast<double>(m_decoder->file.size()));
}

bool MediaFile::isCutOff() const
{
    return m_decoder->isDamaged;
}

std::optional<Seconds> MediaFile::skipFrame()
{
    Decoder& own = *m_decoder;
    do {
        if (!own.readPacket())
            return std::nullopt;
    } while ((own.packet->flags & AV_PKT_FLAG_DISCARD) != 0 || own.packet->size == 0);
    const std::int64_t stamp = own.packet->pts != AV_NOPTS_VALUE ? own.packet->pts : own.packet->dts;
    const Seconds time =
        stamp != AV_NOPTS_VALUE ? own.timeOf(stamp, own.stream()) : own.lastTime.value_or(0) + own.usualStep();
    Decoder::checkDuration(std::abs(time));
    return own.lastTime = time;
}

std::optional<Seconds> MediaFile::nextFrame()
{
    Decoder& own = *m_decoder;
    if (std::exchange(own.holdsUnreadFrame, false))
        return own.lastTime;
    if (!own.decode())
        return std::nullopt;
    const std::int64_t stamp = own.frame->best_effort_timestamp;
    Seconds time = stamp != AV_NOPTS_VALUE ? own.timeOf(stamp, own.stream()) : 0;
    if (own.lastTime && (stamp == AV_NOPTS_VALUE || time <= *own.lastTime))
        time = *own.lastTime + own.usualStep() / (stamp == AV_NOPTS_VALUE ? 1 : 100);
    Decoder::checkDuration(std::abs(time));
    return own.lastTime = time;
}

tracking::Picture MediaFile::picture(QSize size)
{
    Decoder& own = *m_decoder;
    const AVFrame& frame = *own.frame;
    const tracking::Orientation orientation = orientationOf(own.stream());
    const QSize stored = orientation.swapsAxes ? size.transposed() : size;
    const Owned<AVFrame> scaled = owned<AVFrame, av_frame_free>(allocated(av_frame_alloc()));
    scaled->width = stored.width();
    scaled->height = stored.height();
    scaled->format = AV_PIX_FMT_RGBA;
    own.scaler.reset(sws_getCachedContext(own.scaler.release(), frame.width, frame.height,
                                          static_cast<AVPixelFormat>(frame.format), scaled->width, scaled->height,
                                          AV_PIX_FMT_RGBA, SWS_AREA, nullptr, nullptr, nullptr));
    if (!own.scaler || av_frame_get_buffer(scaled.get(), 0) < 0)
        Decoder::refuseAsUnreadable();
    constexpr int unchanged = 1 << 16;
    sws_setColorspaceDetails(own.scaler.get(), sws_getCoefficients(frame.colorspace),
                             frame.color_range == AVCOL_RANGE_JPEG ? 1 : 0, sws_getCoefficients(SWS_CS_DEFAULT), 1, 0,
                             unchanged, unchanged);
    sws_scale(own.scaler.get(), frame.data, frame.linesize, 0, frame.height, scaled->data, scaled->linesize);
    return orientation.upright(reinterpret_cast<const tracking::Pixel*>(scaled->data[0]), stored.width(),
                               stored.height(), scaled->linesize[0] / static_cast<int>(sizeof(tracking::Pixel)));
}

void MediaFile::seek(Seconds time)
{
    // Some containers land on a key frame after the time, so earlier ones are tried, and at last the file's start.
    constexpr Seconds rounding = 1e-4;
    for (const Seconds earlier : {0.0, 0.5, 4.0}) {
        Decoder& own = *m_decoder;
        const double stamp = (time + rounding - earlier + own.startTime()) / av_q2d(own.stream().time_base);
        if (time <= earlier || !(std::abs(stamp) < 1e18)
            || av_seek_frame(own.format.get(), own.stream().index, std::llround(stamp), AVSEEK_FLAG_BACKWARD) < 0)
            break;
        if (own.codec)
            avcodec_flush_buffers(own.codec.get());
        own.lastTime.reset();
        own.holdsUnreadFrame = false;
        const std::optional<Seconds> reached = nextFrame();
        if (reached && *reached <= time + rounding && own.frame->best_effort_timestamp != AV_NOPTS_VALUE) {
            own.holdsUnreadFrame = true;
            return;
        }
    }
    m_decoder = std::make_unique<Decoder>(m_decoder->file.fileName(), m_decoder->kind);
}

std::optional<std::vector<float>> MediaFile::nextSamples(int rate)
{
    Decoder& own = *m_decoder;
    if (!own.decode())
        return std::nullopt;
    AVFrame& frame = *own.frame;
    constexpr int lowestRate = 4000;
    constexpr int highestRate = 400'000;
    if (const std::array source = {frame.sample_rate, frame.format, frame.ch_layout.nb_channels};
        source != std::exchange(own.resampledFrom, source)) {
        AVChannelLayout mono = {};
        AVChannelLayout layout = {};
        av_channel_layout_default(&mono, 1);
        av_channel_layout_default(&layout, frame.ch_layout.nb_channels);
        SwrContext* resampler = nullptr;
        swr_alloc_set_opts2(&resampler, &mono, AV_SAMPLE_FMT_FLT, rate, &layout,
                            static_cast<AVSampleFormat>(frame.format), frame.sample_rate, 0, nullptr);
        own.resampler.reset(resampler);
        if (!resampler || frame.sample_rate < lowestRate || frame.sample_rate > highestRate || swr_init(resampler) < 0)
            Decoder::refuseAsUnreadable();
    }
    std::vector<float> samples(
        static_cast<std::size_t>(std::max(0, swr_get_out_samples(own.resampler.get(), frame.nb_samples))));
    std::uint8_t* out = reinterpret_cast<std::uint8_t*>(samples.data());
    const int count = swr_convert(own.resampler.get(), &out, static_cast<int>(samples.size()),
                                  const_cast<const std::uint8_t**>(frame.extended_data), frame.nb_samples);
    samples.resize(static_cast<std::size_t>(std::max(0, count)));
    own.lastTime = own.lastTime.value_or(0) + static_cast<double>(samples.size()) / rate;
    Decoder::checkDuration(*own.lastTime);
    return samples;
}

} // namespace carom

#endif
