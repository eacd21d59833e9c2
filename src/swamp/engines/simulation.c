#include "swamp/engines/simulation.h"

#include "swamp/rules/turn.h"

void swamp_simulation_destroy_worker(SwampWorker *worker) {
    histogram_destroy(&worker->turns);
    histogram_destroy(&worker->kills);
    swamp_destroy(&worker->swamp);
}

uint64_t swamp_simulation_next_life(SwampWorker *worker) {
    if (worker->endless)
        return 0;
    if (worker->taken.first == worker->taken.end) {
        Range games;
        if (!worker->take(worker->context, &games))
            return 0;
        worker->taken = games;
    }
    return ++worker->taken.first;
}

void swamp_simulation_count(SwampWorker *worker, uint64_t turns, uint64_t kills) {
    histogram_add(&worker->turns, (size_t)turns, 1);
    histogram_add(&worker->kills, (size_t)kills, 1);
}

static void count_death(void *context, const SwampEvent *event) {
    SwampWorker *worker = context;
    const Life *life = &event->swamp->life;
    swamp_simulation_count(worker, life->turns - worker->simulation->start->life.turns,
                           life->kills);
}

static void set_up_life(Swamp *swamp, const SwampSimulation *simulation, uint64_t life) {
    swamp->rules = simulation->start->rules;
    swamp->seed = simulation->seed;
    swamp_begin_life(swamp, life);
    if (simulation->fresh)
        return;
    swamp->life.turns = simulation->start->life.turns;
    swamp->hek = simulation->start->hek;
    for (uint32_t at = 0; at < simulation->start->enemy_count; at++)
        swamp_add_enemy(swamp, simulation->start->enemies[at]);
}

void swamp_simulation_play_life(SwampWorker *worker, uint64_t life) {
    ObserverList observers = {0};
    if (worker->endless)
        return;
    observer_list_add(&observers, (Observer){count_death, worker, 1U << SWAMP_DIED});
    set_up_life(&worker->swamp, worker->simulation, life);
    swamp_turn_play(&worker->swamp, SWAMP_LONGEST_GAME, &observers);
    worker->endless = !worker->swamp.dead;
}

void swamp_simulation_play_scalar(SwampWorker *worker) {
    for (uint64_t life; (life = swamp_simulation_next_life(worker));)
        swamp_simulation_play_life(worker, life);
}
