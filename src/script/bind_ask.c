// game:ask, a plain blocking call into the host: a yield would be slower, and would fail inside a
// `sort` or `gsub` callback. Every field of the question is moved to a stack slot of its own, and
// every word stays on the stack, so nothing that C points to can be collected meanwhile.
#include <string.h>

#include "core/number.h"
#include "core/text.h"
#include "script/bindings.h"

#define FIELDS_KEY "typein.ask_fields"

// Stack slots, in the order of FIELDS.
enum {
  TABLE = 2,
  ID,
  PROMPT,
  CHOICES,
  ALIASES,
  LEGAL,
  CHECK,
  REFUSAL,
  AT_LINE_END,
  AFTER,
  HELP,
  MIN,
  MAX,
  COUNT,
  KIND,
  DEFAULT,
  SETUP,
  COSMETIC,
  EXACT,
  DATA,
  END_OF_FIELDS,
};

#define TYPE(name) (1U << LUA_T##name)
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
    {"min", TYPE(NUMBER), "a whole number"},
    {"max", TYPE(NUMBER), "a whole number"},
    {"count", TYPE(NUMBER), "a whole number from 1 to 100"},
    {"kind", TYPE(STRING), "\"yesno\" or \"text\""},
    {"default", VALUE_TYPES, "an answer"},
    {"setup", TYPE(BOOLEAN), "true or false"},
    {"cosmetic", TYPE(BOOLEAN), "true or false"},
    {"exact", TYPE(TABLE), "an array of choices"},
    {"data", VALUE_TYPES | TYPE(USERDATA), "plain data"},
};
_Static_assert(sizeof FIELDS / sizeof FIELDS[0] == VM_ASK_FIELDS, "one pointer for each field");
_Static_assert(END_OF_FIELDS - ID == VM_ASK_FIELDS, "one slot for each field");

enum { SMALL = 8 };

typedef struct {
  Question question;
  Vm *vm;
  unsigned given; // a bit for each slot
  bool has_legal;
  Atoms legal;
  Atom room[5][SMALL]; // for short arrays, to spare an allocation
} Asking;

static bool has(const Asking *asking, int slot) {
  return asking->given >> slot & 1U;
}

static int wrong_field(lua_State *L, int slot) {
  return luaL_error(L, "the `%s` of a question must be %s", FIELDS[slot - ID].name,
                    FIELDS[slot - ID].expected);
}

// Short strings are interned, so a field's name is known by its address.
static void take_fields(lua_State *L, Asking *asking) {
  for (lua_pushnil(L); lua_next(L, TABLE);) {
    const void *key = lua_topointer(L, -2);
    int slot = ID;
    while (slot < END_OF_FIELDS && asking->vm->ask_fields[slot - ID] != key) slot++;
    if (slot == END_OF_FIELDS) {
      const char *name = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "(no name)";
      lua_getfield(L, LUA_REGISTRYINDEX, FIELDS_KEY);
      raise_unknown(L, "a question has no field", name, -1);
      return;
    }
    if (!(FIELDS[slot - ID].types >> lua_type(L, -1) & 1U)) wrong_field(L, slot);
    asking->given |= 1U << slot;
    lua_replace(L, slot);
  }
}

static int64_t integer_field(lua_State *L, int slot) {
  int whole;
  lua_Integer number = lua_tointegerx(L, slot, &whole);
  if (!whole) wrong_field(L, slot);
  return number;
}

// Reads the value on top of the stack, and raises no error.
static bool read_atom(lua_State *L, Atom *atom) {
  int type = lua_type(L, -1), whole = 0;
  *atom = (Atom){.number = type == LUA_TNUMBER ? lua_tointegerx(L, -1, &whole) : 0};
  if (type == LUA_TSTRING) atom->text = lua_tostring(L, -1);
  if (type == LUA_TBOOLEAN) atom->text = lua_toboolean(L, -1) ? "yes" : "no";
  return whole || atom->text;
}

// Reads the value on top of the stack, and pops it unless it is a word.
static Atom take_atom(lua_State *L, const char *field) {
  Atom atom;
  if (!read_atom(L, &atom)) {
    luaL_error(L, "the `%s` of a question must hold words and whole numbers, not %s", field,
               sandbox_tostring(L, -1, NULL));
  }
  if (!atom.text) lua_pop(L, 1);
  return atom;
}

