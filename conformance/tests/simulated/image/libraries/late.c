/* Calls a function that it does not link. */
const char *library_name(void);

const char *late_name(void)
{
    return library_name(); /* late_name */
}
