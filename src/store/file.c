#include "store/file.h"

#include "base/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, MOST_LINKS = 40, LONGEST_LINK = 4096 };

/* On macOS, fsync leaves the bytes in the drive's cache, and F_FULLFSYNC flushes that too. Some
 * file systems do not support it, so fsync is the fallback. */
bool file_sync(int descriptor) {
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

bool file_read_from(int descriptor, uint64_t offset, Buffer *out) {
    for (ssize_t length = 1; length != 0;) {
        length = pread(descriptor, buffer_reserve(out, READ_SIZE), READ_SIZE, (off_t)offset);
        if (length < 0 && errno != EINTR)
            return false;
        offset += length < 0 ? 0 : (size_t)length;
        out->length += length < 0 ? 0 : (size_t)length;
    }
    return true;
}

bool file_close_after(int descriptor, bool succeeded) {
    int reason = errno;
    bool closed = close(descriptor) == 0;
    if (!succeeded)
        errno = reason;
    return succeeded && closed;
}

/* The length of the folder part of a path, including its last slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

char *file_follow_links(const char *path) {
    Buffer followed = {0};
    char target[LONGEST_LINK];
    buffer_add_string(&followed, path);
    for (int links = 0; links < MOST_LINKS; links++) {
        ssize_t length = readlink(buffer_string(&followed), target, sizeof target);
        if (length <= 0)
            return followed.text;
        followed.length = target[0] == '/' ? 0 : folder_length(followed.text);
        buffer_add(&followed, (Span){target, (size_t)length});
    }
    buffer_destroy(&followed);
    errno = ELOOP;
    return NULL;
}

static bool stat_folder_of(const char *path, struct stat *folder) {
    char *copy = span_to_string(span_of(path));
    bool found = stat(dirname(copy), folder) == 0;
    free(copy);
    return found;
}

static bool have_same_name_and_folder(const char *first, const char *second) {
    struct stat first_folder, second_folder;
    return strcmp(first + folder_length(first), second + folder_length(second)) == 0 &&
           stat_folder_of(first, &first_folder) && stat_folder_of(second, &second_folder) &&
           file_is_same(&first_folder, &second_folder);
}

bool file_paths_are_same(const char *first, const char *second) {
    struct stat first_file, second_file;
    if (stat(first, &first_file) == 0)
        return S_ISREG(first_file.st_mode) && stat(second, &second_file) == 0 &&
               file_is_same(&first_file, &second_file);
    char *first_end = file_follow_links(first), *second_end = file_follow_links(second);
    bool same = first_end && second_end && have_same_name_and_folder(first_end, second_end);
    free(first_end);
    free(second_end);
    return same;
}

char *file_hidden_beside(const char *path, const char *suffix) {
    Buffer hidden = {0};
    const char *name = path + folder_length(path);
    buffer_format(&hidden, "%.*s.%s.%s", (int)(name - path), path, name, suffix);
    return hidden.text;
}

bool file_sync_folder_of(const char *path) {
    char *copy = span_to_string(span_of(path));
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(copy);
    /* Some file systems cannot sync a folder, and say so with EINVAL. */
    return folder >= 0 && file_close_after(folder, file_sync(folder) || errno == EINVAL);
}

/* Copies the old file's permissions, owner and group. Only root can set the owner, so if that fails
 * this sets the group alone, which any member of the group may do. */
static bool copy_access(int descriptor, const char *path) {
    struct stat old;
    return stat(path, &old) == 0 && fchmod(descriptor, old.st_mode & 0777) == 0 &&
           (fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
            fchown(descriptor, (uid_t)-1, old.st_gid) == 0);
}

static bool write_temporary(const char *temporary, const char *path, Span bytes) {
    unlink(temporary);
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    copy_access(descriptor, path);
    return file_close_after(descriptor,
                            descriptor_write_all(descriptor, bytes) && file_sync(descriptor));
}

bool file_replace(const char *path, Span bytes) {
    char *temporary = file_hidden_beside(path, "new");
    bool replaced = write_temporary(temporary, path, bytes) && rename(temporary, path) == 0;
    int reason = errno;
    if (!replaced)
        unlink(temporary);
    free(temporary);
    errno = reason;
    return replaced && file_sync_folder_of(path);
}

static bool make_folder(const char *path) {
    return mkdir(path, 0700) == 0 ? file_sync_folder_of(path) : errno == EEXIST;
}

bool file_make_folders(const char *path) {
    char *copy = span_to_string(span_of(path));
    bool made = true;
    for (char *slash = copy; made && *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = make_folder(copy);
        *slash = '/';
    }
    free(copy);
    return made && make_folder(path);
}

char *file_state_path(const char *name) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    Buffer path = {0};
    if (state && state[0] == '/')
        buffer_format(&path, "%s/%s", state, name);
    else if (home && home[0])
        buffer_format(&path, "%s/.local/state/%s", home, name);
    else
        return NULL;
    buffer_string(&path);
    return path.text;
}
