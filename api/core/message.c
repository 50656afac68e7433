#include "api/core/message.h"

message_t *message_new(const operation_t *operation, message_direction_t direction)
{
    message_t *message = NEW(message_t);
    message->operation = operation;
    message->direction = direction;
    return message;
}

void message_empty(message_t *message)
{
    if (message->body.bytes.data)
        free(message->body.bytes.data);
    counted_drop(message->shared);
    message->body = (writer_t){0};
    message->shared = NULL;
}

void message_free(message_t *message)
{
    if (!message)
        return;
    message_empty(message);
    free(message);
}

reader_t message_reader(const message_t *message)
{
    return reader_on(message->body.bytes.data, message->body.bytes.size);
}
