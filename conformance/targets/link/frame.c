#include "conformance/targets/link/frame.h"

#include <errno.h>
#include <pthread.h>
#include <sys/socket.h>
#include <unistd.h>

enum { HEADER_BYTES = 5, CHUNK_BYTES = 64 << 10 };

bool frame_send(int fd, frame_kind_t kind, writer_t *body)
{
    writer_t frame = {0};
    write_number(&frame, body ? body->bytes.size : 0, 4);
    write_number(&frame, kind, 1);
    if (body) {
        bytes_add(&frame.bytes, body->bytes.data, body->bytes.size);
        free(body->bytes.data);
    }
    /* A helper sends from several threads, whose frames must not mix. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    size_t done = 0;
    pthread_mutex_lock(&lock);
    while (done < frame.bytes.size) {
        ssize_t sent = send(fd, frame.bytes.data + done, frame.bytes.size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            break;
        done += sent > 0 ? (size_t)sent : 0;
    }
    pthread_mutex_unlock(&lock);
    free(frame.bytes.data);
    return done == frame.bytes.size;
}

bool inbox_fill(inbox_t *inbox, int fd)
{
    char chunk[CHUNK_BYTES];
    if (inbox->taken) {
        inbox->bytes.size -= inbox->taken;
        memmove(inbox->bytes.data, inbox->bytes.data + inbox->taken, inbox->bytes.size);
        inbox->taken = 0;
    }
    ssize_t size = TEMP_FAILURE_RETRY(recv(fd, chunk, sizeof(chunk), 0));
    if (size > 0)
        bytes_add(&inbox->bytes, chunk, (size_t)size);
    return size > 0;
}

int inbox_take(inbox_t *inbox, size_t limit, frame_kind_t *kind, reader_t *body)
{
    size_t left = inbox->bytes.size - inbox->taken;
    if (left < HEADER_BYTES)
        return 0;
    reader_t in = reader_on(inbox->bytes.data + inbox->taken, left);
    size_t size = read_number(&in, 4);
    *kind = (frame_kind_t)read_number(&in, 1);
    if (size > limit)
        return -1;
    if (left - HEADER_BYTES < size)
        return 0;
    *body = reader_on(in.at, size);
    inbox->taken += HEADER_BYTES + size;
    return 1;
}

void hello_write(writer_t *out, const hello_t *hello)
{
    const uint32_t numbers[] = {hello->daemon, hello->index, hello->rank, hello->uid, hello->gid};
    const char *const texts[] = {hello->token, hello->nspace, hello->hostname, hello->version,
                                 hello->problem};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        write_number(out, numbers[i], 4);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        write_string(out, texts[i]);
}

bool hello_read(reader_t *in, hello_t *hello)
{
    uint32_t *const numbers[] = {&hello->index, &hello->rank, &hello->uid, &hello->gid};
    const char **const texts[] = {&hello->token, &hello->nspace, &hello->hostname, &hello->version};
    bool whole = true;
    hello->daemon = read_number(in, 4);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        *numbers[i] = (uint32_t)read_number(in, 4);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        whole &= (*texts[i] = read_string(in)) != NULL;
    hello->problem = read_string(in);
    return whole && in->status == PMIX_SUCCESS;
}

void observation_write(writer_t *out, const observation_t *observation)
{
    write_number(out, (uint32_t)observation->status, 4);
    write_number(out, observation->elapsed, 8);
    write_string(out, observation->complaint);
    write_number(out, observation->only_statuses, 1);
    write_number(out, observation->unchecked, 1);
    write_string(out, observation->declined);
    write_number(out, observation->unfit, 1);
    write_item(out, PMIX_VALUE, &observation->value);
    write_infos(out, observation->values);
    write_infos(out, observation->publishers);
}

bool observation_read(reader_t *in, observation_t *observation)
{
    observation->status = (pmix_status_t)read_number(in, 4);
    observation->elapsed = read_number(in, 8);
    observation->complaint = mem_strdup(read_string(in));
    observation->only_statuses = read_number(in, 1);
    observation->unchecked = read_number(in, 1);
    observation->declined = mem_strdup(read_string(in));
    observation->unfit = read_number(in, 1);
    read_item(in, PMIX_VALUE, &observation->value);
    observation->values = read_infos(in);
    observation->publishers = read_infos(in);
    return in->status == PMIX_SUCCESS;
}

bool host_message_send(int fd, const blob_t *head, const blob_t *payload)
{
    writer_t out = {0};
    write_bytes(&out, head->data, head->size);
    if (payload)
        write_bytes(&out, payload->data, payload->size);
    return frame_send(fd, FRAME_HOST_MESSAGE, &out);
}

static blob_t *read_blob(reader_t *in)
{
    size_t size;
    const char *data = read_bytes(in, &size);
    return blob_new(data, size);
}

void host_message_read(reader_t *in, blob_t **head, blob_t **payload)
{
    *head = read_blob(in);
    *payload = in->at < in->end ? read_blob(in) : NULL;
}
