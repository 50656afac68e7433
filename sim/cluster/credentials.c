#include "sim/cluster/credentials.h"

const part_kind_t credentials_part = {sizeof(credentials_t), NULL};

const credentials_t *cluster_credentials(const cluster_t *cluster)
{
    static const char *const types[] = {"pmixsim", NULL};
    static const credentials_t usual = {types, 0};
    const credentials_t *described = parts_find(&cluster->sections, &credentials_part);
    return described ? described : &usual;
}
