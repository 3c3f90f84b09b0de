#include "lua/ask_fields.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "lua/bindings.h"

#define TYPE(name) (1U << LUA_T##name)
#define WHOLE "a whole number, unless it has kind = \"number\""
#define VALUE_TYPES (TYPE(STRING) | TYPE(NUMBER) | TYPE(BOOLEAN) | TYPE(TABLE))

static const struct {
  const char *name;
  unsigned types;
  const char *expected;
} FIELDS[] = {
    {"id", TYPE(STRING), "a string"},
    {"prompt", TYPE(STRING), "a string"},
    {"choices", TYPE(TABLE) | TYPE(USERDATA), "an array or a typein.list"},
    {"aliases", TYPE(TABLE), "a table"},
    {"legal", TYPE(FUNCTION), "a function"},
    {"check", TYPE(FUNCTION), "a function"},
    {"refusal", TYPE(FUNCTION), "a function"},
    {"at_line_end", VALUE_TYPES, "an answer"},
    {"after", TYPE(FUNCTION), "a function"},
    {"help", TYPE(STRING), "a string"},
    {"min", TYPE(NUMBER), WHOLE},
    {"max", TYPE(NUMBER), WHOLE},
    {"count", TYPE(NUMBER), "a whole number from 1 to 100"},
    {"kind", TYPE(STRING), "\"yesno\", \"text\" or \"number\""},
    {"default", VALUE_TYPES, "an answer"},
    {"setup", TYPE(BOOLEAN), "true or false"},
    {"cosmetic", TYPE(BOOLEAN), "true or false"},
    {"exact", TYPE(TABLE), "an array of choices"},
    {"data", VALUE_TYPES | TYPE(USERDATA), "plain data"},
    {"labels", TYPE(TABLE),
     "a table with a line of text for each choice, as in { [7] = \"Hall\" }"},
    {"understand", TYPE(FUNCTION), "a function"},
    {"shortcuts", TYPE(FUNCTION), "a function"},
    {"tip", TYPE(FUNCTION), "a function"},
};
_Static_assert(COUNT_OF(FIELDS) == END_OF_FIELDS - ID, "one for each slot, in the same order");

void ask_push_slots(lua_State *L) {
  lua_createtable(L, 0, END_OF_FIELDS - ID);
  for (int slot = ID; slot < END_OF_FIELDS; slot++) {
    lua_pushinteger(L, slot);
    lua_setfield(L, -2, FIELDS[slot - ID].name);
  }
}

static int wrong_field(lua_State *L, int slot) {
  return luaL_error(L, "the `%s` of a question must be %s", FIELDS[slot - ID].name,
                    FIELDS[slot - ID].expected);
}

static Fields spread_fields(lua_State *L, int slots) {
  Fields given = 0;
  for (lua_pushnil(L); lua_next(L, TABLE);) {
    lua_pushvalue(L, -2);
    if (lua_rawget(L, slots) == LUA_TNIL) {
      const char *name = lua_type(L, -3) == LUA_TSTRING ? lua_tostring(L, -3) : "(no name)";
      raise_unknown(L, "a question has no field", name, slots);
    }
    int slot = (int)lua_tointeger(L, -1);
    if (!(FIELDS[slot - ID].types >> lua_type(L, -2) & 1U)) wrong_field(L, slot);
    lua_copy(L, -2, slot);
    lua_pop(L, 2);
    given |= FIELD(slot);
  }
  return given;
}

static int64_t integer_field(lua_State *L, int slot) {
  int whole;
  lua_Integer number = lua_tointegerx(L, slot, &whole);
  if (!whole) wrong_field(L, slot);
  return number;
}

bool ask_read_atom(lua_State *L, Atom *atom) {
  int type = lua_type(L, -1), whole = 0;
  *atom = (Atom){.number = type == LUA_TNUMBER ? lua_tointegerx(L, -1, &whole) : 0};
  if (type == LUA_TSTRING) atom->text = lua_tostring(L, -1);
  if (type == LUA_TBOOLEAN) atom->text = lua_toboolean(L, -1) ? "yes" : "no";
  return whole || atom->text;
}

// Reads the value on top of the stack, and pops it unless it is a word.
static Atom take_atom(lua_State *L, const char *field) {
  Atom atom;
  if (vm_of(L)->question.kind == QUESTION_NUMBER && lua_type(L, -1) == LUA_TNUMBER &&
      isfinite(lua_tonumber(L, -1)) && !lua_isinteger(L, -1)) {
    atom = atom_of_real(lua_tonumber(L, -1));
  } else if (!ask_read_atom(L, &atom)) {
    luaL_error(L, "the `%s` of a question must hold words and whole numbers, not %s", field,
               sandbox_tostring(L, -1, NULL));
  }
  if (!atom.text) lua_pop(L, 1);
  return atom;
}

Atoms ask_read_atoms(lua_State *L, int index, const char *field, size_t group) {
  int type = lua_type(L, index);
  if (type == LUA_TNIL) return (Atoms){0};
  const List *list = type == LUA_TUSERDATA ? list_test(L, index) : NULL;
  if (list) return (Atoms){.list = list, .count = list->count};
  size_t length = type == LUA_TTABLE ? lua_rawlen(L, index) : 1, each = group ? group : 1;
  if (length > LIMIT_LIST_COUNT / each) {
    luaL_error(L, "the `%s` of a question is over the limit of 100,000 values", field);
  }
  size_t count = length * each;
  luaL_checkstack(L, (int)count + LUA_MINSTACK, "a question's values");
  Atom *atoms = lua_newuserdatauv(L, count * sizeof *atoms, 0);
  for (size_t i = 0; i < count; i++) {
    if (type != LUA_TTABLE) {
      lua_pushvalue(L, index);
    } else if (lua_rawgeti(L, index, (lua_Integer)(i / each) + 1) == LUA_TTABLE && group) {
      lua_rawgeti(L, -1, (lua_Integer)(i % each) + 1);
      lua_remove(L, -2);
    }
    atoms[i] = take_atom(L, field);
  }
  return (Atoms){.items = atoms, .count = count};
}

