"""A careless line does what was meant, or nothing."""

import random
import re

from harness import Case, of_type, said

LINES = 60  # for each game, language and question
CAVES = "wumpus start=1 wumpus_at=20 pits_at=17,18 bats_at=16,19 --seed=1".split()
POST = "furtrader hunger=40 rest=40 rob_chance=0 bug_chance=0 post_chance=1 --seed=1".split()
AT_POST = ["search", "rates"]
SELLING = [*AT_POST, "deal"]
BUYING = [*SELLING, "0 0 0 0"]
FURS = {"haggis": "haggis", "coyote": "coyote", "ocelot": "ocelot", "rabbit": "lapin"}
NAMED = [
    "wumpus",
    "map={{2,3,4,5,6},{1,3},{1,2},{1},{1},{1,7},{6}}",
    "names=Well,Bat Roost,Fire,No Man's Land,St. Élan,Swamp 2,Arrow Room",
    *"pits=0 bats=0 start=1 wumpus_at=7 --seed=1".split(),
]
SPOILERS = {
    "": "no not don't never cancel but except wait oops few hours maybe or 2.5 ? xyzzy".split(),
    "fr": "non pas ne jamais sauf sans annule oups peu heures ou peut-être 2.5 ? xyzzy".split(),
}
COURTESIES = {"": ["please", "then", "I want to"], "fr": ["s'il vous plaît", "puis", "je"]}

# Reports each answer as it is given, which is how the journal gets it.
SPY = """return { game = "*", play = function(base, game)
  local ask = game.ask
  game.ask = function(self, question)
    local answer = ask(self, question)
    game:say("ANSWER", question.id, question.data and question.data.fur or "-", answer)
    return answer
  end
  return base(game)
end }"""


class Typist(Case):
    def setUp(self):
        super().setUp()
        self.write("spy.lua", SPY)

    def type(self, words, before, line):
        """The answers that the line gave, as (question, fur, answer), and all its events."""
        typed = "".join(f"{each}\n" for each in [*before, line])
        events = self.events(*words, "--mod=spy.lua", input=typed)
        asks = [i for i, event in enumerate(events) if event["type"] == "ask"]
        events = events[asks[len(before)] + 1 :]
        texts = [event["text"].split() for event in of_type(events, "say")]
        return [tuple(text[1:]) for text in texts if text[:1] == ["ANSWER"]], events

    def check(self, words, before, cases):
        """Each line gives those answers, less any 0; or is refused whole, with "!" and a word."""
        for line, wanted in cases.items():
            with self.subTest(before=before, line=line):
                answers, events = self.type(words, before, line)
                reasons = [event["reason"] for event in of_type(events, "refused")]
                if wanted.startswith("!"):
                    self.assertEqual((answers, len(reasons)), ([], 1))
                    self.assertIn(wanted[1:], reasons[0])
                    continue
                given = [
                    answer if fur == "-" else f"{question}:{answer}:{fur}"
                    for question, fur, answer in answers
                    if answer != "0"
                ]
                self.assertEqual(" ".join(given + ["!"] * len(reasons)), wanted)


