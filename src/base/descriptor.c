#include "base/descriptor.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool descriptor_write_all(int descriptor, Span bytes) {
    while (bytes.length) {
        ssize_t written = write(descriptor, bytes.text, bytes.length);
        if (written >= 0)
            bytes = span_after(bytes, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}
