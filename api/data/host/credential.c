#include <pmixsim/credential.h>
#include <pmixsim/fnv.h>
#include <pmixsim/wire.h>

enum { CHECKSUM_WIDTH = 8 };

static uint64_t checksum(const char *bytes, size_t size)
{
    return fnv_add_bytes(FNV_EMPTY, bytes, size);
}

pmix_byte_object_t credential_seal(holder_t holder)
{
    writer_t out = {0};
    write_string(&out, holder.type);
    write_number(&out, holder.uid, sizeof(holder.uid));
    write_number(&out, holder.gid, sizeof(holder.gid));
    write_number(&out, checksum(out.bytes.data, out.bytes.size), CHECKSUM_WIDTH);
    return (pmix_byte_object_t){out.bytes.data, out.bytes.size};
}

bool credential_open(const pmix_byte_object_t *credential, holder_t *holder)
{
    if (!credential->bytes)
        return false;
    reader_t in = reader_on(credential->bytes, credential->size);
    holder->type = read_string(&in);
    holder->uid = (uint32_t)read_number(&in, sizeof(holder->uid));
    holder->gid = (uint32_t)read_number(&in, sizeof(holder->gid));
    uint64_t sum = read_number(&in, CHECKSUM_WIDTH);
    return in.status == PMIX_SUCCESS && in.at == in.end && holder->type &&
           sum == checksum(credential->bytes, credential->size - CHECKSUM_WIDTH);
}

static pmix_status_t check_expected(infos_t directives, const char *key, uint32_t id)
{
    const pmix_value_t *requester = infos_find(directives, key);
    for (size_t i = 0; i < directives.count; i++) {
        int64_t expected = id;
        if (&directives.items[i].value != requester &&
            !infos_integer(INFOS(&directives.items[i], 1), key, 0, UINT32_MAX, &expected))
            return PMIX_ERR_BAD_PARAM;
        if (expected != id)
            return PMIX_ERR_INVALID_CRED;
    }
    return PMIX_SUCCESS;
}

pmix_status_t credential_judge(holder_t holder, infos_t directives, infos_t *results)
{
    pmix_status_t status = check_expected(directives, PMIX_USERID, holder.uid);
    if (status == PMIX_SUCCESS)
        status = check_expected(directives, PMIX_GRPID, holder.gid);
    if (status != PMIX_SUCCESS)
        return status;
    infos_add(results, PMIX_USERID, &holder.uid, PMIX_UINT32);
    infos_add(results, PMIX_GRPID, &holder.gid, PMIX_UINT32);
    infos_add(results, PMIX_CRED_TYPE, holder.type, PMIX_STRING);
    return PMIX_SUCCESS;
}

pmix_status_t credential_choose(infos_t directives, const char *const *offered, const char **type)
{
    const pmix_value_t *given = infos_find(directives, PMIX_CRED_TYPE);
    *type = offered[0];
    if (!given)
        return PMIX_SUCCESS;
    if (given->type != PMIX_STRING || !given->data.string)
        return PMIX_ERR_BAD_PARAM;
    char **wanted = PMIx_Argv_split(given->data.string, ',');
    const char *found = NULL;
    for (char **name = wanted; !found && name && *name; name++)
        for (const char *const *offer = offered; !found && *offer; offer++)
            found = strcmp(*name, *offer) == 0 ? *offer : NULL;
    PMIx_Argv_free(wanted);
    if (found)
        *type = found;
    return found || !PMIx_Info_is_required(CONTAINER_OF(given, pmix_info_t, value))
               ? PMIX_SUCCESS
               : PMIX_ERR_NOT_SUPPORTED;
}