class Wumpus(Typist):
    def test_at_the_menu(self):
        cases = {
            "arrow to 5": "shoot 5 stop",
            "5... 4": '!"..."',
            "move... 5": "move 5",
            "an arrow at 5": "shoot 5 stop",
            "go shoot 5": "shoot 5 stop",
            "kill the wumpus in 5 with an arrow": "shoot 5 stop",
            "s 5-6->7": "shoot 5 6 7 stop",
            "shoot 5 s": "shoot 5 stop",
            "2 3 4": "move 2 move 3 move 4",
            "move 5. move 1": "move 5 move 1",
            "Please, I want to go to cave 5!": "move 5",
            "ｍｏｖｅ\u3000５。": "move 5",
            "m5": "move 5",
            "move 5 shoot 6": "move 5 shoot 6 stop",
            "shoot 5 then move 2": "shoot 5 stop move 2",
            "shoot 5 9": "shoot 5 !",
            "move 7": "move !",
            "fire at 5 then 9": "!from cave 5 to cave 9",
            "1": "!to cave 1",
            "shoot 5 cancel": '!"cancel"',
            "fire at 5 no 7": '!"no"',
            "don't move 5": '!"don\'t"',
            "move 5?": '!"5?"',
            "mvoe 5": '!Did you mean "move"?',
            "5 shoot": '!"5"',
            "wumpus in 5": '!"5"',
            "shoot 5 stop 2": '!"2"',
            "shoot 2 arrows at 5": '!"2" reads like a count',
            "move 5 with an arrow": '!"5"',
            "move 2 rooms": '!"2"',
            "go 2 cave 5": "!from cave 2 to cave 5",
            "move 2 5": "move 2 move !",
            "fire at 5, go!": '!"go"',
            "shoot 2 via 5": '!"via"',
            "exit to 5": '!"exit"',
        }
        self.check(CAVES, [], cases)

    def test_at_a_question_for_a_cave(self):
        cases = {"5 fire": "!5", "5 shoot it": "!5", "cave 5, shoot": "!5", "5 shoot": "!5"}
        cases |= {"5 shoot 6": "5 shoot 6 stop", "wumpus in 5": "!wumpus", "to 5": "5"}
        self.check(CAVES, ["move"], cases)
        self.check(CAVES, ["move"], {"arrow to 5": "!/undo", "5 no 8": '!"no"', "go to 5": "5"})
        cases = {"cancel": "stop", "don't shoot": "stop", "s 5": "5", "quit shooting": "!/quit"}
        self.check(CAVES, ["shoot"], cases)
        cases = {"cancel": "!/undo", "stop at 6": '!"6"', "go to 6": "!shoot", "done": "stop"}
        self.check(CAVES, ["shoot", "5"], cases)

    def test_in_french(self):
        cases = {
            "une flèche dans 5": "shoot 5 stop",
            "une fleche a 5": "shoot 5 stop",
            "a 5 t 6": "move 5 shoot 6 stop",
            "s’il vous plait, j'avance vers la grotte 5": "move 5",
            "tirer 5 annuler": "!annuler",
            "ne tire pas sur 5": "!ne",
            "a 5 tirer": "!5",
            "a 5 je tire": "!5",
            "aller 5 tirer": "move 5 shoot",
        }
        self.check([*CAVES, "--mod=wumpus-fr"], [], cases)

    def test_a_line_as_long_as_can_be(self):
        self.check(CAVES, [], {"2 1 " * 1024: " ".join(["move 2 move 1"] * 1024)})

    def test_with_names(self):
        cases = {
            "fire": "move 3",
            "fire at bat r, fire": "shoot 2 3 stop",
            "go to no man's land": "move 4",
            "move st. élan": "move 5",
            "swamp 2": "move 6",
            "bat roost, well": "move 2 move 1",
            "arrow to swamp": "shoot 6 stop",
            "shoot bat roost no fire": '!"no"',
            "move no": '!"no"',
            "arrow room": "!No tunnel",
        }
        self.check(NAMED, [], cases)

    def test_with_the_shipped_mods(self):
        canary = [*CAVES, "--mod=canary", "gas=0"]
        cases = {
            "send the canary to 5": "canary 5",
            "c 5 move 5": "canary 5 move 5",
            "canary 5 no 8": '!"no"',
            "5 canary": '!"5"',
            "3": "!to cave 3",
        }
        self.check(canary, [], cases)
        self.check(canary, ["canary"], {"5 no 8": '!"no"', "into 5": "5"})
        self.check(["wumpus", "--mod=deep-caves", "--seed=9"], [], {"down, no wait": '!"no"'})
        cases = {"fire at 9": "shoot 9 stop", "shoot 5 6 cancel": '!"cancel"'}
        self.check([*CAVES, "--mod=yob"], [], cases)

    def test_a_mods_command_gets_the_words_that_it_asks_for(self):
        mod = """return { game = "wumpus", rules = {
          commands = function(base, game)
            local all = base(game)
            table.insert(all, { name = "pray", aliases = { 5 }, run = function()
              game:ask { choices = { "wait", "arrow" } }
              game:ask { kind = "yesno" }
            end })
            return all
          end,
          move = function(base, game)
            base(game)
            game:ask { choices = { "sit", "stand" } }
          end } }"""
        cases = {
            "pray wait no": "pray wait false",
            "pray arrow yes fire at 5": "pray arrow true shoot 5 stop",
            "pray wait no 5": "pray wait false !",
            "5": "move 5",
            "move 5 sit": "move 5 sit",
        }
        self.check([*CAVES, "--mod", self.write("pray.lua", mod)], [], cases)

    def test_a_refusal_tells_nothing_of_tunnels_that_are_not_known(self):
        cases = {"fire at 5 then 9": "shoot 5 !", "fire at 5 then 6": "shoot 5 6 stop"}
        self.check([*CAVES, "chart=false"], [], cases)


