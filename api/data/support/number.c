/* Converting a value to another numeric type. */
#include <pmixsim/types.h>

#include <float.h>
#include <math.h>

_Static_assert(LDBL_MANT_DIG >= 64, "a long double holds every 64-bit integer");

static const type_t *numeric(pmix_data_type_t id)
{
    const type_t *type = id == PMIX_POINTER ? NULL : public_type(id);
    return type && type->form >= FORM_SIGNED && type->form <= FORM_REAL ? type : NULL;
}

static long double read_any(const type_t *type, const pmix_value_t *value)
{
    if (type->form == FORM_REAL)
        return type->size == sizeof(float) ? value->data.fval : value->data.dval;
    uint64_t bits = item_bits(type, &value->data);
    return type->form == FORM_SIGNED ? (long double)(int64_t)bits : (long double)bits;
}

static pmix_status_t store_real(const type_t *type, void *to, long double number)
{
    if (type->size == sizeof(double))
        *(double *)to = (double)number;
    else if (isfinite(number) && (number > FLT_MAX || number < -FLT_MAX))
        return PMIX_ERR_LOST_PRECISION;
    else
        *(float *)to = (float)number;
    return PMIX_SUCCESS;
}

static pmix_status_t store_integer(const type_t *type, void *to, long double number)
{
    bool has_sign = type->form == FORM_SIGNED;
    long double half = (long double)(UINT64_C(1) << (type->size * 8 - 1));
    if (number < 0 && !has_sign)
        return PMIX_ERR_CHANGE_SIGN;
    if (isnan(number) || number < -half || number > (has_sign ? half : 2 * half) - 1)
        return PMIX_ERR_LOST_PRECISION;
    item_set_bits(type, to, has_sign ? (uint64_t)(int64_t)number : (uint64_t)number);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_Value_get_number(const pmix_value_t *val, void *data, pmix_data_type_t type)
{
    const type_t *from = val ? numeric(val->type) : NULL, *to = numeric(type);
    if (!from || !to || !data)
        return PMIX_ERR_BAD_PARAM;
    long double number = read_any(from, val);
    return to->form == FORM_REAL ? store_real(to, data, number) : store_integer(to, data, number);
}
