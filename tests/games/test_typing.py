"""A game played in loose words, or in French, is the same game as in the plain ones."""

import random
import re

from harness import ROOT, SANITIZED, Case, of_type
from samples import asker

SEEDS = range(3 if SANITIZED else 12)
SETUPS = {
    "wumpus": [],
    "taxman": ["size=24"],
    "furtrader": ["turns=40", "hunger=50", "rest=50"],
    "hurkle": [],
    "mugwump": [],
}
FRENCH = {
    "move": "aller ALLER a va",
    "shoot": "tirer Tirer t feu",
    "stop": "fin FIN",
    "search": "chercher ch",
    "sleep": "dormir",
    "eat": "manger MANGER",
    "status": "inventaire état etat",
    "rates": "prix",
    "deal": "négocier NÉGOCIER negocier",
    "all": "tout tous",
}
LOOSE = {
    "move": "go walk",
    "shoot": "fire aim",
    "stop": "done",
    "sleep": "rest",
    "status": "i inventory",
    "rates": "prices",
    "deal": "trade",
    "all": "max",
}
FORMS = {
    "to": ["go to {}", "cave {}", "m {}"],
    "arrow": ["into {}", "shoot at {}."],
    "take": ["take {}", "I take the number {}"],
    "guess": ["({}, {})", "x={} y={}", "guess {};{}"],
}


def loosely(rng, event):
    answer = event["answer"]
    if isinstance(answer, str):
        return rng.choice(LOOSE.get(answer, answer).split())
    values = answer if isinstance(answer, list) else [answer]
    return rng.choice(FORMS.get(event["id"], ["{}"])).format(*values)


def in_french(rng, event):
    return rng.choice(FRENCH.get(event["answer"], str(event["answer"])).split())


def as_orders(rng, events, verbs=("sell", "buy"), furs=None):
    """Each deal as one line."""
    lines, orders, fur = [], None, None
    for event in events:
        if event["type"] == "ask":
            fur = event.get("data", {}).get("fur")
        elif event["type"] == "answer" and event["id"] == "command":
            lines.append(event["answer"])
            orders = []
        elif event["type"] == "answer":
            if event["answer"] != 0:
                verb = verbs[event["id"] == "buy"]
                orders.append(f"{verb} {event['answer']} {(furs or {}).get(fur, fur)}")
            lines[-1] = ", ".join(rng.sample(orders, len(orders)) or ["deal"]) + " done"
    return lines


class SameGame(Case):
    def recorded(self, save):
        events = self.events("replay", save)
        answers = [(event["id"], event["answer"]) for event in of_type(events, "answer")]
        return answers, [events[-1][key] for key in ("outcome", "reason", "score", "view")]

    def compare(self, game, to_lines, *mods):
        for seed in SEEDS:
            words = [game, *SETUPS[game], "--seed", seed]
            events = self.events(*words, "--bot=random", f"--save={game}{seed}.save")
            typed = "".join(f"{line}\n" for line in to_lines(random.Random(seed), events))
            again = self.events(*words, *mods, f"--save={game}{seed}.again", input=typed)
            with self.subTest(game=game, seed=seed):
                self.assertEqual(of_type(again, "refused"), [])
                plain = self.recorded(f"{game}{seed}.save")
                self.assertEqual(self.recorded(f"{game}{seed}.again"), plain)

    def each_answer(self, form):
        return lambda rng, events: [form(rng, event) for event in of_type(events, "answer")]

    def test_in_loose_words(self):
        for game in SETUPS:
            self.compare(game, self.each_answer(loosely))

    def test_in_french(self):
        for game in ("wumpus", "taxman", "furtrader"):
            self.compare(game, self.each_answer(in_french), f"--mod={game}-fr")

    def test_with_each_deal_on_one_line(self):
        self.compare("furtrader", as_orders)

    def test_with_each_deal_on_one_line_in_french(self):
        def orders(rng, events):
            return as_orders(rng, events, ("vendre", "achète"), {"rabbit": "lapins"})

        self.compare("furtrader", orders, "--mod=furtrader-fr")

    def test_a_simulation_has_the_same_figures_in_french(self):
        for game in ("wumpus", "taxman", "furtrader"):
            words = [game, *SETUPS[game], "--games", 4 if SANITIZED else 20]
            plain, french = self.sim(*words), self.sim(*words, f"--mod={game}-fr")
            for key in ("score", "reasons", "questions"):
                self.assertEqual(french[key], plain[key])