static Atoms atoms_field(lua_State *L, int slot) {
  return ask_read_atoms(L, slot, FIELDS[slot - ID].name, 0);
}

static void read_exact(lua_State *L, Question *question) {
  question->exact = atoms_field(L, EXACT);
  Atom *exact = (Atom *)question->exact.items; // just made, for this question
  if (exact) qsort(exact, question->exact.count, sizeof *exact, atom_compare_any_case);
}

static void read_labels(lua_State *L, Question *question) {
  size_t count = 0;
  for (lua_pushnil(L); lua_next(L, LABELS); lua_pop(L, 1)) count++;
  if (count > LIMIT_LIST_COUNT) luaL_error(L, "a question has over 100,000 `labels`, the limit");
  luaL_checkstack(L, 2 * (int)count + LUA_MINSTACK, "a question's labels");
  Label *labels = lua_newuserdatauv(L, count * sizeof *labels, 0), *label = labels;
  for (lua_pushnil(L); lua_next(L, LABELS); label++) { // each key and label stays on the stack
    label->text = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "";
    lua_pushvalue(L, -2);
    if (!ask_read_atom(L, &label->value) || strchr(" /,", *label->text)) wrong_field(L, LABELS);
  }
  qsort(labels, count, sizeof *labels, atom_compare);
  question->labels = labels;
  question->label_count = count;
}

static void read_range(lua_State *L, Fields given, Question *question) {
  question->has_min = given & FIELD(MIN);
  question->has_max = given & FIELD(MAX);
  if (question->kind != QUESTION_NUMBER) {
    question->min = question->has_min ? integer_field(L, MIN) : INT64_MIN;
    question->max = question->has_max ? integer_field(L, MAX) : INT64_MAX;
    return;
  }
  question->low = luaL_optnumber(L, MIN, -INFINITY);
  question->high = luaL_optnumber(L, MAX, INFINITY);
  question->has_min = isfinite(question->low);
  question->has_max = isfinite(question->high);
  if (!(question->low <= question->high) || question->low == INFINITY ||
      question->high == -INFINITY)
    luaL_error(L, "a question's `min` (%f) is above its `max` (%f)", question->low, question->high);
}

static void check_answerable(lua_State *L, const Question *question) {
  const Atoms *choices = &question->choices;
  for (size_t i = 0; choices->items && i < choices->count; i++) {
    const char *word = choices->items[i].text, *at = word;
    while (at && (unsigned char)*at > ' ' && *at != ',') at++;
    if (word && (*at || at == word || *word == '/')) {
      luaL_error(L, "the choice \"%s\" must be one word with no comma, and not start with /", word);
    }
  }
  bool ranged = question_takes_numbers(question);
  if (question->kind == QUESTION_YESNO || question->kind == QUESTION_TEXT) {
    if (ranged || choices->count || question->count) {
      luaL_error(L, "a question with a `kind` takes no `choices`, `min`, `max` or `count`");
    }
  } else if (question->min > question->max) {
    luaL_error(L, "a question's `min` (%I) is above its `max` (%I)", (lua_Integer)question->min,
               (lua_Integer)question->max);
  } else if (!ranged && choices->count == 0) {
    luaL_error(
        L, "nothing would answer this question: give it `choices`, `min` and `max`, or a `kind`");
  }
}

Fields ask_read_fields(lua_State *L, int slots, Question *question) {
  lua_settop(L, TABLE);
  luaL_checkstack(L, END_OF_FIELDS + LUA_MINSTACK, "a question");
  lua_settop(L, END_OF_FIELDS - 1);
  Fields given = spread_fields(L, slots);
  *question = (Question){
      .id = given & FIELD(ID) ? lua_tostring(L, ID) : "answer",
      .prompt = given & FIELD(PROMPT) ? lua_tostring(L, PROMPT) : "?",
      .help = lua_tostring(L, HELP),
      .language = &vm_of(L)->language,
      .setup = given & FIELD(SETUP) && lua_toboolean(L, SETUP),
      .cosmetic = given & FIELD(COSMETIC) && lua_toboolean(L, COSMETIC),
  };
  if (given & FIELD(COUNT)) {
    int64_t count = integer_field(L, COUNT);
    if (count < 1 || count > LIMIT_ANSWER_VALUES) wrong_field(L, COUNT);
    question->count = (size_t)count;
  }
  if (given & FIELD(KIND)) {
    const char *kind = lua_tostring(L, KIND);
    question->kind = strcmp(kind, "yesno") == 0  ? QUESTION_YESNO
                     : strcmp(kind, "text") == 0 ? QUESTION_TEXT
                                                 : QUESTION_NUMBER;
    if (question->kind == QUESTION_NUMBER && strcmp(kind, "number") != 0) wrong_field(L, KIND);
  }
  read_range(L, given, question);
  if (given & FIELD(LABELS)) read_labels(L, question);
  if (given & FIELD(CHOICES)) question->choices = atoms_field(L, CHOICES);
  if (given & FIELD(EXACT)) read_exact(L, question);
  if (given & FIELD(DEFAULT)) question->fallback = atoms_field(L, DEFAULT);
  if (given & FIELD(AT_LINE_END)) question->at_line_end = atoms_field(L, AT_LINE_END);
  if (question->fallback.list || question->at_line_end.list) wrong_field(L, DEFAULT);
  check_answerable(L, question);
  return given;
}
