/* Tells ThreadSanitizer the ordering that GLib promises. GLib locks with raw futexes, which the
 * sanitizer cannot see. The linker sends our calls here; see meson.build. */

#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

/* The task's address stands for handing it over, and the next byte's for handing it back. */
static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "work")) (task, source, data, cancellable);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), "work", work);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_task);
}

WRAP (void, g_task_return_boolean, GTask *task, gboolean result)
{
  __tsan_release ((char *) task + 1);
  __real_g_task_return_boolean (task, result);
}

WRAP (gboolean, g_task_propagate_boolean, GTask *task, GError **error)
{
  __tsan_acquire ((char *) task + 1);
  return __real_g_task_propagate_boolean (task, error);
}

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}
