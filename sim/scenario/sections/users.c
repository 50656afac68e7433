/* The section `users`. */
#include "sim/scenario/sections/section.h"

const yfield_t user_fields[] = {FIELD("name"), FIELD("uid"), FIELD("gid"), {0}};

void load_users(loader_t *loader, const ynode_t *node, cluster_t *cluster)
{
    enum { FIRST_UID = 1000, DEFAULT_GID = 100 };

    size_t count = yaml_count(node);
    if (count > MAX_JOBS)
        loader_fail(loader, node, "there are more than %d users", MAX_JOBS);
    cluster->users = LOADER_NEW(loader, user_t, count + 1);
    if (!count)
        cluster->users[cluster->user_count++] = (user_t){"user", FIRST_UID, DEFAULT_GID};
    for (uint32_t i = 0; i < count; i++) {
        const ynode_t *entry = yaml_at(node, i);
        if (entry->kind != NODE_SCALAR)
            yaml_form(loader, entry, user_fields);
        user_t *user = &cluster->users[cluster->user_count++];
        user->name = yaml_text(
            loader, entry->kind == NODE_SCALAR ? entry : yaml_need(loader, entry, "name"), "");
        user->uid = (uint32_t)yaml_integer(loader, yaml_get(entry, "uid"), 0, UINT32_MAX - 1,
                                           FIRST_UID + i);
        user->gid =
            (uint32_t)yaml_integer(loader, yaml_get(entry, "gid"), 0, UINT32_MAX - 1, DEFAULT_GID);
        for (const user_t *other = cluster->users; other < user; other++) {
            if (strcmp(other->name, user->name) == 0)
                loader_fail(loader, entry, "user \"%.80s\" is repeated", user->name);
            if (other->uid == user->uid)
                loader_fail(loader, entry, "uid %u is already that of \"%.80s\"", user->uid,
                            other->name);
        }
    }
}

static const char *nth_user(const void *names, size_t n)
{
    const cluster_t *cluster = names;
    return n < cluster->user_count ? cluster->users[n].name : NULL;
}

const user_t *load_user_name(loader_t *loader, const ynode_t *node, const cluster_t *cluster)
{
    for (uint32_t i = 0; i < cluster->user_count; i++)
        if (!node || strcmp(cluster->users[i].name, yaml_text(loader, node, "")) == 0)
            return &cluster->users[i];
    loader_unknown(loader, node, "user", node ? node->text : "", nth_user, cluster);
}
