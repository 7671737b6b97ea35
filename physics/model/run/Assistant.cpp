#include "physics/model/run/Assistant.h"

#include "physics/model/run/Worker.h"

namespace carom {
namespace {

struct AssistantState {
    Assistant::Post post;
    QString language;
    bool isFitting = false;
};

AssistantState& assistantState()
{
    static AssistantState state;
    return state;
}

} // namespace

void Assistant::use(Post post)
{
    assistantState().post = std::move(post);
    assistantState().isFitting = false;
}

bool Assistant::exists()
{
    return assistantState().post != nullptr;
}

void Assistant::setLanguage(const QString& code)
{
    assistantState().language = code;
}

QString Assistant::language()
{
    return assistantState().language;
}

Job<QByteArray> Assistant::asking(const Question& question)
{
    using Place = std::optional<QByteArray>;
    const std::shared_ptr<Place> place = std::make_shared<Place>();
    const auto tryToPost = [question, weak = std::weak_ptr(place)] {
        const bool isFit = question.service == Service::Fit;
        if (isFit && std::exchange(assistantState().isFitting, true))
            return false;
        // A browser frees a receiver only when it collects its garbage, so the receiver must not keep an answer alive.
        assistantState().post(question, [weak, isFit](const QByteArray& answer) {
            if (isFit)
                assistantState().isFitting = false;
            if (const std::shared_ptr<Place> awaited = weak.lock())
                *awaited = answer;
        });
        return true;
    };
    return [place, tryToPost, isPosted = tryToPost()](double& /*progress*/) mutable {
        isPosted = isPosted || tryToPost();
        if (!*place)
            Worker::endSlice();
        return *place;
    };
}

} // namespace carom
