/* Probes of device distances, on node.xml. The figures are a library's own choice, so these compare
 * them only with each other. */
#include "conformance/script/probe.h"

#include <pmixsim/hardware.h>

enum { PATIENCE = 5000000 };

#define FIRST_PACKAGE "0-3"
#define SECOND_PACKAGE "4-7"
#define BOTH_PACKAGES "3-4"

typedef struct {
    pmix_status_t status;
    pmix_device_distance_t *items;
    size_t count;
} distances_t;

static void distances_free(distances_t distances)
{
    items_free(PMIX_DEVICE_DIST, distances.items, distances.count);
}

static distances_t call(act_t *act, pmix_topology_t *topology, pmix_cpuset_t *cpuset, infos_t info)
{
    distances_t result = {PMIX_ERR_NOT_SUPPORTED, NULL, 0};
    if (act->api->PMIx_Compute_distances)
        result.status = act->api->PMIx_Compute_distances(topology, cpuset, info.items, info.count,
                                                         &result.items, &result.count);
    return result.status == PMIX_SUCCESS && result.items ? result
                                                         : (distances_t){result.status, NULL, 0};
}

/* NULL if the library loads none, which leaves the choice to PMIx_Compute_distances. */
static pmix_topology_t *loaded(act_t *act)
{
    pmix_topology_t *topology = probe_keep(act, sizeof(*topology));
    return act->api->PMIx_Load_topology && act->api->PMIx_Load_topology(topology) == PMIX_SUCCESS
               ? topology
               : NULL;
}

static distances_t from(act_t *act, pmix_topology_t *topology, const char *pus, infos_t info)
{
    pmix_cpuset_t cpuset = {HWLOC_SOURCE, hwloc_bitmap_alloc()};
    bitmap_read(cpuset.bitmap, pus);
    distances_t result = call(act, topology, &cpuset, info);
    hwloc_bitmap_free(cpuset.bitmap);
    return result;
}

static distances_t all_from(act_t *act, const char *pus)
{
    return from(act, loaded(act), pus, (infos_t){0});
}

/* Whether there are any. If not, the probe has failed or been declined. */
static bool came(act_t *act, distances_t distances)
{
    if (distances.status == PMIX_ERR_NOT_SUPPORTED)
        probe_decline(act, "the library does not compute these distances");
    else
        CHECK(distances.count, "PMIx_Compute_distances gave %s and no device",
              PMIx_Error_string(distances.status));
    return distances.count > 0;
}

static const pmix_device_distance_t *find(distances_t distances, const char *name)
{
    for (size_t i = 0; name && i < distances.count; i++)
        if (distances.items[i].osname && strcmp(distances.items[i].osname, name) == 0)
            return &distances.items[i];
    return NULL;
}

/* A library may be unable to tell a distance. */
static bool is_known(const pmix_device_distance_t *distance)
{
    return distance && distance->mindist != UINT16_MAX && distance->maxdist != UINT16_MAX;
}

static void check_alike(act_t *act, distances_t wanted, distances_t got, const char *what)
{
    if (came(act, wanted) && came(act, got) &&
        CHECK(wanted.count == got.count, "%s gave %zu devices, not %zu", what, got.count,
              wanted.count))
        for (size_t i = 0; i < wanted.count; i++) {
            const pmix_device_distance_t *own = &wanted.items[i], *other = find(got, own->osname);
            CHECK(other && other->mindist == own->mindist && other->maxdist == own->maxdist,
                  "%s gave other distances to %s", what, own->osname);
        }
}

/* Frees both. */
static void check_same(act_t *act, distances_t wanted, distances_t got, const char *what)
{
    check_alike(act, wanted, got, what);
    distances_free(wanted);
    distances_free(got);
}

PROBE(distances_are_well_formed)
{
    distances_t all = all_from(act, FIRST_PACKAGE);
    came(act, all);
    for (size_t i = 0; i < all.count; i++) {
        const pmix_device_distance_t *device = &all.items[i];
        if (!device->uuid || !device->osname) {
            CHECK(false, "a device has no uuid or no name");
            break;
        }
        CHECK(device->type != PMIX_DEVTYPE_UNKNOWN, "%s has the type UNKNOWN", device->osname);
        CHECK(device->mindist <= device->maxdist, "%s is from %u to %u away", device->osname,
              device->mindist, device->maxdist);
        for (size_t n = 0; n < i; n++)
            CHECK(strcmp(all.items[n].uuid, device->uuid) != 0, "the uuid \"%s\" is repeated",
                  device->uuid);
    }
    distances_free(all);
}

