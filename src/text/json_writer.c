#include "text/json_writer.h"

#include "text/escape.h"

/* The server writes hundreds of these for each game, so each is copied with one reservation. */
static void add_quoted(Buffer *out, const char *word, char after) {
    char *next = buffer_reserve(out, strlen(word) + sizeof "\"\",");
    *next++ = '"';
    while (*word)
        *next++ = *word++;
    *next++ = '"';
    *next++ = after;
    out->length = (size_t)(next - out->text);
}

void json_begin_value(Buffer *out, const char *key) {
    if (key)
        add_quoted(out, key, ':');
}

void json_end_value(Buffer *out) {
    buffer_add_byte(out, ',');
}

void json_open(Buffer *out, const char *key, char bracket) {
    json_begin_value(out, key);
    buffer_add_byte(out, bracket);
}

void json_close(Buffer *out, char bracket) {
    out->length -= out->text[out->length - 1] == ',';
    buffer_add_byte(out, bracket);
    json_end_value(out);
}

void json_close_line(Buffer *out, char bracket) {
    json_close(out, bracket);
    out->text[out->length - 1] = '\n';
}

void json_add_text(Buffer *out, const char *key, Span text) {
    json_begin_value(out, key);
    escape_json(out, text);
    json_end_value(out);
}

void json_add_count(Buffer *out, const char *key, uint64_t count) {
    json_begin_value(out, key);
    buffer_add_count(out, count);
    json_end_value(out);
}

void json_add_bool(Buffer *out, const char *key, bool value) {
    json_begin_value(out, key);
    buffer_add_string(out, value ? "true," : "false,");
}

void json_add_word(Buffer *out, const char *key, const char *word) {
    json_begin_value(out, key);
    if (word)
        add_quoted(out, word, ',');
    else
        buffer_add_string(out, "null,");
}

void json_begin_word(Buffer *out, const char *key) {
    json_open(out, key, '"');
}

void json_end_word(Buffer *out) {
    buffer_add_byte(out, '"');
    json_end_value(out);
}

void json_make_key(Buffer *out) {
    out->text[out->length - 1] = ':';
}
