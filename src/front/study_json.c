#include "front/study_json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/quote.h"
#include "front/json.h"
#include "player/sim/ranking.h"

static void put_real(Buffer *out, const char *key, double number) {
  bool whole = number > -9e15 && number < 9e15 && number == (double)(int64_t)number;
  json_value(out, key, whole ? &INTEGER_VALUE(number) : &(Value){VALUE_REAL, .real = number});
}

static void put_count(Buffer *out, const char *key, uint64_t count) {
  json_value(out, key, &INTEGER_VALUE(count));
}

static void open_object(Buffer *out, const char *key) {
  json_key(out, key);
  buffer_char(out, '{');
}

static void put_estimate(Buffer *out, const char *key, double mean, Interval interval) {
  open_object(out, key);
  put_real(out, "mean", mean);
  put_real(out, "low", interval.low);
  put_real(out, "high", interval.high);
  buffer_char(out, '}');
}

static void put_scores(Buffer *out, const Tally *tally) {
  static const struct {
    const char *key;
    double share;
  } QUANTILES[] = {{"median", 0.5}, {"p5", 0.05}, {"p25", 0.25}, {"p75", 0.75}, {"p95", 0.95}};
  open_object(out, "score");
  put_real(out, "mean", mean_value(&tally->score));
  put_real(out, "min", tally->worst);
  put_real(out, "max", tally->best);
  for (size_t i = 0; i < sizeof QUANTILES / sizeof QUANTILES[0]; i++) {
    put_real(out, QUANTILES[i].key, tally_quantile(tally, QUANTILES[i].share));
  }
  put_real(out, "mean_log10", mean_value(&tally->log_score));
  buffer_printf(out, ",\"approximate\":%s}",
                tally->sampled < tally->score.count ? "true" : "false");
}

static void put_seeds(Buffer *out, const Tally *tally) {
  open_object(out, "seeds");
  if (tally->score.count > 0) {
    buffer_printf(out, "\"best\":\"%" PRIu64 "\",\"worst\":\"%" PRIu64 "\",", tally->best_seed,
                  tally->worst_seed);
  }
  buffer_put(out, "\"failed\":[");
  for (size_t i = 0; i < tally->outcomes[OUTCOME_ERROR] && i < TALLY_FAILED_SEEDS; i++) {
    buffer_printf(out, "%s\"%" PRIu64 "\"", i ? "," : "", tally->failed_seeds[i]);
  }
  buffer_put(out, "]}");
}

static void put_trial(Buffer *out, const Trial *trial) {
  static const char *const KEYS[OUTCOME_COUNT] = {"wins", "draws", "losses", "errors"};
  const Tally *tally = &trial->tally;
  json_text(out, "setup", trial->label && *trial->label ? trial->label : NULL);
  json_text(out, "bot", trial->bot);
  put_count(out, "games", tally->games);
  for (int i = 0; i < OUTCOME_COUNT; i++) put_count(out, KEYS[i], tally->outcomes[i]);
  put_count(out, "questions", tally->questions);
  put_estimate(out, "win_rate", tally_win_rate(tally), tally_win_interval(tally));
  open_object(out, "reasons");
  for (size_t i = 0; i < tally->reason_count; i++)
    put_count(out, tally->reasons[i].name, tally->reasons[i].count);
  buffer_char(out, '}');
  put_scores(out, tally);
  put_seeds(out, tally);
  json_text(out, "error", trial_error(trial));
  if (trial->guesses) buffer_put(out, ",\"guessed\":true");
}

static void put_difference(Buffer *out, const Difference *difference) {
  open_object(out, "difference");
  put_estimate(out, "win_rate", mean_value(&difference->wins), mean_interval(&difference->wins));
  put_estimate(out, "score", mean_value(&difference->score), mean_interval(&difference->score));
  put_estimate(out, "log10_score", mean_value(&difference->log_score),
               mean_interval(&difference->log_score));
  buffer_char(out, '}');
}

// Starts an array's next object.
static void open_item(Buffer *out) {
  buffer_put(out, out->data[out->length - 1] == '[' ? "{" : ",{");
}

static void put_ranking(Buffer *out, const Study *study, const Trial *heat) {
  Ranking ranking = ranking_of(study, heat);
  json_key(out, "ranking");
  buffer_char(out, '[');
  for (const Standing *at = ranking.items; at < ranking.items + ranking.count; at++) {
    open_item(out);
    if (at->place) put_count(out, "place", at->place);
    put_trial(out, at->trial);
    buffer_printf(out, ",\"solver\":%s,\"beats\":[", at->trial->solves ? "true" : "false");
    for (const Standing *other = at; other < ranking.items + ranking.placed; other++) {
      if (!ranking_beats(&ranking, at, other)) continue;
      if (out->data[out->length - 1] != '[') buffer_char(out, ',');
      quote_json(out, other->trial->bot, strlen(other->trial->bot));
    }
    buffer_put(out, "]}");
  }
  buffer_char(out, ']');
  free(ranking.items);
}

static void put_heat(Buffer *out, const Study *study, const Trial *heat) {
  if (study->contest) {
    json_text(out, "setup", study_swept(study, heat, 0));
    put_ranking(out, study, heat);
    return;
  }
  put_trial(out, heat);
  if (study->sweeps[1].count > 0) {
    json_text(out, "row", study_swept(study, heat, 0));
    json_text(out, "column", study_swept(study, heat, 1));
  }
  if (study->comparing) {
    open_object(out, "vs");
    put_trial(out, &heat[1]);
    buffer_char(out, '}');
    put_difference(out, heat[1].against ? heat[1].against : &(Difference){0});
  }
}

void study_json(Buffer *out, const Study *study) {
  buffer_char(out, '{');
  if (study->sweeps[0].count > 0) {
    buffer_put(out, "\"sweep\":[");
    for (size_t i = 0; i < study->count; i += study->heat_size) {
      const Trial *heat = &study->trials[i];
      if (heat->tally.games == 0 && !heat->trouble) continue; // it was stopped before these
      open_item(out);
      put_heat(out, study, heat);
      buffer_char(out, '}');
    }
    buffer_char(out, ']');
  } else {
    put_heat(out, study, study->trials);
  }
  json_text(out, "stopped", study->cut_short);
}