class FurTrader(Typist):
    def test_at_the_menu(self):
        self.check(POST, [], {"search rates deal 0 5": "search rates deal sell:5:coyote"})
        cases = {
            "7": "retire",
            "4 retire": "status retire",
            "I sell 5 rabbits, then sleep": "deal sell:5:rabbit sleep",
            "sell a rabbit": "deal sell:1:rabbit",
            "see the prices": "rates",
            "deal 0 0 0 0 0 0 0 0 7": "deal !",
            "7 rabbit": "!retire",
            "7 furs": "!retire",
            "$7": "!retire",
            "3 pelts": '!"3"',
            "2 7": "!retire",
            "sleep 7 hours": '!"7"',
            "eat 2": '!"2"',
            "3. eat": '!"3"',
            "retire later": "!by itself",
            "don't retire": '!"don\'t"',
            "5 rabbit": "!sell or buy",
            "sell 5 rabit": '!Did you mean "rabbit"?',
            "sell $100 rabbit": '!"$100"',
            "sell all, buy 1 rabbit": "!sell everything",
            "sell everything, buy 1 rabbit": "deal sell:all:haggis sell:all:coyote sell:all:ocelot "
            "sell:all:rabbit buy:1:rabbit",
        }
        self.check(POST, AT_POST, cases)

    def test_what_is_looked_for_is_no_second_command(self):
        cases = {
            "find the prices": '!"prices"',
            "search prices": '!"prices"',
            "find rates": "!rates",
        }
        self.check(POST, ["search"], cases)
        self.check(
            POST, [], {"search rates": "search rates", "explore, then prices": "search rates"}
        )

    def test_in_a_deal(self):
        cases = {
            "all rabbit": "sell:all:rabbit",
            "3 coyote": "sell:3:coyote",
            "３、４": "sell:3:haggis sell:4:coyote",
            "0 0 0 0 1 rabbit": "buy:1:rabbit",
            "a": "sell:all:haggis",
            "a fur": "sell:1:haggis",
            "a half": "sell:2:haggis",
            "no thanks": "",
            "finish the deal": "",
            "all but rabbit": '!"but"',
            "a few": '!"few"',
            "5 no 4": '!"no"',
            "1 500 rabbit": '!"1"',
            "max 5": '!"max"',
            "all the rest": '!"rest"',
            "see all": '!"see"',
            "I want 5 rabbits": '!"want"',
            "5 rabbit buy": "!what to trade",
            "leave 2": '!"2"',
            "ok all done thanks": '!"all done"',
            "thanks all": "!doubt",
            "3… 2": "!doubt",
            "$3 of rabbit": '!"$3"',
            "buy my 10 rabbits": '!"buy my"',
        }
        self.check(POST, SELLING, cases)
        self.check(POST, BUYING, {"1 rabbit": "buy:1:rabbit", "sell 1 rabbit": "!/undo"})

    def test_in_french_and_with_other_furs(self):
        cases = {
            "5 lapins": "sell:5:rabbit",
            "vendre la moitié des peaux d'ocelot": "sell:50:ocelot",
            "tout sauf lapin": "!sauf",
            "tout fini": "!tout fini",
            "du tout merci": "!du tout",
            "je veux 5 lapins": "!je veux",
        }
        self.check([*POST, "--mod=furtrader-fr"], SELLING, cases)
        cases = {"1 coyote": "sell:1:coyote", "all haggis": '!"haggis"'}
        self.check([*POST, "--mod=hudson-bay"], SELLING, cases)

    def test_a_mod_gets_the_words_that_it_asks_for(self):
        mod = """return { game = "furtrader", rules = {
          commands = function(base, game)
            local all = base(game)
            table.insert(all, { name = "borrow", run = function() game:ask { min = 0 } end })
            table.insert(all, { name = "fish", run = function() end })
            table.insert(all, { name = "hunt", asks = 0, run = function() end })
            return all
          end,
          search = function(base, game)
            game:ask { kind = "yesno" }
            base(game)
          end } }"""
        cases = {
            "borrow 7 eat": "borrow 7 eat",
            "search no eat": "search false eat",
            "fish 7": "fish !",
            "hunt, no wait": '!"no"',
        }
        self.check([*POST, "--mod", self.write("bank.lua", mod)], [], cases)

    def test_a_refusal_tells_nothing_of_a_robbery(self):
        robbed = [word.replace("rob_chance=0", "rob_chance=1") for word in POST]
        self.check(robbed, AT_POST, {"sell 201 rabbit": "!You have 200"})
        self.assertEqual(self.type(robbed, AT_POST, "sell 200 rabbit")[0][0][2], "deal")


