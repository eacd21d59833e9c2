/* Each name is folded to a plain spelling, and two names with one folding are reported. Folding
 * covers the Latin, Greek and Cyrillic alphabets, kana and Hangul. It decides only whether there is
 * a notice, and never changes the graph. */
#include "graph/similar_names.h"

#include "base/utf8.h"

typedef enum {
    FOLD_CASE = 1,
    FOLD_ACCENTS = 2,
    FOLD_SPACES = 4,
    FOLD_DECIMALS = 8,
    FOLD_ALL = 15
} Folding;

/* For each combining mark, pairs of a lower-case letter and that letter with the mark. They are the
 * canonical decompositions of the Unicode Character Database. */
static const struct {
    uint32_t mark;
    const char *pairs;
} compositions[] = {
    {0x0300, "aàeèiìoòuùüǜnǹеѐиѝēḕōṑwẁâầăằêềôồ"
             "ơờưừyỳ"},
    {0x0301, "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽ"
             "øǿ¨΅ϊΐαάεέηήιίϋΰοόυύωώϒϓгѓкќçḉēḗ"
             "ïḯkḱmḿõṍōṓpṕũṹwẃâấăắêếôốơớưứ"},
    {0x0302, "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷzẑạậẹệọộ"},
    {0x0303, "aãnñoõiĩuũvṽâẫăẵeẽêễôỗơỡưữyỹ"},
    {0x0304, "aāeēiīoōuūüǖäǟȧǡæǣǫǭöȫõȭȯȱyȳgḡḷḹ"
             "ṛṝ"},
    {0x0306, "aăeĕgğiĭoŏuŭийуўȩḝạặ"},
    {0x0307, "cċeėgġzżaȧoȯbḃdḋfḟhḣmṁnṅpṗrṙsṡśṥ"
             "šṧṣṩtṫwẇxẋyẏſẛ"},
    {0x0308, "aäeëiïoöuüyÿιϊυϋϒϔеёіїhḧõṏūṻwẅxẍ"
             "tẗ"},
    {0x0309, "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"},
    {0x030A, "aåuůwẘyẙ"},
    {0x030B, "oőuű"},
    {0x030C, "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩ"
             "ʒǯjǰhȟ"},
    {0x030F, "aȁeȅiȉoȍrȑuȕ"},
    {0x0311, "aȃeȇiȋoȏrȓuȗ"},
    {0x031B, "oơuư"},
    {0x0323, "bḅdḍhḥkḳlḷmṃnṇrṛsṣtṭvṿwẉzẓaạeẹiị"
             "oọơợuụưựyỵ"},
    {0x0324, "uṳ"},
    {0x0325, "aḁ"},
    {0x0326, "sștț"},
    {0x0327, "cçgģkķlļnņrŗsştţeȩdḑhḩ"},
    {0x0328, "aąeęiįuųoǫ"},
    {0x032D, "dḓeḙlḽnṋtṱuṷ"},
    {0x032E, "hḫ"},
    {0x0330, "eḛiḭuṵ"},
    {0x0331, "bḇdḏkḵlḻnṉrṟtṯzẕhẖ"},
    {0x3099, "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはば"
             "ひびふぶへべほぼうゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾ"
             "タダチヂツヅテデトドハバヒビフブヘベホボウヴワヷヰヸヱヹヲヺヽヾ"},
    {0x309A, "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
};

static uint32_t lower_case(uint32_t code) {
    if (code < 0x80)
        return (uint32_t)ascii_lower((char)code);
    if ((code >= 0xC0 && code <= 0xDE && code != 0xD7) || (code >= 0x391 && code <= 0x3AB) ||
        (code >= 0x410 && code <= 0x42F))
        return code + 0x20;
    if (code >= 0x400 && code <= 0x40F)
        return code + 0x50;
    /* In the extended Latin blocks, each capital comes just before its small letter. */
    if ((code >= 0x139 && code <= 0x148) || (code >= 0x179 && code <= 0x17E) ||
        (code >= 0x1CD && code <= 0x1DC))
        return code + code % 2;
    if ((code >= 0x100 && code <= 0x177) || (code >= 0x1F8 && code <= 0x21F) ||
        (code >= 0x1E00 && code <= 0x1EFF))
        return code | 1;
    return code == 0x3C2 ? 0x3C3 : code;
}

/* A Hangul syllable is computed from its two or three letters. */
static uint32_t compose_hangul(uint32_t first, uint32_t next) {
    enum { SYLLABLES = 0xAC00, VOWELS = 21, FINALS = 28 };
    if (first >= 0x1100 && first <= 0x1112 && next >= 0x1161 && next <= 0x1175)
        return SYLLABLES + ((first - 0x1100) * VOWELS + next - 0x1161) * FINALS;
    bool lacks_final = first >= SYLLABLES && first <= 0xD7A3 && (first - SYLLABLES) % FINALS == 0;
    return lacks_final && next >= 0x11A8 && next <= 0x11C2 ? first + next - 0x11A7 : 0;
}

/* The one character that the two make, or 0. */
static uint32_t compose(uint32_t letter, uint32_t mark) {
    if (mark < 0x300 || (mark > 0x345 && mark != 0x3099 && mark != 0x309A))
        return compose_hangul(letter, mark);
    for (size_t row = 0; row < COUNT_OF(compositions); row++)
        for (Span pairs = span_of(compositions[row].mark == mark ? compositions[row].pairs : "");
             pairs.length;) {
            uint32_t base = utf8_take(&pairs), composed = utf8_take(&pairs);
            if (base == letter)
                return composed;
        }
    return 0;
}

static Span without_zero_decimals(Span name) {
    Span rest = name, whole;
    uint32_t number = 0;
    return name.length > 2 && name.text[name.length - 1] == '0' && span_cut(&rest, '.', &whole) &&
                   (span_is(rest, "0") || span_is(rest, "00")) &&
                   graph_name_is_number(whole, &number)
               ? whole
               : name;
}

static void fold(Buffer *out, Span name, unsigned folding) {
    name = folding & FOLD_DECIMALS ? without_zero_decimals(name) : name;
    for (uint32_t last = 0; name.length;) {
        if ((unsigned char)name.text[0] < 0x80) {
            last = (uint32_t)(folding & FOLD_CASE ? ascii_lower(name.text[0]) : name.text[0]);
            buffer_add_byte(out, (char)last);
            name = span_after(name, 1);
            continue;
        }
        bool is_space = folding & FOLD_SPACES && span_blank_length(name);
        uint32_t code = utf8_take(&name);
        uint32_t composed = folding & FOLD_ACCENTS ? compose(last, code) : 0;
        while (composed && utf8_is_continuation(out->text[--out->length]))
            continue;
        last = composed ? composed : is_space ? ' ' : folding & FOLD_CASE ? lower_case(code) : code;
        buffer_add_character(out, last);
    }
}

static bool fold_alike(Span first, Span second, unsigned folding) {
    Buffer one = {0}, other = {0};
    fold(&one, first, folding);
    fold(&other, second, folding);
    bool alike = span_equals(buffer_span(&one), buffer_span(&other));
    buffer_destroy(&one);
    buffer_destroy(&other);
    return alike;
}

static void report(const GraphLoader *loader, Span first, Span second) {
    const char *difference = "they differ only in how an accent is encoded, or in case";
    if (fold_alike(first, second, FOLD_CASE))
        difference = "they differ only in case";
    else if (fold_alike(first, second, FOLD_DECIMALS))
        difference = "they are the same number";
    else if (fold_alike(first, second, FOLD_CASE | FOLD_SPACES))
        difference = "one has a no-break space or another unusual space";
    graph_loader_guess(loader, 0, "'%.*s' and '%.*s' were taken as two vertices; %s",
                       SPAN_SHOWN(first), SPAN_SHOWN(second), difference);
}

/* Without small letters or without capitals, ASCII names differ only if they have decimals. */
static bool may_have_similar(Span text) {
    bool has_capital = false, has_small = false, has_other = false;
    for (size_t at = 0; at < text.length; at++) {
        char byte = text.text[at];
        has_capital |= byte >= 'A' && byte <= 'Z';
        has_small |= byte >= 'a' && byte <= 'z';
        has_other |= byte == '.' || (unsigned char)byte >= 0x80;
    }
    return has_other || (has_capital && has_small);
}

void similar_names_report(const GraphLoader *loader, const Graph *graph) {
    const Names *names = &graph->names;
    if (graph->naming != NAMING_TEXT || !may_have_similar(buffer_span(&names->text)))
        return;
    Names folded = {0};
    Buffer text = {0};
    for (uint32_t vertex = 0; vertex < names->count && folded.count == vertex; vertex++) {
        text.length = 0;
        fold(&text, names_get(names, vertex), FOLD_ALL);
        uint32_t first = names_add(&folded, buffer_span(&text));
        if (first != vertex)
            report(loader, names_get(names, first), names_get(names, vertex));
    }
    names_destroy(&folded);
    buffer_destroy(&text);
}