// Reads a value, a typein.list, or an array whose items are values or arrays of `group` values.
static Atoms read_atoms(lua_State *L, int index, const char *field, size_t group, Atom *room) {
  if (!lua_istable(L, index)) {
    const List *list = list_test(L, index);
    if (list) return (Atoms){.list = list, .count = list->count};
    lua_pushvalue(L, index);
    room[0] = take_atom(L, field);
    return (Atoms){.items = room, .count = 1};
  }
  size_t length = lua_rawlen(L, index), each = group ? group : 1;
  if (length > LIMIT_LIST_COUNT / each) {
    luaL_error(L, "the `%s` of a question is over the limit of 100,000 values", field);
  }
  size_t count = length * each;
  luaL_checkstack(L, (int)count + LUA_MINSTACK, "a question's values");
  if (count > SMALL) room = lua_newuserdatauv(L, count * sizeof *room, 0);
  for (size_t i = 0; i < count; i++) {
    int type = lua_rawgeti(L, index, (lua_Integer)(group ? i / group : i) + 1);
    if (group && type == LUA_TTABLE) {
      lua_rawgeti(L, -1, (lua_Integer)(i % each) + 1);
      lua_remove(L, -2);
    }
    room[i] = take_atom(L, field);
  }
  return (Atoms){.items = room, .count = count};
}

static void push_atom(lua_State *L, Atom atom) {
  if (atom.text) {
    lua_pushstring(L, atom.text);
  } else {
    lua_pushinteger(L, atom.number);
  }
}

