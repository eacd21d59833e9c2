/* Puts a game in progress under other rules or other kinds of enemy. */
#ifndef SWAMP_RULES_RULE_CHANGE_H
#define SWAMP_RULES_RULE_CHANGE_H

#include "base/buffer.h"
#include "swamp/rules/swamp.h"

/* Replaces `changed` with a copy of `swamp` under the given rules, with its own copy of their
 * kinds. Enemies are matched to the new kinds by name. A kind that the new rules lack is kept, with
 * a frequency of 0, if the swamp holds such an enemy.
 *
 * If the position does not fit the rules, this appends why to `reason` and returns false, and
 * `changed` may then only be destroyed or replaced. It does not check swamp_is_consistent. */
bool swamp_change_rules(Swamp *changed, const Swamp *swamp, const SwampRules *rules,
                        Buffer *reason);

#endif
