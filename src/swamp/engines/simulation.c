#include "swamp/engines/simulation.h"

#include "swamp/rules/turn.h"

void student_destroy(Student *student) {
    histogram_destroy(&student->turns);
    histogram_destroy(&student->kills);
    swamp_destroy(&student->swamp);
}

uint64_t student_next_life(Student *student) {
    if (student->endless)
        return 0;
    if (student->taken.first == student->taken.end) {
        Range games;
        if (!student->take(student->context, &games))
            return 0;
        student->taken = games;
    }
    return ++student->taken.first;
}

void student_count(Student *student, uint64_t turns, uint64_t kills) {
    histogram_add(&student->turns, (size_t)turns, 1);
    histogram_add(&student->kills, (size_t)kills, 1);
}

static void count_death(void *context, const SwampEvent *event) {
    Student *student = context;
    const Life *life = &event->swamp->life;
    student_count(student, life->turns - student->study->start->life.turns, life->kills);
}

static void set_up_life(Swamp *swamp, const Study *study, uint64_t life) {
    swamp->rules = study->start->rules;
    swamp->seed = study->seed;
    swamp_begin_life(swamp, life);
    if (study->fresh)
        return;
    swamp->life.turns = study->start->life.turns;
    swamp->hek = study->start->hek;
    for (uint32_t at = 0; at < study->start->enemy_count; at++)
        swamp_add_enemy(swamp, study->start->enemies[at]);
}

void student_observe(Student *student, uint64_t life) {
    Audience audience = {0};
    if (student->endless)
        return;
    audience_subscribe(&audience, (Observer){count_death, student, 1U << SWAMP_DIED});
    set_up_life(&student->swamp, student->study, life);
    swamp_play(&student->swamp, SWAMP_LONGEST_GAME, &audience);
    student->endless = !student->swamp.dead;
}

void study_observed(Student *student) {
    for (uint64_t life; (life = student_next_life(student));)
        student_observe(student, life);
}