class French(Case):
    def test_no_english_is_shown(self):
        """English is any word of the originals that the translations don't have."""

        def words_of(*paths):
            strings = [s for p in paths for s in re.findall(r'"(.*?)"', p.read_text("utf-8"))]
            return set(
                re.findall(r"[^\W\d_]{2,}", re.sub(r"\\n|{\w+", " ", " ".join(strings)).lower())
            )

        english = words_of(*ROOT.glob("scripts/*/text.lua"), ROOT / "scripts/lib/text/host.lua")
        english -= words_of(*ROOT.glob("mods/*fr.lua"))
        self.assertLessEqual({"the", "cave", "you", "again", "furs"}, english)
        for game in ("wumpus", "taxman", "furtrader"):
            for mode in ("--plain", "--pictures=always"):
                words = [
                    game,
                    f"--mod={game}-fr",
                    *SETUPS[game][:1] * (game != "taxman"),
                    "--seed=2",
                ]
                answers = of_type(self.events(*words, "--bot=best"), "answer")
                typed = "/aide\n/règles\n" + "".join(
                    f"?\nzzz\n/voir\n/conseil\n{in_french(random.Random(1), event)}\n"
                    for event in answers
                )
                output = self.typein(*words, mode, input=typed + "/voir\n?\n/annuler\n", tty=True)
                shown = re.sub(r"(?m)^typein .*", "", output.stdout).lower()
                self.assertIn("avec un score de", shown)
                self.assertEqual(set(re.findall(r"[^\W\d_]{2,}", shown)) & english, set(), game)

    def test_check_tells_what_is_untranslated(self):
        mod = 'return { game = "furtrader", words = { eat = "essen" }, text = { ate = "Mmm." } }'
        error = self.typein("check", self.write("de.lua", mod), "--games=3").stderr
        lacking = {field: names.split(", ") for field, names in re.findall(r"  (\w+): (.*)", error)}
        self.assertLessEqual({"sleep", "rabbit", "yes", "undo"}, set(lacking["words"]))
        self.assertIn("ask_again", lacking["host_text"])
        self.assertEqual({"slept", "ate", "menu"} & set(lacking["text"]), {"slept"})
        self.assertNotIn("eat", lacking["words"])


class Words(Case):
    def heard(self, question, *lines):
        events = self.events(self.write("a.lua", asker(question)), input="\n".join(lines))
        return [e.get("text", e.get("reason")) for e in events[1:-1] if e["type"] != "ask"]

    def test_capitals_and_accents_in_any_alphabet(self):
        choices = 'choices = { "идти", "όρος", "été", "eau", "côte", "coté", "œuf" }'
        heard = self.heard(choices, "Идти ΌΡΟΣ ÉTÉ ete e\u0301te\u0301 e oeuf CÔTE cote")
        wanted = "идти όρος été été été eau œuf côte".split()
        self.assertEqual(heard[:-1], [f"[{word}]" for word in wanted])
        self.assertIn("could mean more than one thing", heard[-1])

    def test_yes_and_no_take_aliases(self):
        question = 'kind = "yesno", aliases = { ja = "yes", nein = false }'
        self.assertEqual(self.heard(question, "JA nein ok"), ["[true]", "[false]", "[true]"])

    def test_a_space_is_a_thousands_mark_only_before_a_zero(self):
        heard = self.heard("min = 0", "1 000 2 050 000, 1 500 0 000")
        self.assertEqual(heard, [f"[{n}]" for n in (1000, 2050000, 1, 500, 0, 0)])

    def test_understand_gives_a_line_or_a_reason_and_cannot_run_for_ever(self):
        question = """min = 1, max = 9, understand = function(line)
          return ({ two = "2 3", more = "1 more", bad = "bad" })[line],
            line == "x" and "No x." end"""
        heard = self.heard(question, "1 two", "x", "bad")
        self.assertEqual(heard[:4], ["[1]", "[2]", "[3]", "No x."])
        self.assertIn('"bad" is not an answer', heard[4])
        self.assertEqual(len(self.heard(question, "more")), 1000 + 1)

    def test_wrong_settings_in_the_menu_are_asked_for_again(self):
        done = self.typein(input="taxman sise=4\ntaxman size=4\n")
        self.assertIn('Did you mean "size"', done.stderr)
        self.assertIn("The list: 1 2 3 4\n", done.stdout)
