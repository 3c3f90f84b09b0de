#include "player/sim/study.h"

#include <stdlib.h>

#include "core/memory.h"

void study_add(Study *study, Trial *heat, const Result *results) {
  for (size_t i = 0; i < study->heat_size; i++) {
    Trial *trial = &heat[i];
    if (trial->out) continue;
    tally_add(&trial->tally, &results[i]);
    trial->solves |= results[i].solved;
    trial->guesses |= results[i].guessed;
    if (i > 0 && !trial->against) trial->against = memory_zeroed(i, sizeof(Difference));
    for (size_t other = 0; other < i; other++) {
      if (!heat[other].out) difference_add(&trial->against[other], &results[other], &results[i]);
    }
  }
}

void study_finish(Study *study) {
  for (size_t i = 0; i < study->count; i++) tally_finish(&study->trials[i].tally);
}

void study_free(Study *study) {
  for (Trial *trial = study->trials; trial && trial < study->trials + study->count; trial++) {
    tally_free(&trial->tally);
    setup_free(&trial->setup);
    free(trial->label);
    free(trial->bot);
    free(trial->against);
    free(trial->trouble);
  }
  free(study->trials);
  for (int i = 0; i < MOST_SWEEPS; i++) strings_free(&study->sweeps[i]);
}

uint64_t study_games(const Study *study) {
  uint64_t most = 0;
  for (size_t i = 0; i < study->count; i++) {
    if (study->trials[i].tally.games > most) most = study->trials[i].tally.games;
  }
  return most;
}

char *study_swept(const Study *study, const Trial *trial, int sweep) {
  const Strings *values = &study->sweeps[sweep];
  size_t heat = (size_t)(trial - study->trials) / study->heat_size;
  if (sweep == 0 && study->sweeps[1].count > 0) heat /= study->sweeps[1].count;
  return values->count > 0 ? values->items[heat % values->count] : NULL;
}

bool study_is_void(const Study *study, const Trial *heat) {
  for (size_t i = 0; i < study->heat_size; i++) {
    if (!heat[i].trouble || strcmp(heat[i].trouble, heat->trouble) != 0) return false;
  }
  return true;
}

void trial_give_up(Trial *trial, const char *trouble, bool rejected) {
  free(trial->trouble);
  trial->trouble = memory_string(trouble);
  trial->rejected = rejected;
  trial->out = true;
}

const char *trial_error(const Trial *trial) {
  return trial->trouble ? trial->trouble : trial->tally.first_error;
}