class Taxman(Typist):
    def test_loose_lines(self):
        cases = {
            "I take 11, then 9.": "11 9",
            "11 13 9": "11 !",
            "take 5 no 6": '!"no"',
            "not 5": '!"not"',
            "4 to 8": '!"to"',
            "take 2 numbers": '!"numbers"',
            "take 2 number": '!"number"',
            "take 2: 11 and 9": '!":"',
            "11... 9": '!"..."',
            "i want 2 take 11": '!"take"',
            "take 11 take 9": "11 9",
            "have 11": "!Type only",
        }
        self.check(["taxman", "size=12"], [], cases)
        cases = {"0 6 5 6 0": "false 6 5 6", "12": "false 12", "12 no 20": '!"no"'}
        self.check(["taxman"], [], {**cases, "yes please": "true"})

    def test_a_courtesy_may_go_with_one_of_the_hosts_commands(self):
        _, events = self.type(["taxman", "size=12"], ["11"], "undo, please")
        self.assertEqual(of_type(events, "info")[0]["text"], "Took back: 11")


class AtRandom(Typist):
    """Lines from each game's own vocabulary: sound ones, with words added, dropped or swapped."""

    def vocabulary(self, words):
        texts = self.events("help", words[0], *(w for w in words if "--mod" in w))[0]["text"]
        return {
            text["name"][5:]: [word.replace("_", " ") for word in text["template"].split()]
            for text in texts
            if text["name"].startswith("word_")
        }

    def lines(self, words, language, before, forms, known):
        """Yields each line's words, whether one is a spoiler, its answers and its events."""
        rng = random.Random(f"{words} {before}")
        anything = [word for kind in known.values() for word in kind] + COURTESIES[language]
        used = 0
        for _ in range(LINES):
            line = [rng.choice(known[kind]) for kind in rng.choice(forms).split()]
            spoiler = rng.choice(SPOILERS[language]) if rng.random() < 0.3 else None
            for word in [spoiler, rng.random() < 0.4 and rng.choice(anything)]:
                line[(at := rng.randint(0, len(line))) : at] = [word] if word else []
            if rng.random() < 0.3:
                i, j = rng.randrange(len(line)), rng.randrange(len(line))
                line[i], line[j] = line[j], line[i]
            answers, events = self.type(words, before, " ".join(line))
            used += bool(answers)
            self.story = (words, before, line, answers)
            yield line, spoiler, answers, events
        self.assertTrue(LINES // 8 <= used < LINES, used)

    def test_wumpus(self):
        forms = ["move cave", "move filler cave", "cave", "cave cave", "shoot cave", "shoot stop"]
        forms += ["arrow target cave", "shoot cave next", "shoot cave stop", "move cave shoot next"]
        for language, own in (("", "move shoot stop"), ("fr", "aller tirer fin")):
            words = CAVES + [f"--mod=wumpus-{language}"] * bool(language)
            known = {**self.vocabulary(words), "cave": ["2", "5", "8"], "next": ["1", "4", "6"]}
            for kind, word in zip(("move", "shoot", "stop"), own.split(), strict=True):
                known[kind] += [word] * 3
            for before in ([], ["move"], ["shoot"], ["shoot", "5"]):
                for line, spoiler, answers, events in self.lines(
                    words, language, before, forms + ["next"] * len(before) * 3, known
                ):
                    shoots = "shoot" in before or set(line) & {*known["shoot"], *known["arrow"]}
                    walks = "move" in before or set(line) & set(known["move"])
                    if "missed" in said(events):
                        self.assertTrue(shoots and not spoiler, self.story)
                    if any(question == "to" for question, _, _ in answers):
                        self.assertTrue(walks or not shoots, self.story)
                    if spoiler and answers:  # which can only call off a shot that is not begun
                        self.assertEqual(
                            (before, answers), (["shoot"], [("arrow", "-", "stop")]), self.story
                        )

    def test_furtrader(self):
        forms = ["sell amount fur", "amount fur", "fur amount", "buy one fur", "amount", "command"]
        forms += ["sell amount fur buy amount fur", "amount amount", "command amount", "sell all"]
        for language, own in (("", "sell buy all retire"), ("fr", "vendre acheter tout retraite")):
            words = POST + [f"--mod=furtrader-{language}"] * bool(language)
            known = self.vocabulary(words)
            for kind, word in zip(("sell", "buy", "all", "retire"), own.split(), strict=True):
                known[kind] = known.get(kind, []) + [word] * 3
            names = {(shown if language else fur): fur for fur, shown in FURS.items()}
            known["fur"] = [*names, *(name + "s" for name in names if name != "haggis")]
            known["amount"] = ["0", "1", "1", "3", "7", own.split()[2]]
            known["command"] = [*known["search"], *known["sleep"], *known["status"], "2", "7"]
            for before in (AT_POST, SELLING, BUYING):
                for line, spoiler, answers, events in self.lines(
                    words, language, before, forms, known
                ):
                    named = {fur for name, fur in names.items() if re.search(name, " ".join(line))}
                    traded = {fur for _, fur, answer in answers if fur != "-" and answer != "0"}
                    if named and not set(line) & set(known["everything"]):
                        self.assertLessEqual(traded, named, self.story)
                    if events[-1].get("reason") == "retired":
                        meant = [word for word in line if word not in COURTESIES[language]]
                        self.assertTrue(known["retire"][0] in line or meant == ["7"], self.story)
                    if spoiler and answers:  # which can only be "no", of the fur in question
                        self.assertEqual([answer for _, _, answer in answers], ["0"], self.story)

    def test_taxman(self):
        for language in SPOILERS:
            words = ["taxman", "size=30"] + [f"--mod=taxman-{language}"] * bool(language)
            known = {**self.vocabulary(words), "number": ["29", "25", "15", "22"]}
            forms = ["take number", "number", "take take number", "number number"]
            for line, spoiler, answers, _ in self.lines(words, language, [], forms, known):
                numbers = [] if spoiler else [word for word in line if word.isdigit()]
                self.assertEqual(
                    [answer for _, _, answer in answers], numbers[: len(answers)], self.story
                )
