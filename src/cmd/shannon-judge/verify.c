/* Checks the proofs that `solve --proof` writes. */
#include "cli/input.h"
#include "cli/options.h"
#include "cmd/shannon-judge/verbs.h"
#include "graph/graph.h"
#include "shannon/verifier/claim.h"

typedef struct {
    Table table;
    uint32_t count;
    Claim claim;
    Buffer reason;
} Verifier;

static void add_terminal_cell(const Claim *claim, uint32_t vertex, Table *table) {
    if (vertex == NO_VERTEX)
        table_missing(table);
    else
        table_text(table, names_get(&claim->vertices, vertex));
}

static void write_row(Verifier *verifier, bool valid) {
    const Claim *claim = &verifier->claim;
    Table *table = &verifier->table;
    NameRoom room;
    table_text(table, claim->name.length ? buffer_span(&claim->name)
                                         : graph_spell_number(verifier->count, &room));
    table_count(table, claim->vertices.count);
    table_count(table, claim->edge_count);
    add_terminal_cell(claim, claim->hole, table);
    add_terminal_cell(claim, claim->garden, table);
    table_string(table, claim_kind_names[claim->kind]);
    table_string(table, valid ? "valid" : "invalid");
}

static Status verify_file(Reader *reader, void *context) {
    Verifier *verifier = context;
    Status status = STATUS_DONE;
    uint32_t before = verifier->count;
    while (claim_read(&verifier->claim, reader)) {
        verifier->count++;
        verifier->reason.length = 0;
        uint64_t line = claim_check(&verifier->claim, &verifier->reason);
        write_row(verifier, line == 0);
        if (line)
            status = message_error(STATUS_NO, (Place){reader->name, line}, "false proof: %s",
                                   buffer_string(&verifier->reason));
    }
    if (verifier->count == before)
        reader_fail_at(reader, 0, "the input is empty; verify needs a proof");
    return status;
}

static Status run(const Arguments *arguments) {
    static const Column columns[] = {{"graph", COLUMN_WORDS, 0},   {"vertices", COLUMN_NUMBERS, 0},
                                     {"edges", COLUMN_NUMBERS, 0}, {"hole", COLUMN_WORDS, 0},
                                     {"garden", COLUMN_WORDS, 0},  {"result", COLUMN_WORDS, 9},
                                     {"verdict", COLUMN_WORDS, 0}};
    Verifier verifier = {0};
    table_init(&verifier.table, options_table_style(arguments, TABLE_TEXT), TABLE_STREAMED, columns,
               COUNT_OF(columns));
    Status status = input_read_all(arguments, verify_file, &verifier);
    table_finish(&verifier.table);
    claim_destroy(&verifier.claim);
    buffer_destroy(&verifier.reason);
    return status;
}

static const Option *const options[] = {&option_output, &option_no_header, NULL};

const Verb verb_verify = {.name = "verify",
                          .operands = "[FILE...]",
                          .summary = "Check the proofs that solve --proof writes.",
                          .example =
                              "shannon-judge solve --proof yard.tunnels | shannon-judge verify",
                          .options = options,
                          .run = run};
