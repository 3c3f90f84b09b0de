#include "cli/sim/rows.h"

#include <inttypes.h>

#include "core/quote.h"

static bool has_labels(const Study *study) {
  return study->comparing || study->sweeps[0].count > 0;
}

void rows_begin(FILE *file, const Study *study) {
  fprintf(file, "seed,outcome,reason,score,questions%s%s%s\n", has_labels(study) ? ",setup" : "",
          study->sweeps[1].count > 0 ? ",row,column" : "", study->contest ? ",bot" : "");
}

static void put_cell(Buffer *row, const char *text) {
  buffer_char(row, ',');
  quote_csv(row, text);
}

bool rows_add(FILE *file, const Study *study, const Trial *trial, const Result *result) {
  bool failed = result->outcome == OUTCOME_ERROR;
  Buffer row = {0};
  buffer_printf(&row, "%" PRIu64 ",%s", result->seed, OUTCOME_NAMES[result->outcome]);
  put_cell(&row, !failed ? result->reason : result->failure == VM_LIMIT ? "limit" : "script");
  buffer_char(&row, ',');
  if (!failed) value_json(&row, &result->score);
  buffer_printf(&row, ",%" PRIu64, result->questions);
  if (has_labels(study)) put_cell(&row, trial->label);
  for (int i = 0; study->sweeps[1].count > 0 && i < MOST_SWEEPS; i++)
    put_cell(&row, study_swept(study, trial, i));
  if (study->contest) put_cell(&row, trial->bot);
  bool written = fprintf(file, "%s\n", row.data) > 0;
  buffer_free(&row);
  return written;
}