/* A type is supported if asking for it finds something. */
PROBE(distances_cover_all_types)
{
    distances_t all = all_from(act, FIRST_PACKAGE);
    for (pmix_device_type_t type = 1; all.count && type <= PMIX_DEVTYPE_COPROC; type <<= 1) {
        pmix_info_t info;
        PMIx_Info_load(&info, PMIX_DEVICE_TYPE, &type, PMIX_DEVTYPE);
        distances_t some = from(act, loaded(act), FIRST_PACKAGE, (infos_t){&info, 1});
        for (size_t i = 0; i < some.count; i++)
            CHECK(find(all, some.items[i].osname), "%s comes only when its type is asked for",
                  some.items[i].osname);
        distances_free(some);
    }
    came(act, all);
    distances_free(all);
}

PROBE(distances_grow_with_remoteness)
{
    static const struct {
        const char *pus, *near, *far;
    } rows[] = {{FIRST_PACKAGE, "eth0", "eth1"},
                {SECOND_PACKAGE, "eth1", "eth0"},
                {FIRST_PACKAGE, "mlx5_0", "mlx5_1"},
                {SECOND_PACKAGE, "mlx5_1", "mlx5_0"}};

    size_t compared = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        distances_t all = all_from(act, rows[i].pus);
        const pmix_device_distance_t *near = find(all, rows[i].near), *far = find(all, rows[i].far);
        if (!came(act, all))
            return;
        if (is_known(near) && is_known(far))
            compared += CHECK(near->mindist <= far->mindist && near->maxdist <= far->maxdist,
                              "from PUs %s, %s on the other package is given as closer than %s",
                              rows[i].pus, rows[i].far, rows[i].near);
        distances_free(all);
    }
    if (!compared)
        DECLINE("the library tells no distances to network devices");
}

PROBE(distances_repeat)
{
    enum { ROUNDS = 12 };

    static const char *const places[] = {FIRST_PACKAGE, SECOND_PACKAGE};
    distances_t first[] = {all_from(act, places[0]), all_from(act, places[1])};
    for (size_t i = 0; i < ROUNDS && !act->observation->complaint; i++) {
        distances_t again = all_from(act, places[i % 2]);
        check_alike(act, first[i % 2], again, "a later call");
        distances_free(again);
    }
    distances_free(first[0]);
    distances_free(first[1]);
}

PROBE(distances_span_the_binding)
{
    distances_t both = all_from(act, BOTH_PACKAGES), left = all_from(act, "3"),
                right = all_from(act, "4");
    size_t compared = 0;
    came(act, both);
    for (size_t i = 0; i < both.count; i++) {
        const pmix_device_distance_t *whole = &both.items[i], *a = find(left, whole->osname),
                                     *b = find(right, whole->osname);
        if (is_known(whole) && is_known(a) && is_known(b))
            compared +=
                CHECK(whole->mindist == (a->mindist < b->mindist ? a : b)->mindist &&
                          whole->maxdist == (a->maxdist > b->maxdist ? a : b)->maxdist,
                      "%s is %u away from PU 3 and %u from PU 4, but from %u to %u from both",
                      whole->osname, a->mindist, b->mindist, whole->mindist, whole->maxdist);
    }
    if (!compared)
        probe_decline(act, "the library tells no distances");
    distances_free(both);
    distances_free(left);
    distances_free(right);
}

PROBE(distances_default_to_the_local_topology)
{
    distances_t unloaded = from(act, NULL, SECOND_PACKAGE, (infos_t){0});
    check_same(act, all_from(act, SECOND_PACKAGE), unloaded, "a NULL topology");
}

PROBE(distances_default_to_the_callers_binding)
{
    pmix_cpuset_t own = {0};
    NEEDS(PMIx_Get_cpuset);
    NEEDS(PMIx_Cpuset_destruct);
    pmix_topology_t *topology = loaded(act);
    if (act->api->PMIx_Get_cpuset(&own, PMIX_CPUBIND_PROCESS) != PMIX_SUCCESS)
        DECLINE("the library does not know the caller's binding");
    distances_t wanted = call(act, topology, &own, (infos_t){0});
    if (wanted.count)
        check_same(act, wanted, call(act, topology, NULL, (infos_t){0}), "a NULL cpuset");
    else
        probe_decline(act, "the library tells no distances from the caller's binding");
    act->api->PMIx_Cpuset_destruct(&own);
}

