#include "race/rules/reachability.h"

#include "base/key_set.h"
#include "base/memory.h"

/* Beyond this much work the search gives up, and everything counts as reachable. */
enum { MOST_STEPS = 1 << 24, MOST_STANDS = 1 << 21 };

typedef struct {
    const Course *course;
    KeySet stands; /* points in the high half, and the square in the low */
    Prospect prospect;
} Survey;

static void reach(Survey *survey, uint32_t square, uint32_t points) {
    uint32_t target = survey->course->rules.target;
    key_set_add(&survey->stands, (uint64_t)(points < target ? points : target) << 32 | square);
}

static void reach_end(Survey *survey, uint32_t points) {
    const Rules *rules = &survey->course->rules;
    Prospect *prospect = &survey->prospect;
    prospect->most_points = points > prospect->most_points ? points : prospect->most_points;
    /* Points that are kept add up, lap after lap. */
    prospect->may_win |= points >= rules->target || (points > 0 && !rules->short_resets);
    reach(survey, 0, rules->short_resets ? 0 : points);
}

static void look_around(Survey *survey, uint64_t stand) {
    const Course *course = survey->course;
    uint32_t square = (uint32_t)stand, points = (uint32_t)(stand >> 32), bump = course->rules.bump;
    if (course->players > 1)
        reach(survey, square > bump ? square - bump : 0, points);
    else if (course->spots[square].hold)
        return;
    for (size_t at = 0; at < course->chances.count; at++) {
        uint32_t to = course_route(course, square, course->chances.items[at].throw);
        if (to == COURSE_NOT_PLAYED)
            continue;
        survey->prospect.furthest = to > survey->prospect.furthest ? to : survey->prospect.furthest;
        if (to == course->end)
            reach_end(survey, points);
        else
            reach(survey, to, points + course->spots[to].points);
    }
}

/* False if it stops with stands still to be looked at. */
static bool search(Survey *survey, bool until_win) {
    reach(survey, 0, 0);
    for (size_t done = 0; done < survey->stands.count; done++) {
        if ((until_win && survey->prospect.may_win) || survey->stands.count > MOST_STANDS ||
            done * survey->course->chances.count > MOST_STEPS)
            return false;
        look_around(survey, survey->stands.keys[done]);
    }
    return true;
}

static Prospect find_prospect(const Course *course) {
    Survey survey = {.course = course};
    bool complete = search(&survey, true);
    survey.prospect.may_win |= !complete;
    key_set_destroy(&survey.stands);
    return survey.prospect;
}

/* End is looked for first without points, which is quick however high the target is. */
Prospect survey_prospect(const Board *board, unsigned players) {
    Course course;
    course_init(&course, board, players);
    course.rules.target = 0;
    Prospect prospect = find_prospect(&course);
    course.rules.target = board->rules.target;
    if (prospect.may_win && course.rules.target)
        prospect = find_prospect(&course);
    course_destroy(&course);
    return prospect;
}

static uint32_t ways_to_stand(const Course *course, uint32_t square) {
    /* A bump can carry a player who owes a turn to any square. */
    return 1 + (course->spots[square].skip || (course->rules.bump && course->has_skips));
}

uint32_t *survey_widths(const Course *course) {
    uint32_t *widths = memory_allocate(course->rules.target + 1, sizeof *widths);
    Survey survey = {.course = course};
    if (search(&survey, false))
        for (const uint64_t *stand = survey.stands.keys;
             stand < survey.stands.keys + survey.stands.count; stand++)
            widths[*stand >> 32] += ways_to_stand(course, (uint32_t)*stand);
    else
        for (uint32_t points = 0; points <= course->rules.target; points++)
            widths[points] = course->end * (1 + course->has_skips);
    key_set_destroy(&survey.stands);
    return widths;
}