static void push_answer(lua_State *L, const Question *question, const Answer *answer) {
  if (question->kind == QUESTION_YESNO) {
    lua_pushboolean(L, answer->items[0].text[0] == 'y');
  } else if (question->count == 0) {
    push_atom(L, answer->items[0]);
  } else {
    lua_createtable(L, (int)answer->count, 0);
    for (size_t i = 0; i < answer->count; i++) {
      push_atom(L, answer->items[i]);
      lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
  }
}

// The host calls find_alias and the run_ functions from its own frames, where no alarm rings. So
// whatever may raise an error or run a script's code, were it only an allocation, goes through
// vm_call.

static bool find_alias(const Question *question, const char *word, Atom *meaning) {
  Vm *vm = ((Asking *)question->owner)->vm;
  lua_State *L = vm->L;
  int64_t number;
  bool numeric = number_parse(word, &number) == NUMBER_OK;
  const char *least = NULL; // of the names that match, so that table order can't matter
  for (lua_pushnil(L); lua_next(L, ALIASES); lua_pop(L, 1)) {
    const char *alias = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "";
    bool matches = *alias ? text_same(alias, word)
                          : numeric && lua_isinteger(L, -2) && lua_tointeger(L, -2) == number;
    if (!matches || (least && strcmp(alias, least) > 0)) continue;
    least = alias;
    if (!read_atom(L, meaning)) {
      vm_fail(vm, SCRIPT_ERROR, "the alias \"%s\" must stand for a word or a whole number", word);
    }
  }
  return least; // no script runs before the meaning is matched with a choice
}

// Calls `body` with the function in `slot`, the Asking and `detail`.
static void call_field(Asking *asking, int slot, const char *what, lua_CFunction body,
                       const void *detail, int results) {
  lua_State *L = asking->vm->L;
  lua_pushcfunction(L, body);
  lua_pushvalue(L, slot);
  lua_pushlightuserdata(L, asking);
  lua_pushlightuserdata(L, (void *)detail);
  vm_call(asking->vm, what, 3, results);
}

static bool take_reason(lua_State *L, Buffer *reason) {
  if (lua_type(L, -1) == LUA_TSTRING) buffer_set(reason, lua_tostring(L, -1));
  return lua_type(L, -1) == LUA_TSTRING;
}

static int call_check(lua_State *L) {
  lua_pushvalue(L, 1);
  push_answer(L, &((Asking *)lua_touserdata(L, 2))->question, lua_touserdata(L, 3));
  lua_call(L, 1, 2);
  return 2;
}

static bool run_check(const Question *question, const Answer *answer, Buffer *reason) {
  lua_State *L = ((Asking *)question->owner)->vm->L;
  call_field(question->owner, CHECK, "a check", call_check, answer, 2);
  bool passed = lua_toboolean(L, -2);
  if (!passed) take_reason(L, reason);
  lua_pop(L, 2);
  return passed;
}

static int call_refusal(lua_State *L) {
  lua_pushvalue(L, 1);
  push_atom(L, *(const Atom *)lua_touserdata(L, 3));
  lua_call(L, 1, 1);
  return 1;
}

static bool run_refusal(const Question *question, Atom given, Buffer *reason) {
  lua_State *L = ((Asking *)question->owner)->vm->L;
  call_field(question->owner, REFUSAL, "a refusal", call_refusal, &given, 1);
  bool explained = take_reason(L, reason);
  lua_pop(L, 1);
  return explained;
}

// Returns its whole stack, which holds all that the atoms point to.
static int call_legal(lua_State *L) {
  Asking *asking = lua_touserdata(L, 2);
  lua_settop(L, 1);
  lua_call(L, 0, 1);
  if (!lua_istable(L, 1) && !list_test(L, 1)) {
    luaL_error(L, "`legal` must return an array or a typein.list. Did you forget `return`?");
  }
  asking->legal = read_atoms(L, 1, "legal", asking->question.count, asking->room[4]);
  return lua_gettop(L);
}

static Atoms run_legal(const Question *question) {
  Asking *asking = question->owner;
  if (!asking->has_legal) call_field(asking, LEGAL, "legal()", call_legal, NULL, LUA_MULTRET);
  asking->has_legal = true;
  return asking->legal;
}

static Atoms atoms_field(lua_State *L, Asking *asking, int slot, int room) {
  if (!has(asking, slot)) return (Atoms){0};
  return read_atoms(L, slot, FIELDS[slot - ID].name, 0, asking->room[room]);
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
  bool ranged = question->has_min || question->has_max;
  if (question->kind != QUESTION_VALUE) {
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

static void read_question(lua_State *L, Asking *asking) {
  take_fields(L, asking);
  Question *question = &asking->question;
  *question = (Question){
      .id = has(asking, ID) ? lua_tostring(L, ID) : "answer",
      .prompt = has(asking, PROMPT) ? lua_tostring(L, PROMPT) : "?",
      .help = has(asking, HELP) ? lua_tostring(L, HELP) : NULL,
      .has_min = has(asking, MIN),
      .has_max = has(asking, MAX),
      .min = has(asking, MIN) ? integer_field(L, MIN) : INT64_MIN,
      .max = has(asking, MAX) ? integer_field(L, MAX) : INT64_MAX,
      .setup = has(asking, SETUP) && lua_toboolean(L, SETUP),
      .cosmetic = has(asking, COSMETIC) && lua_toboolean(L, COSMETIC),
      .owner = asking,
      .alias = has(asking, ALIASES) ? find_alias : NULL,
      .check = has(asking, CHECK) ? run_check : NULL,
      .refusal = has(asking, REFUSAL) ? run_refusal : NULL,
      .legal = has(asking, LEGAL) ? run_legal : NULL,
  };
  if (has(asking, COUNT)) {
    int64_t count = integer_field(L, COUNT);
    if (count < 1 || count > LIMIT_ANSWER_VALUES) wrong_field(L, COUNT);
    question->count = (size_t)count;
  }
  if (has(asking, KIND)) {
    const char *kind = lua_tostring(L, KIND);
    if (strcmp(kind, "yesno") != 0 && strcmp(kind, "text") != 0) wrong_field(L, KIND);
    question->kind = kind[0] == 'y' ? QUESTION_YESNO : QUESTION_TEXT;
  }
  question->choices = atoms_field(L, asking, CHOICES, 0);
  question->exact = atoms_field(L, asking, EXACT, 1);
  question->fallback = atoms_field(L, asking, DEFAULT, 2);
  question->at_line_end = atoms_field(L, asking, AT_LINE_END, 3);
  if (question->fallback.list || question->at_line_end.list) wrong_field(L, DEFAULT);
  check_answerable(L, question);
}

static int ask(lua_State *L) {
  if (!lua_istable(L, 1) || !lua_istable(L, TABLE)) {
    return luaL_error(L, "ask with a colon and a table, as in game:ask { prompt = \"Which?\", "
                         "min = 1, max = 9 }");
  }
  vm_check_allowed(L, "ask a question");
  lua_settop(L, TABLE);
  luaL_checkstack(L, END_OF_FIELDS + 2 * LUA_MINSTACK, "a question");
  lua_settop(L, END_OF_FIELDS - 1);
  Vm *vm = vm_of(L);
  Asking asking; // not zeroed whole, since this is the hottest path of a simulation
  asking.vm = vm;
  asking.given = 0;
  asking.has_legal = false;
  read_question(L, &asking);

  Answer answer;
  watchdog_watch(&WATCH_CLOCK_ONLY); // waiting takes no CPU time, but a bot's guessing does
  watchdog_reset();
  vm->asking = true;
  if (!vm->host.ask(vm->host.self, &asking.question, &answer)) vm_leave(vm, SCRIPT_LEFT);
  vm->asking = false;
  vm->output = 0;
  watchdog_reset();
  watchdog_watch(vm->watch);
  push_answer(L, &asking.question, &answer);
  return 1;
}

void ask_open(lua_State *L) {
  lua_createtable(L, 0, VM_ASK_FIELDS);
  for (int i = 0; i < VM_ASK_FIELDS; i++) {
    lua_pushstring(L, FIELDS[i].name);
    vm_of(L)->ask_fields[i] = lua_topointer(L, -1);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
  }
  lua_setfield(L, LUA_REGISTRYINDEX, FIELDS_KEY);
  lua_pushcfunction(L, ask);
}
