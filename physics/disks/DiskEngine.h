#pragma once

#include "physics/disks/DiskCommands.h"
#include "physics/disks/Method.h"

namespace carom::disks {

/// Smooth disks in a box, moved by either method.
class DiskEngine final : public Engine {
public:
    /// Throws a Refusal for a set-up that cannot be.
    DiskEngine(const SceneTraits& scene, const Setup& setup);
    DiskEngine(const DiskEngine& other);

    std::unique_ptr<Engine> clone() const override { return std::make_unique<DiskEngine>(*this); }
    std::size_t memoryBytes() const override;

    Outcome advance(Seconds until, WorkBudget budget, EventListener* listener) override;
    void apply(const Command& command, EventListener* listener) override;

    Seconds time() const override { return m_world.time; }
    const Parameters& parameters() const override { return m_parameters; }
    Ledger ledger() const override { return m_method->ledger(m_world); }
    Vec2 extent() const override { return m_world.settings.box; }
    bool isAtRest() const override { return m_method->isAtRest(m_world); }

    std::size_t ballCount() const override { return m_world.disks.size(); }
    void readBalls(std::vector<BallState>& balls) const override;
    std::string idOf(BallKey key) const override { return m_world.roster.idOf(key); }
    std::vector<BallSpec> describeBalls() const override;
    CardValues inspect(BallKey key) const override;
    Joules potentialEnergyOf(const BallState& ball) const override;

private:
    void handle(const SetParameters& command);
    void handle(Explode);
    void handle(Respawn);
    void handle(const MovePointer& command);
    void handle(const AddBall& command);
    void handle(const EditBall& command);
    void handle(const RemoveBall& command);
    void handle(const SceneCommand& command);

    /// Lets `edit` change a copy of the world, keeps the copy unless it throws, and books the difference as work.
    template <typename Edit>
    void change(Edit edit);
    void startMethod();
    void syncCountParameter();

    Parameters m_parameters;
    World m_world;
    std::unique_ptr<Method> m_method;
};

} // namespace carom::disks
