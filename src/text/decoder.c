#include "text/decoder.h"

#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A, LONGEST_SIGNATURE = 4, PLAIN_BLOCK = 64 };

static const char *foreign_format(Span bytes) {
    static const struct {
        Span start;
        const char *advice;
    } signatures[] = {
        {{"\x1F\x8B", 2}, "this is compressed with gzip; unpack it first: gzip -dc FILE"},
        {{"\x1F\x9D", 2}, "this is packed with compress; unpack it first: gzip -dc FILE"},
        {{"\xFD\x37\x7A\x58", 4}, "this is compressed with xz; unpack it first: xz -dc FILE"},
        {{"\x28\xB5\x2F\xFD", 4}, "this is compressed with zstd; unpack it first: zstd -dc FILE"},
        {{"\x04\x22\x4D\x18", 4}, "this is compressed with lz4; unpack it first: lz4 -dc FILE"},
        {{"7z\xBC\xAF", 4}, "this is a compressed 7z archive; unpack it first: 7z e -so FILE"},
        {{"PK\x03\x04", 4},
         "this is a compressed zip archive or a spreadsheet; unpack it first "
         "(unzip -p FILE), or save the sheet as CSV"},
        {{"\xD0\xCF\x11\xE0", 4}, "this is an Excel or Word file; save it as CSV or plain text"},
        {{"\xFF\xFE\0\0", 4}, "this is UTF-32; convert it first: iconv -f UTF-32 -t UTF-8 FILE"},
        {{"\0\0\xFE\xFF", 4}, "this is UTF-32; convert it first: iconv -f UTF-32 -t UTF-8 FILE"},
    };
    for (size_t at = 0; at < COUNT_OF(signatures); at++) {
        Span start = signatures[at].start;
        if (bytes.length >= start.length && memcmp(bytes.text, start.text, start.length) == 0)
            return signatures[at].advice;
    }
    /* The signature of bzip2 is three letters, so its block mark is needed too. */
    if (bytes.length >= 10 && !memcmp(bytes.text, "BZh", 3) && !memcmp(bytes.text + 4, "1AY&SY", 6))
        return "this is compressed with bzip2; unpack it first: bzip2 -dc FILE";
    return NULL;
}

/* UTF-16 without a byte-order mark is recognised by the zero byte in its first character. */
static Encoding encoding_of(Span bytes) {
    const unsigned char *byte = (const unsigned char *)bytes.text;
    if (bytes.length < 2)
        return ENCODING_BYTES;
    if ((byte[0] == 0xFF && byte[1] == 0xFE) || (byte[0] && !byte[1]))
        return ENCODING_UTF16_LITTLE;
    if ((byte[0] == 0xFE && byte[1] == 0xFF) || (!byte[0] && byte[1]))
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

/* A byte-order mark is dropped at the start of any line, since cat leaves one for each file. */
static void emit(Decoder *decoder, uint32_t code, Buffer *out) {
    bool second_half_of_line_end = code == '\n' && decoder->after_return;
    decoder->after_return = code == '\r';
    if (code == 0)
        decoder->fault = "this is not text: it holds a NUL byte";
    if (code == 0 || second_half_of_line_end ||
        (!decoder->inside_line && (code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE)))
        return;
    decoder->inside_line = code != '\n' && code != '\r';
    buffer_add_character(out, decoder->inside_line ? code : '\n');
}

static uint32_t windows_latin1(unsigned char byte) {
    static const uint16_t upper_controls[32] = {
        0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
        0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    return byte >= 0x80 && byte < 0xA0 ? upper_controls[byte - 0x80] : byte;
}

/* ASCII other than NUL, CR and the DOS end mark needs no decoding. */
static bool is_plain(char byte) {
    return ((signed char)byte > 0) & (byte != '\r') & (byte != DOS_END_OF_FILE);
}

/* Whole blocks first, in a loop without exits, which compilers turn into vector code. */
static size_t plain_length(Span bytes) {
    size_t length = 0;
    for (; bytes.length - length >= PLAIN_BLOCK; length += PLAIN_BLOCK) {
        unsigned char special = 0;
        for (size_t at = 0; at < PLAIN_BLOCK; at++)
            special |= !is_plain(bytes.text[length + at]);
        if (special)
            break;
    }
    while (length < bytes.length && is_plain(bytes.text[length]))
        length++;
    return length;
}

/* Each step returns how many bytes it used, and 0 when it needs more. */
static size_t step_bytes(Decoder *decoder, Span bytes, bool last, Buffer *out) {
    size_t plain = decoder->after_return ? 0 : plain_length(bytes);
    if (plain) {
        buffer_add(out, (Span){bytes.text, plain});
        decoder->inside_line = bytes.text[plain - 1] != '\n';
        return plain;
    }
    uint32_t code = 0;
    int length = utf8_decode(bytes, &code);
    if (length == UTF8_INCOMPLETE && !last)
        return 0;
    decoder->met_latin1 |= length <= 0;
    emit(decoder, length > 0 ? code : windows_latin1((unsigned char)bytes.text[0]), out);
    return length > 0 ? (size_t)length : 1;
}

static uint32_t utf16_unit(const Decoder *decoder, const char *bytes) {
    int high = decoder->encoding == ENCODING_UTF16_LITTLE;
    return (uint32_t)(unsigned char)bytes[high] << 8 | (unsigned char)bytes[!high];
}

static size_t step_utf16(Decoder *decoder, Span bytes, bool last, Buffer *out) {
    uint32_t code = bytes.length >= 2 ? utf16_unit(decoder, bytes.text) : 0;
    size_t length = code >> 10 == 0xD800 >> 10 ? 4 : 2;
    if (bytes.length < length) {
        if (last)
            decoder->fault = "this UTF-16 text is cut in the middle of a character";
        return 0;
    }
    uint32_t low = length == 4 ? utf16_unit(decoder, bytes.text + 2) : 0;
    if (low >> 10 == 0xDC00 >> 10)
        code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    if (code >= 0xD800 && code <= 0xDFFF)
        decoder->fault = "this is not text: it starts like UTF-16, but holds half a character";
    else
        emit(decoder, code, out);
    return length;
}

/* A first line settles the encoding however short it is, or a coprocess would wait for ever. */
static bool can_tell_encoding(Span bytes) {
    return bytes.length >= LONGEST_SIGNATURE ||
           (bytes.length > 0 && bytes.text[bytes.length - 1] == '\n');
}

size_t decoder_run(Decoder *decoder, Span bytes, bool last, Buffer *out) {
    if (decoder->encoding == ENCODING_UNKNOWN) {
        if (!last && !can_tell_encoding(bytes))
            return 0;
        decoder->fault = foreign_format(bytes);
        decoder->encoding = encoding_of(bytes);
    }
    size_t used = 0, step = 1;
    for (; step && used < bytes.length && !decoder->fault; used += step) {
        Span rest = span_after(bytes, used);
        step = decoder->encoding == ENCODING_BYTES ? step_bytes(decoder, rest, last, out)
                                                   : step_utf16(decoder, rest, last, out);
    }
    return used;
}
