#include "game/think/reasons.h"

#include <math.h>

#include "core/memory.h"
#include "core/number.h"

enum { MOST_IN_DATA = 10, FEW_GAMES = 20 };
#define LONG_SHOT 0.03
#define NEARLY_ALL 0.9
#define SLIGHT 0.01 // a share of games, or of a score, that is not worth telling

static void put_answer(Buffer *out, const Question *question, Atoms answer) {
  for (size_t i = 0; i < answer.count; i++) {
    if (i > 0) buffer_char(out, ' ');
    atom_put(out, question, answer.items[i]);
  }
}

static int64_t wins_in(const Candidate *candidate, int of) {
  return (int64_t)floor(candidate->wins / candidate->games * of + 0.5);
}

static double mean_score(const Candidate *candidate) {
  return candidate->ended > 0 ? candidate->score / candidate->ended : 0;
}

// To a tenth while it is small.
static Numeral score_numeral(const Language *language, double score) {
  double tenths = floor(score * 10 + 0.5);
  if (fabs(score) >= 100 || tenths == 10 * floor(tenths / 10))
    return numeral(language, (int64_t)fmax(-9e18, fmin(floor(score + 0.5), 9e18)));
  Numeral small;
  Buffer text = {0};
  number_put_real(&text, tenths / 10);
  memcpy(small.text, text.data, text.length + 1);
  buffer_free(&text);
  return small;
}

// In tenths, unless those would hide the difference, or make a chance look like a certainty.
static void put_averages(Buffer *out, const Candidate *mine, const Candidate *rival,
                         const Question *question) {
  const Language *language = question->language;
  Buffer other = {0};
  put_answer(&other, question, rival->answer);
  int64_t tenths = wins_in(mine, 10);
  int of = tenths % 10 == 0 || tenths == wins_in(rival, 10) ? 100 : 10;
  Numeral score = score_numeral(language, mean_score(mine));
  Numeral others = score_numeral(language, mean_score(rival));
  double lead = mean_score(mine) - mean_score(rival);
  if (wins_in(mine, of) > wins_in(rival, of) &&
      mine->wins / mine->games - rival->wins / rival->games > SLIGHT) {
    PHRASE(out, language, "think_wins", "wins", numeral(language, wins_in(mine, of)).text, "of",
           numeral(language, of).text, "other", other.data, "others",
           numeral(language, wins_in(rival, of)).text);
  } else if (lead > SLIGHT * fabs(mean_score(mine)) && strcmp(score.text, others.text) != 0) {
    PHRASE(out, language, "think_scores", "score", score.text, "other", other.data, "others",
           others.text);
  } else if (mine->wins / mine->games < LONG_SHOT) {
    PHRASE(out, language, "think_long_shot");
  } else {
    PHRASE(out, language, "think_level", "wins", numeral(language, wins_in(mine, 100)).text,
           "other", other.data);
  }
  buffer_free(&other);
}

// As retiring does: it takes a win that would keep, with no try for a higher score.
static bool stops_short(const Candidate *mine, const Candidate *rival) {
  return mine->questions == mine->wins && rival->questions > rival->games &&
         rival->wins > NEARLY_ALL * rival->games;
}

static const char *phrase_of_best_game(const Candidate *mine) {
  if (mine->best_outcome == 1) return mine->best_score == 0 ? "think_sure" : "think_way";
  return mine->best_outcome > 0 ? "think_draw" : "think_no_way";
}

static void add_remark(Buffer *out, const Language *language, const char *name) {
  buffer_char(out, ' ');
  PHRASE(out, language, name);
}

static void put_grounds(Buffer *out, const Findings *findings, const Question *question) {
  const Language *language = question->language;
  const Candidates *tried = findings->candidates;
  const Candidate *mine = &tried->items[findings->chosen], *rival = mine + 1;
  Grounds grounds = findings->grounds;
  if (findings->chosen == tried->count) {
    PHRASE(out, language, "think_none");
  } else if (findings->chosen + 1 == tried->count) {
    PHRASE(out, language, "think_only");
  } else if (grounds == BY_NOTHING) {
    PHRASE(out, language, "think_endless");
  } else if (grounds == BY_BEST_GAME && mine->ended > 0) {
    PHRASE(out, language, phrase_of_best_game(mine), "score",
           score_numeral(language, mine->best_score).text);
  } else if (grounds == BY_TELLING || grounds == BY_RARITY) {
    PHRASE(out, language, grounds == BY_TELLING ? "think_telling" : "think_rare");
  } else if (mine->games < FEW_GAMES || rival->games == 0) {
    PHRASE(out, language, "think_few");
  } else {
    put_averages(out, mine, rival, question);
    if (stops_short(mine, rival)) add_remark(out, language, "think_final");
  }
}

void reasons_put(Buffer *out, const Findings *findings, const Question *question) {
  put_grounds(out, findings, question);
  if (!findings->fits) add_remark(out, question->language, "think_misfit");
  if (findings->guessed) add_remark(out, question->language, "think_guessed");
  if (findings->failure->length > 0) {
    buffer_char(out, ' ');
    size_t first_line = strcspn(findings->failure->data, "\n");
    Buffer message = {0};
    buffer_add(&message, findings->failure->data, first_line);
    PHRASE(out, question->language, "think_failed", "message", message.data);
    buffer_free(&message);
  }
}

static Value map_of(Pool *pool, const Value *pairs, size_t count) {
  Value *items = memcpy(pool_take(pool, count * sizeof *pairs), pairs, count * sizeof *pairs);
  return (Value){VALUE_MAP, (uint32_t)count / 2, .items = items};
}

Value reasons_data(const Findings *findings, Pool *pool) {
  const Candidates *tried = findings->candidates;
  Value rows = {VALUE_ARRAY, .items = pool_take(pool, MOST_IN_DATA * sizeof(Value))};
  Buffer text = {0};
  for (size_t i = findings->chosen; i < tried->count && rows.count < MOST_IN_DATA; i++) {
    const Candidate *candidate = &tried->items[i];
    buffer_set(&text, "");
    put_answer(&text, NULL, candidate->answer);
    const char *answer = memcpy(pool_take(pool, text.length + 1), text.data, text.length + 1);
    const Value row[] = {
        TEXT_VALUE("answer"), TEXT_VALUE(answer),
        TEXT_VALUE("games"),  INTEGER_VALUE(candidate->games),
        TEXT_VALUE("score"),  {VALUE_REAL, .real = floor(mean_score(candidate) * 100 + 0.5) / 100},
        TEXT_VALUE("wins"),   INTEGER_VALUE(candidate->wins),
    };
    rows.items[rows.count++] = map_of(pool, row, COUNT_OF(row));
  }
  buffer_free(&text);
  return map_of(pool, (Value[]){TEXT_VALUE("imagined"), rows}, 2);
}
