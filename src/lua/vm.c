#include <stdlib.h>

#include "core/memory.h"
#include "lua/bindings.h"
#include "lua/blame.h"

static const char ENTRIES_KEY; // its address is the registry's key for the library's entries

// The collector's settings.
enum { USUAL_PAUSE = 200, USUAL_STEP = 100, EAGER_PAUSE = 105, EAGER_STEP = 400 };

enum { STACK_SLOTS = 200 }; // so that a coroutine need not grow its stack anew in every game

typedef struct {
  const char *entry;
  Value argument;
} Call;

static int on_panic(lua_State *L) {
  (void)L;
  memory_fail(); // nothing else can go wrong outside a coroutine
}

static lua_State *new_thread(lua_State *L) {
  lua_State *thread = lua_newthread(L);
  luaL_ref(L, LUA_REGISTRYINDEX);
  return thread;
}

static int load(lua_State *L) {
  Vm *vm = vm_of(L);
  // A simulation copies the heap for each game, so it is worth keeping small.
  if (vm->options.unheard || vm->options.twin) lua_gc(L, LUA_GCINC, EAGER_PAUSE, EAGER_STEP, 0);
  sandbox_open(L);
  lua_pushcfunction(L, loader_library);
  lua_pushliteral(L, HOST_MAIN);
  lua_call(L, 1, 1);
  host_open(L);
  lua_call(L, 1, 2);
  convert_value(L, -1, &vm->about);
  lua_pop(L, 1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &ENTRIES_KEY);
  lua_gc(L, LUA_GCINC, USUAL_PAUSE, USUAL_STEP, 0);
  lua_gc(L, LUA_GCCOLLECT); // so that a short game needs no collection at all
  lua_checkstack(vm->play, STACK_SLOTS);
  lua_checkstack(vm->main, STACK_SLOTS);
  return 0;
}

// Runs `body` aside, just after a mark. If it fails at an uncertain line, it runs again, traced.
static VmStatus run_marked(Vm *vm, lua_CFunction body, void *context, const char *barred) {
  Rng bot_rng = vm->bot_rng;
  VmStatus status = guard_run(vm, vm->aside, body, context, barred);
  if (status != VM_ERROR || !vm->vague || vm->trace.on) return status;
  arena_restore(vm->arena);
  vm->failure = VM_OK;
  vm->bot_rng = bot_rng;
  vm->trace.on = true;
  status = guard_run(vm, vm->aside, body, context, barred);
  vm->trace = (Trace){0};
  return status;
}

static Vm *new_vm(const Setup *setup, Host *host, VmOptions options, Listener listener,
                  size_t memory) {
  Vm *vm = memory_zeroed(1, sizeof *vm);
  *vm = (Vm){setup, host, options, listener, .arena = arena_new(memory), .memory = memory};
  vm->language = (Language){&vm->about.value, &vm->about.value, host->fold}; // empty, as yet
  vm->main = lua_newstate(arena_resize, vm->arena);
  if (!vm->main) memory_fail();
  lua_atpanic(vm->main, on_panic);
  *(Vm **)lua_getextraspace(vm->main) = vm; // each new thread gets a copy
  vm->play = new_thread(vm->main);
  vm->aside = new_thread(vm->main);
  vm->adviser = new_thread(vm->main);
  loader_list_files(vm);
  vm_mark(vm);
  if (run_marked(vm, load, NULL, "a script that is still loading") != VM_OK) {
    vm->about.value = NO_VALUE;
    return vm;
  }
  vm->language.phrases = value_get(&vm->about.value, "phrases");
  vm->language.words = value_get(&vm->about.value, "words");
  arena_abandon_holes(vm->arena);
  arena_mark(vm->arena); // where each vm_play starts
  return vm;
}

Vm *vm_new(const Setup *setup, Host *host, VmOptions options, Listener listener) {
  return new_vm(setup, host, options, listener, LIMIT_MEMORY);
}

// With the copies that its marks hold, a twin stays within the limit of one script.
Vm *vm_new_twin(const Vm *vm, Listener listener) {
  VmOptions options = {.daily = vm->options.daily, .test = vm->options.test, .twin = true};
  return new_vm(vm->setup, vm->host, options, listener, LIMIT_MEMORY / 4);
}

void vm_free(Vm *vm) {
  arena_free(vm->arena);
  for (size_t i = 0; i < vm->file_count; i++) free(vm->files[i].chunk_name);
  free(vm->files);
  pool_free(&vm->about.pool);
  pool_free(&vm->result.pool);
  pool_free(&vm->returned.pool);
  buffer_free(&vm->scratch);
  buffer_free(&vm->message);
  free(vm);
}

