#pragma once

#include "physics/billiards/Agenda.h"
#include "physics/billiards/Resolver.h"
#include "physics/core/Random.h"
#include "physics/core/Roster.h"

namespace carom::billiards {

/// Balls with spin on cloth, followed from event to event with no time step.
/// A track changes only at an event or a command, which is why the way time is cut up cannot change a run.
class BilliardsEngine final : public Engine {
public:
    /// The strategies in `replacements` act in place of the built-in ones, whatever the parameters say.
    explicit BilliardsEngine(const Setup& setup, Strategies replacements = {});

    std::unique_ptr<Engine> clone() const override { return std::make_unique<BilliardsEngine>(*this); }
    std::size_t memoryBytes() const override;

    Outcome advance(Seconds until, WorkBudget budget = unlimitedWork, EventListener* listener = nullptr) override;
    void apply(const Command& command, EventListener* listener = nullptr) override;

    Seconds time() const override { return m_time; }
    const Parameters& parameters() const override { return m_parameters; }
    Ledger ledger() const override;
    Vec2 extent() const override { return m_table->size; }
    bool isAtRest() const override;

    std::size_t ballCount() const override { return m_tracks.size(); }
    void readBalls(std::vector<BallState>& balls) const override;
    std::string idOf(BallKey key) const override { return m_roster.idOf(key); }
    /// Of the balls in play. A set-up has no heights, so a ball in the air is put on the cloth if there is room.
    std::vector<BallSpec> describeBalls() const override;
    Readings inspect(BallKey key) const override;

private:
    /// How many contacts a ball has made without getting anywhere.
    struct Rattle {
        Vec3 anchor;
        int contacts = 0;
    };

    struct LastStrike {
        Strike strike;
        Stroke stroke;
        Kilograms cueMass = 0;
    };

    const Constants& constants() const { return m_resolver.constants(); }

    // Events, in BilliardsEngine.cpp.
    Resolution step(Prediction due);
    Resolution resolveAlone(const Prediction& due, const BallState& ball) const;
    bool isJammed(std::size_t place);
    void replaceTrack(std::size_t place, Seconds elapsed, const BallState& ball);

    // Commands, in BilliardsCommands.cpp. Each checks all that it needs before it changes anything.
    void setParameters(const SetParameters& command);
    void adopt(Parameters parameters);
    void rack();
    void add(const BallSpec& spec);
    void edit(const BallSpec& changes);
    void remove(std::size_t place);
    Event strike(const Strike& strike);
    void lookAhead();
    /// The user changes a ball, so the change in its energy is work.
    void intervene(std::size_t place, const BallState& ball);
    BallState edited(BallState ball, const BallSpec& changes, std::size_t place) const;
    std::size_t placeOf(const std::string& id, const char* field) const;

    Parameters m_parameters;
    const Table* m_table;
    Strategies m_replacements;
    Resolver m_resolver;
    Random m_random;
    Roster m_roster;

    Seconds m_time = 0;
    std::vector<Track> m_tracks; ///< In order of key.
    std::vector<Rattle> m_rattles; ///< One for each track.
    Agenda m_agenda;
    Ledger m_banked; ///< The sums and counts, without what the present tracks hold or have lost.
    std::optional<LastStrike> m_lastStrike;
};

} // namespace carom::billiards