/* The other topology is the local one less its second package, and so less what hangs on that. */
PROBE(distances_follow_the_given_topology)
{
    pmix_topology_t *local = loaded(act);
    hwloc_topology_t half;
    if (!local || !source_is_hwloc(local->source) ||
        hwloc_topology_dup(&half, local->topology) != 0)
        DECLINE("the library loads no hwloc topology");
    hwloc_bitmap_t kept = hwloc_bitmap_alloc();
    bitmap_read(kept, FIRST_PACKAGE);
    if (hwloc_topology_restrict(half, kept, HWLOC_RESTRICT_FLAG_REMOVE_CPULESS) == 0) {
        distances_t all = from(act, &(pmix_topology_t){HWLOC_SOURCE, half}, "0", (infos_t){0});
        if (came(act, all))
            CHECK(!find(all, "eth1") && !find(all, "mlx5_1"),
                  "a device came that only the local topology has");
        distances_free(all);
    } else {
        probe_decline(act, "the library's topology cannot be copied and changed");
    }
    hwloc_bitmap_free(kept);
    hwloc_topology_destroy(half);
}

PROBE(distances_to_one_uuid)
{
    distances_t all = all_from(act, FIRST_PACKAGE);
    if (!came(act, all))
        return;
    const char *uuid = all.items[all.count - 1].uuid;
    infos_t info = {0};
    infos_add(&info, PMIX_DEVICE_ID, uuid, PMIX_STRING);
    PMIx_Info_required(info.items);
    distances_t one = from(act, loaded(act), FIRST_PACKAGE, info);
    if (came(act, one))
        CHECK(one.count == 1 && uuid && one.items->uuid && strcmp(one.items->uuid, uuid) == 0,
              "%zu devices came, the first of them %s", one.count, one.items->osname);
    infos_free(&info);
    distances_free(all);
    distances_free(one);
}

PROBE(distances_start_cleared)
{
    pmix_device_distance_t stale = {0}, *items = &stale;
    size_t count = 1;
    pmix_info_t info = {.key = PMIX_DEVICE_ID,
                        .value = {.type = PMIX_STRING, .data.string = "nonesuch"}};
    NEEDS(PMIx_Compute_distances);
    pmix_status_t status = act->api->PMIx_Compute_distances(NULL, NULL, &info, 1, &items, &count);
    CHECK(items != &stale && (status == PMIX_SUCCESS || (!items && !count)),
          "after %s, the array and its count were not NULL and 0", PMIx_Error_string(status));
    if (status == PMIX_SUCCESS && items != &stale)
        distances_free((distances_t){status, items, count});
}

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    distances_t lent;
    uint16_t first_distance;
    pmix_release_cbfunc_t release;
    void *release_data;
} lent_distances_t;

static void borrowed(pmix_status_t status, pmix_device_distance_t *items, size_t count,
                     void *cbdata, pmix_release_cbfunc_t release, void *release_data)
{
    lent_distances_t *loan = cbdata;
    loan->lent = (distances_t){status, items, status == PMIX_SUCCESS && items ? count : 0};
    loan->first_distance = loan->lent.count ? items->maxdist : 0;
    loan->release = release;
    loan->release_data = release_data;
    probe_set_latch(loan->executor, &loan->latch);
}

PROBE(distances_last_until_released)
{
    enum { PAUSE = 100000 };

    NEEDS(PMIx_Compute_distances_nb);
    lent_distances_t *loan = probe_keep(act, sizeof(*loan));
    pmix_cpuset_t *cpuset = probe_keep(act, sizeof(*cpuset));
    loan->executor = act->executor;
    *cpuset = (pmix_cpuset_t){HWLOC_SOURCE, hwloc_bitmap_alloc()};
    bitmap_read(cpuset->bitmap, FIRST_PACKAGE);
    pmix_status_t status =
        act->api->PMIx_Compute_distances_nb(loaded(act), cpuset, NULL, 0, borrowed, loan);
    if (status != PMIX_SUCCESS)
        loan->lent.status = status;
    else if (!CHECK(probe_await(act, &loan->latch, PATIENCE), "no callback came"))
        return;
    probe_pause(act, PAUSE);
    if (came(act, loan->lent) && CHECK(loan->release, "the callback got no release function"))
        CHECK(loan->lent.items->maxdist == loan->first_distance && loan->lent.items->osname,
              "the array changed before it was released");
    if (loan->release)
        loan->release(loan->release_data);
    hwloc_bitmap_free(cpuset->bitmap);
}