static void push_entry(lua_State *L, const char *name) {
  lua_rawgetp(L, LUA_REGISTRYINDEX, &ENTRIES_KEY);
  lua_getfield(L, -1, name);
}

static int finish_play(lua_State *L, int status, lua_KContext unused) {
  (void)status, (void)unused;
  convert_value(L, -1, &vm_of(L)->result);
  return 0;
}

// A yield drops this C frame, so what follows the call is a continuation.
static int play(lua_State *L) {
  push_entry(L, "play");
  lua_callk(L, 0, 1, 0, finish_play);
  return finish_play(L, LUA_OK, 0);
}

static VmStatus take_turn(Vm *vm, lua_CFunction body) {
  vm_start_clock(vm);
  vm->in_turn = true;
  VmStatus status = guard_run(vm, vm->play, body, NULL, NULL);
  vm->in_turn = false;
  return status;
}

static VmStatus start(Vm *vm, uint64_t seed, RngSource *source, bool traced) {
  if (vm->about.value.type == VALUE_NIL) return vm->failure;
  arena_restore(vm->arena);
  vm->failure = VM_OK;
  vm->trace = (Trace){.on = traced};
  rng_seed(&vm->rng, seed);
  rng_seed_bot(&vm->bot_rng, seed);
  vm->rng.source = source;
  return take_turn(vm, play);
}

VmStatus vm_play(Vm *vm, uint64_t seed, bool traced) {
  return start(vm, seed, NULL, traced);
}

VmStatus vm_imagine(Vm *vm, RngSource *source) {
  return start(vm, 0, source, false);
}

bool vm_can_resume(const Vm *vm) {
  return lua_status(vm->play) == LUA_YIELD;
}

VmStatus vm_resume(Vm *vm, const Answer *answer) {
  vm->answer = *answer;
  return take_turn(vm, NULL);
}

static int call_entry(lua_State *L) {
  Vm *vm = vm_of(L);
  const Call *call = lua_touserdata(L, 1);
  push_entry(L, call->entry);
  if (call->argument.type == VALUE_INTEGER) {
    lua_pushinteger(L, call->argument.integer);
  } else {
    lua_pushstring(L, value_text(&call->argument));
  }
  ask_push_question(L);
  vm->thinking_credit = 0;
  lua_call(L, 2, 1);
  vm->thinking_credit = 0;
  if (lua_type(L, -1) == LUA_TSTRING) guard_count_output(vm, lua_rawlen(L, -1));
  convert_value(L, -1, &vm->returned);
  return 0;
}

#define CALLED "text for the player"

const Value *vm_call(Vm *vm, const char *entry, Value argument) {
  VmStatus status = guard_run(vm, vm->aside, call_entry, &(Call){entry, argument}, CALLED);
  return status == VM_OK ? &vm->returned.value : NULL;
}

VmStatus vm_look(Vm *vm, const char *entry, Value argument, const Value **result) {
  *result = NULL;
  if (vm->failure) return vm->failure;
  vm_mark(vm);
  if (run_marked(vm, call_entry, &(Call){entry, argument}, CALLED) == VM_OK)
    *result = &vm->returned.value;
  return vm_restore(vm);
}

bool vm_fail(Vm *vm, VmStatus status, const char *message) {
  blame(vm, vm->play, message, (Place){0});
  vm->failure = status;
  return vm->vague = false;
}

const Value *vm_about(const Vm *vm) {
  return &vm->about.value;
}

const Language *vm_language(const Vm *vm) {
  return &vm->language;
}

bool vm_has(const Vm *vm, const char *name) {
  return value_true(value_get(&vm->about.value, name));
}

const Value *vm_result(const Vm *vm) {
  return &vm->result.value;
}

VmStatus vm_failure(const Vm *vm) {
  return vm->failure;
}

const char *vm_message(const Vm *vm) {
  return buffer_text(&vm->message);
}

bool vm_message_is_vague(const Vm *vm) {
  return vm->vague;
}

size_t vm_heap_bytes(const Vm *vm) {
  return arena_bytes(vm->arena);
}

Host *vm_host(const Vm *vm) {
  return vm->host;
}

int vm_effort(const Vm *vm) {
  return vm->options.effort ? vm->options.effort : 100;
}

const Rng *vm_rng(const Vm *vm) {
  return &vm->rng;
}

Rng *vm_bot_rng(Vm *vm) {
  return &vm->bot_rng;
}
