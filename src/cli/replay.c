// typein replay: shows a recorded game, which the viewer may take over.
#include "cli/open_save.h"
#include "cli/play.h"
#include "cli/subcommands.h"
#include "core/memory.h"
#include "front/dialog.h"

static void take_over(Session *session) {
  Journal *journal = game_journal(session->playing.game);
  journal_cut(journal, game_answered(session->playing.game));
  journal->marks = (journal->marks | MARK_UNDO) & ~(unsigned)MARK_BOT;
  session->watching = false;
  session->playing.counts = session->cli->console.interactive;
  session_note(session, "over_to_you");
  if (session->playing.counts && !session->playing.own) session_note(session, "not_yours");
  session_save(session);
}

// Waits for the viewer. False if they leave or take over.
static bool step(Session *session) {
  static const Atom CHOICES[] = {{.text = "next"}, {.text = "play"}, {.text = "quit"}};
  size_t turns =
      journal_turns(game_journal(session->playing.game), game_answered(session->playing.game));
  const Language *language = game_language(session->playing.game);
  Buffer prompt = {0}, help = {0};
  PHRASE(&prompt, language, "ask_step", "turn", numeral(language, (int64_t)turns + 1).text);
  PHRASE(&help, language, "help_step");
  Question question = {.id = "step",
                       .prompt = prompt.data,
                       .help = help.data,
                       .language = language,
                       .choices = {.items = CHOICES, .count = COUNT_OF(CHOICES)},
                       .fallback = {.items = CHOICES, .count = 1}};
  Line line = {0};
  Answer answer;
  Reading reading = dialog_ask(&session->cli->console, NULL, &question, &line, &answer);
  const char *choice = reading == LINE_ANSWER ? answer.items[0].text : CHOICES[2].text;
  line_free(&line);
  buffer_free(&prompt);
  buffer_free(&help);
  if (choice == CHOICES[1].text) take_over(session);
  if (choice == CHOICES[2].text) session_quit(session);
  return choice == CHOICES[0].text;
}

static void ask_record(Session *session) {
  const Options *options = &session->cli->options;
  const Journal *journal = game_journal(session->playing.game);
  size_t next = game_answered(session->playing.game);
  if (next == journal->count) {
    (options->take_over > 0 ? take_over : session_quit)(session);
    return;
  }
  bool starts_line = journal->entries[next].starts_line;
  if (starts_line && options->given[FLAG_STEP] && !step(session)) return;
  // As in the game itself, a program is not asked what the rest of a line has answered.
  if (starts_line || !session->cli->console.json) session_announce(session);
  game_advance(session->playing.game);
}

static int prepare(Session *session, const char *path) {
  Cli *cli = session->cli;
  if (open_save(session, "replay", path) == SAVE_UNREADABLE) return EXIT_TROUBLE;
  Journal *journal = game_journal(session->playing.game);
  playing_note(&session->playing);
  session->playing.counts = false;
  size_t turn = cli->options.take_over,
         last = journal_turns(journal, journal->count) + !journal->finished;
  if (turn > last)
    return cli_fail(cli, EXIT_USAGE, "there is no turn %zu to take over: the last is %zu.", turn,
                    last);
  if (turn > 0) journal_cut(journal, journal_answers(journal, turn - 1));
  playing_branch(&session->playing); // the recorded game stays as it is
  const char *save = cli->options.given[FLAG_SAVE];
  return !save || saver_name(&session->saver, journal, save, &session->remark) ? 0 : EXIT_TROUBLE;
}

int cli_replay(Cli *cli) {
  if (cli->options.given[FLAG_STEP] && cli->options.given[FLAG_JSON]) {
    return cli_fail(cli, EXIT_USAGE, "--step is for people and --json for programs: choose one.");
  }
  Session session = session_new(cli);
  session.status = prepare(&session, cli->arguments[0]);
  if (session.status) return session_free(&session);
  session.watching = true;
  game_start(session.playing.game, 0);
  while (session.watching && session_run(&session) && game_question(session.playing.game))
    ask_record(&session);
  return session.watching ? session_free(&session) : play_session(&session);
}
