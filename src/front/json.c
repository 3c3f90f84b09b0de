#include "front/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/quote.h"
#include "game/ending.h"

void json_key(Buffer *out, const char *key) {
  if (out->data[out->length - 1] != '{') buffer_char(out, ',');
  quote_json(out, key, strlen(key));
  buffer_char(out, ':');
}

void json_text(Buffer *out, const char *key, const char *text) {
  if (!text) return;
  json_key(out, key);
  quote_json(out, text, strlen(text));
}

void json_value(Buffer *out, const char *key, const Value *value) {
  if (!value || value->type == VALUE_NIL) return;
  json_key(out, key);
  value_json(out, value);
}

static void put_atoms(Buffer *out, const char *key, Atoms atoms, bool as_array) {
  if (atoms.count == 0) return;
  json_key(out, key);
  if (as_array) buffer_char(out, '[');
  int64_t number = LIST_NONE;
  for (size_t i = 0; i < atoms.count; i++) {
    if (atoms.list) number = list_next(atoms.list, number);
    Atom atom = atoms.list ? (Atom){.number = number} : atoms.items[i];
    if (i > 0) buffer_char(out, ',');
    if (atom.text) {
      quote_json(out, atom.text, strlen(atom.text));
    } else {
      atom_put(out, NULL, atom);
    }
  }
  if (as_array) buffer_char(out, ']');
}

static void put_answer(Buffer *out, const Event *event) {
  Atoms atoms = {.items = event->answer->items, .count = event->answer->count};
  put_atoms(out, "answer", atoms, event->question->count > 0);
}

static void put_start(Buffer *out, const Event *event) {
  const Journal *journal = event->journal;
  buffer_printf(out, ",\"protocol\":%d", JSON_PROTOCOL);
  json_text(out, "game", journal->game);
  buffer_printf(out, ",\"seed\":\"%" PRIu64 "\"", journal->seed);
  json_value(out, "settings", value_get(event->value, "settings"));
  buffer_put(out, ",\"mods\":[");
  for (size_t i = 0; i < journal->setup.mod_count; i++) {
    char *name = package_name(&journal->setup.mods[i]);
    if (i > 0) buffer_char(out, ',');
    quote_json(out, name, strlen(name));
    free(name);
  }
  buffer_char(out, ']');
}

static void put_labels(Buffer *out, const Question *question) {
  Buffer key = {0};
  for (size_t i = 0; i < question_name_count(question); i++) {
    Label name = question_name(question, i);
    if (!name.text || name.text == name.value.text) continue;
    if (!key.data) buffer_put(out, ",\"labels\":{");
    buffer_set(&key, "");
    atom_put(&key, NULL, name.value);
    json_text(out, key.data, name.text);
  }
  if (key.data) buffer_char(out, '}');
  buffer_free(&key);
}

static void put_ask(Buffer *out, const Event *event) {
  static const char *const KINDS[] = {NULL, "yesno", "text", "number"};
  const Question *question = event->question;
  const Value *details = event->value ? event->value : &NO_VALUE;
  const Value *legal = value_get(details, "legal");
  json_text(out, "id", question->id);
  json_text(out, "prompt", event->prompt);
  json_text(out, "kind", KINDS[question->kind]);
  if (legal->type != VALUE_NIL) {
    json_value(out, "choices", legal);
  } else {
    put_atoms(out, "choices", question_choices(question), true);
    bool decimal = question->kind == QUESTION_NUMBER;
    Atom min = decimal ? atom_of_real(question->low) : (Atom){.number = question->min};
    Atom max = decimal ? atom_of_real(question->high) : (Atom){.number = question->max};
    put_atoms(out, "min", (Atoms){.items = &min, .count = question->has_min}, false);
    put_atoms(out, "max", (Atoms){.items = &max, .count = question->has_max}, false);
  }
  put_labels(out, question);
  if (question->count) buffer_printf(out, ",\"count\":%zu", question->count);
  put_atoms(out, "default", question->fallback, question->fallback.count > 1);
  if (question->setup) buffer_put(out, ",\"setup\":true");
  json_value(out, "data", value_get(details, "data"));
  json_value(out, "view", value_get(details, "view"));
}

static const char *type_name(const Event *event) {
  static const char *const NAMES[EVENT_WARNING + 1] = {
      [EVENT_START] = "start",   [EVENT_SAY] = "say",         [EVENT_ASK] = "ask",
      [EVENT_ANSWER] = "answer", [EVENT_REFUSED] = "refused", [EVENT_INFO] = "info",
      [EVENT_HINT] = "hint",     [EVENT_NOTE] = "note",       [EVENT_WARNING] = "warning",
      [EVENT_ERROR] = "error",   [EVENT_END] = "end",
  };
  return NAMES[event->type];
}

static void put_ending(Buffer *out, const Ending *ending) {
  const char *best = ending->score.field[SCORE_BEST];
  if (*best) buffer_printf(out, ",\"best\":%s", best);
  if (*ending->score.field[SCORE_VERDICT])
    json_text(out, "verdict", ending->score.field[SCORE_VERDICT]);
  if (ending->next_json) buffer_printf(out, ",\"next\":%s", ending->next_json);
}

void json_event(Buffer *out, const Event *event) {
  if (!type_name(event)) return;
  buffer_char(out, '{');
  json_text(out, "type", type_name(event));
  switch (event->type) {
  case EVENT_START:
    put_start(out, event);
    break;
  case EVENT_ASK:
    put_ask(out, event);
    break;
  case EVENT_ANSWER:
    json_text(out, "id", event->question->id);
    put_answer(out, event);
    json_text(out, "why", event->text && *event->text ? event->text : NULL);
    break;
  case EVENT_REFUSED:
    json_text(out, "reason", event->text);
    break;
  case EVENT_HINT: {
    const char *why = value_text(value_get(event->value, "why"));
    put_answer(out, event);
    json_text(out, "why", why ? why : "");
    json_value(out, "data", value_get(event->value, "data"));
    break;
  }
  case EVENT_WARNING:
  case EVENT_ERROR:
    json_text(out, "message", event->text);
    break;
  case EVENT_END:
    json_value(out, "outcome", value_get(event->value, "outcome"));
    json_value(out, "reason", value_get(event->value, "reason"));
    json_value(out, "score", value_get(event->value, "score"));
    if (event->ending) put_ending(out, event->ending);
    json_text(out, "command", event->text);
    json_value(out, "view", event->view);
    break;
  default:
    json_text(out, event->type == EVENT_INFO ? "command" : "id", event->name);
    json_text(out, "text", event->text);
  }
  buffer_put(out, "}\n");
}
