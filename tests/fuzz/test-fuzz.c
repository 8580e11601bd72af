/* Replays a fuzz target's kept inputs, which are in the folder that INPUTS names. */

#include "support.h"

#include "fuzz.h"

START_TEST (kept_inputs_pass)
{
  g_autoptr (GDir) folder = g_dir_open (INPUTS, 0, NULL);
  int n_inputs = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL; n_inputs++)
    {
      g_autofree char *path = g_build_filename (INPUTS, name, NULL);
      g_autofree char *data = NULL;
      gsize size;

      ck_assert (g_file_get_contents (path, &data, &size, NULL));
      LLVMFuzzerTestOneInput ((const uint8_t *) data, size);
    }
  ck_assert_int_gt (n_inputs, 0);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, kept_inputs_pass);
}
