// A class, a file at a time, so that the page need hold only one and can tell which is stuck.
#include "player/class/class.h"

#include "web/host/page.h"
#include "web/host/reply.h"

static Class class;

// The words are where the page has put the file, and what it is called.
void page_class_add(Request request) {
  class.player = request.player;
  class_add(&class, request.words[0], request.words[1]);
}

static void put_pupil(Buffer *object, const Pupil *pupil) {
  if (pupil->rank > 0) json_value(object, "rank", &INTEGER_VALUE(pupil->rank));
  json_text(object, "name", pupil->score.field[SCORE_NAME]);
  json_text(object, "seed", score_seed(&pupil->score));
  json_text(object, "reason", pupil->score.field[SCORE_REASON]);
  json_text(object, "file", pupil->file);
  json_text(object, "note", pupil->note.data);
  reply_score(object, &pupil->score);
}

static void tell_table(const ClassTable *table) {
  const Score *first = &table->pupils->score;
  Buffer object = reply_begin("class-table");
  json_text(&object, "game", first->field[SCORE_GAME]);
  reply_variety(&object, first);
  json_text(&object, *first->field[SCORE_DAILY] ? "daily" : "seed", table->seed);
  json_text(&object, "remark", table->remark);
  json_key(&object, "rows");
  for (size_t i = 0; i < table->count; i++) {
    buffer_put(&object, i ? ",{" : "[{");
    put_pupil(&object, &table->pupils[i]);
    buffer_char(&object, '}');
  }
  buffer_char(&object, ']');
  reply_end(&object, NULL);
}

void page_class_rank(Request request) {
  (void)request;
  class_settle(&class);
  for (size_t start = 0; start < class.count;) {
    ClassTable table = class_table_at(&class, start);
    tell_table(&table);
    start += table.count;
  }
  for (size_t i = 0; i < class.passed_over.count; i++) {
    Buffer object = reply_begin("passed-over");
    reply_styled(&object, class.passed_over.items[i]);
  }
  Buffer csv = {0}, object = reply_begin("class-csv");
  class_put_csv(&csv, &class);
  reply_end(&object, csv.data);
  buffer_free(&csv);
  class_free(&class);
  class = (Class){0};
}
