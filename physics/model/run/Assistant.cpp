#include "physics/model/run/Assistant.h"

#include "physics/model/run/Worker.h"

namespace carom {
namespace {

struct AssistantState {
    Assistant::Post post;
    QString language;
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
    // A browser frees a receiver only when it collects its garbage, so the receiver must not keep a large answer alive.
    assistantState().post(question, [weak = std::weak_ptr(place)](const QByteArray& answer) {
        if (const std::shared_ptr<Place> awaited = weak.lock())
            *awaited = answer;
    });
    return [place](double& /*progress*/) {
        if (!*place)
            Worker::endSlice();
        return *place;
    };
}

} // namespace carom
