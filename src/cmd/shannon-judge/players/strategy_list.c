#include "cmd/shannon-judge/players/strategy_list.h"

#include "base/memory.h"

/* The length up to the first comma that the shell would not take as quoted. */
static size_t item_length(const char *list) {
    size_t at = 0;
    for (char quote = 0; list[at] && (quote || list[at] != ','); at++)
        if (list[at] == '\\' && quote != '\'' && list[at + 1])
            at++;
        else if (list[at] == quote)
            quote = 0;
        else if (!quote && (list[at] == '"' || list[at] == '\''))
            quote = list[at];
    return at;
}

/* A strategy that is repeated counts once. */
static void add_strategy(StrategyList *list, const char *what, Span item) {
    char *text = span_to_string(span_trim(item));
    Contestant who = contestant_from_text(what, text, shannon_strategy_choice);
    for (size_t at = 0; at < list->count; at++)
        if (strcmp(list->rows[at].who.name, who.name) == 0) {
            free(text);
            return;
        }
    list->rows[list->count++] = (ListedStrategy){.text = text, .who = who};
}

StrategyList strategy_list_read(const char *what, const char *text) {
    StrategyList list = {
        .rows = memory_allocate(1 + span_count(span_of(text), ','), sizeof(ListedStrategy))};
    do {
        Span item = {text, item_length(text)};
        add_strategy(&list, what, item);
        text += item.length;
    } while (*text++);
    return list;
}

void strategy_list_finish(StrategyList *list) {
    for (ListedStrategy *row = list->rows; row < list->rows + list->count; row++) {
        bot_run_report_forfeits(span_of(row->who.name), row->forfeits);
        free(row->text);
    }
    free(list->rows);
}
