-- Every sentence of Hunt the Wumpus.
local style = require("typein.style")

---@type table<string, string>
return {
  instructions = "A wumpus sleeps somewhere in {caves:,} caves, {map}. It is large, it is hungry, "
    .. "and it has not washed since 1973. Shoot it to win.\n\n"
    .. "Each turn, move through a tunnel (move 5) or shoot (shoot 5 6). You have {arrows} crooked "
    .. "{arrows|arrow|arrows}. One flies through as many as {range} {range|cave|caves} of your "
    .. "choosing, but can't turn straight back. A miss startles the wumpus, and your last miss "
    .. "loses the game.\n\n"
    .. "You are warned of what is near, though never of which way it lies:\n"
    .. "  A draft  A pit is one tunnel away. You would fall for ever. The caves have {pits} "
    .. "{pits|pit|pits}.\n"
    .. "  Wings    A giant bat is one tunnel away. It would carry you off, with a {drop}% chance "
    .. "of letting go after each tunnel, and roost there. The caves have {bats} {bats|bat|bats}.\n"
    .. "  A smell  The wumpus is within {scent} {scent|tunnel|tunnels}. Walk in on it and it is "
    .. "startled.\n\n"
    .. "A startled wumpus takes one of its tunnels or stays put, all equally likely. If it is then "
    .. "in your cave, it eats you. Pits and bats don't trouble it.",
  rules_hazard = 'Near the {name}, you are warned: "{warning}"',
  rules_commands = "The commands are: {commands}.",
  rules_fair = "These caves are fair: you can win by entering only caves that the warnings prove "
    .. "empty, and then shooting one arrow that can't miss.",
  rules_one_arrow = style.strong("You have only one arrow, so a miss loses.")
    .. " You need never guess: walk on until you are sure.",
  rules_score = "A win scores 100, plus 10 for each arrow left, less 1 for each turn.",
  word_cave = "cave", -- which is left out before a name
  map_dodecahedron = "joined like the corners of a dodecahedron",
  map_mobius = "joined in a Mobius strip",
  map_beads = "strung like beads",
  map_torus = "netted around a doughnut",
  map_dendrite = "branching like a tree",
  map_oneway = "joined by one-way tunnels",
  map_random = "dug at random",
  map_drawn = "dug to order",

  opening = "Somewhere down here a wumpus is asleep. You have {arrows} crooked "
    .. "{arrows|arrow|arrows}, a nose, and no lamp.\nTry: move CAVE, or shoot CAVE CAVE ...",
  cave = "\nYou are in "
    .. style.strong("cave {cave}")
    .. ", with {arrows} {arrows|arrow|arrows}. {exits|A tunnel leads|Tunnels lead} to {exits}.",
  smell = style.danger("You smell a wumpus."),
  draft = style.warning("You feel a cold draft."),
  wings = style.accent("You hear leathery wings."),

  ask_action = "Move or shoot?",
  ask_commands = "{others} or {last}?",
  help_action = "A whole turn fits on one line: move 5, or shoot 5 6. In short: m 5, s 5 6, or "
    .. "just the cave to go to.",
  not_an_exit = "No tunnel leads from here to cave {to}. You can go to {exits}.",
  moving_now = "You have chosen to move. Name a cave, or /undo to choose again.",
  shooting_now = "You have chosen to shoot. Name a cave, or stop.",
  too_late = "It is too late to call this shot off. Name a cave, type stop to let the arrow fall, "
    .. "or /undo.",
  say_which = 'It is not clear whether to move or shoot at "{word}", so the line is not used. Put '
    .. "move or shoot before it.",
  no_count = '"{word}" reads like a count, so the line is not used. Name only caves.',
  in_order = '"{word}" may put the caves backwards, so the line is not used. Name them in order.',
  word_move = "m g go walk run enter goto travel head step return go_back_to move_back_to",
  word_shoot = "s fire aim kill loose launch",
  word_arrow = "arrows bow",
  word_stop = "none done end enough",
  word_target = "at wumpus it him send throw use",
  word_via = "through thru",
  word_filler = "to into in on toward towards with the a an my cave caves room rooms number",
  ask_to = "To which cave?",
  ask_arrow = "Into which cave?",
  ask_onward = "The arrow flies on. Where next?",
  help_arrow = "Name the caves that the arrow flies through, one by one or all on a line. "
    .. "Stopping before the first costs nothing.",
  no_way = "No tunnel leads from here to cave {to}. You can go to {exits}, or /undo to stay.",
  no_tunnel = "No tunnel leads from cave {from} to cave {to}.",
  too_crooked = "Even a crooked arrow can't turn straight back to cave {to}.",

  carried = style.accent("A giant bat seizes you by the collar!")
    .. " It flaps through {path|cave|caves} {path}, drops you, and settles down to roost.",
  bat_stuck = "A giant bat seizes you, finds nowhere to take you, and puts you down again.",
  bump = style.danger("You walk into something warm and furry. It is the wumpus!"),
  fled = "It is even more alarmed than you are, and blunders off down a tunnel.",
  cancelled = "You lower your bow.",
  missed = "The arrow rattles through {path|cave|caves} {path} and hits only rock. "
    .. "Something large stirs.",

  shot = style.good("A dreadful howl comes from cave {cave}. You have shot the wumpus!"),
  pit = style.danger("The floor is not where you left it. You fall, and go on falling."),
  eaten = style.danger("It gets over its surprise first, and eats you."),
  hunted = style.danger("The wumpus comes to see about the noise, and stays for dinner."),
  no_arrows = style.danger("That was your last arrow. The wumpus can take its time now."),
  trapped = style.danger("There is no way out of this cave. You have a long time to think."),
  revealed = "The {name}: {caves|cave|caves} {caves}.",

  told_here = "You are in cave {cave}, with {arrows} {arrows|arrow|arrows}. You have been to:",
  told_calm = "Cave {cave}, with {exits|a tunnel|tunnels} to {exits}. No warnings.",
  told_warnings = "Cave {cave}, with {exits|a tunnel|tunnels} to {exits}. Warnings: {warnings}.",
  told_beyond = "You have not been to cave {cave}, which leads to {exits}.",
  told_bat = "A bat roosts in cave {cave}.",

  key_you = "you",
  key_visited = "visited",
  key_smell = "smell",
  key_draft = "draft",
  key_wings = "wings",
  key_wumpus = "wumpus",
  key_pits = "pit",
  key_bats = "bat",
  key_more = "more besides",
  key_unsure = "Small risks further off are not marked.",
  key_arrow = "arrow: {path}",
  key_last_arrow = "last arrow: {path}",
  key_one_way = "one way",
  key_others = "its other exits",
  key_exits = "the cave's exits",
  key_near = "The nearest of {caves:,} caves.",
  board_go = "pick to go",
  board_pick = "pick one",
  board_unexplored = "unexplored",
  board_exits = "{exits|A tunnel|Tunnels} to {exits}",
  board_arrows = "{arrows} {arrows|arrow|arrows}",

  hint_calm = "Cave {cave} is safe: no draft, wings or smell in {witness}.",
  hint_no_draft = "Cave {cave} is safe: no draft in {witness}, and your notes rule out the rest.",
  hint_safe = "Cave {cave} is safe: your notes put every hazard somewhere else.",
  hint_sniff = "Cave {cave} is safe, and worth another sniff now that the wumpus has stirred.",
  hint_stand = "Cave {cave} is safe, and a better place to shoot from.",
  hint_to_safe = "Go to {cave}, on the way to {goal}: the way is safe, and {goal} may hold a clue.",
  hint_to_stand = "Go to {cave}, which is safe, on the way to a better shot from {goal}.",
  hint_to_gamble = "Go to {cave}, which is safe, on the way to {goal}: the best chance left.",
  hint_gamble = "Cave {cave} is a gamble ({risks}), but no safe cave has more to tell.",
  hint_certain = "You are sure to meet the {hazard} in cave {cave}, but there is no better way on.",
  hint_dead_end = "Cave {cave} has no way out, but there is nowhere better to go.",
  hint_sure_shot = "The path {path} is certain to hit: the wumpus is in "
    .. "{caves||one of }{caves|cave|the caves} {caves}.",
  hint_shot = "The path {path} is a gamble ({hit} to hit), but the best on offer.",
  hint_blind_shot = "The path {path} leads on into the unknown, with {hit} to hit before that. "
    .. "Name one cave at a time, so that the arrow flies on.",
  hint_flush = "The path {path} should miss, but may stir the wumpus into the open.",
  hint_stop = "The arrow can reach no other cave where the wumpus might be.",
  hint_hold = "Keep the arrow: it is better to move to cave {cave}.",
  hint_unknown = "This is only a guess: the advisor is out of its depth here.",
  hint_modded = "(This may be wrong: {mods} {mods|changes|change} the {rules|rule|rules} {rules}.)",

  review_move = "Going into cave {cave} was a needless risk ({risks}).",
  review_shot = "The shot through {path|cave|caves} {path} was a needless risk (at best {hit} to "
    .. "hit).",
  review_dead_end = "no way out",
  review_safe = "Your notes proved cave {cave} safe, and it had more to tell.",
  review_sure = "From cave {from}, the path {path} was certain to hit.",
  review_better_move = "Nothing was certain, but cave {cave} was far less deadly ({risks}).",
  review_better_shot = "Nothing was certain, but from cave {from}, a shot along {path} was a far "
    .. "better gamble.",
  review_unlucky_move = "Bad luck: no safe cave had more to tell, and cave {cave} was a reasonable "
    .. "choice ({risks}).",
  review_unlucky_shot = "Bad luck: the shot through {path|cave|caves} {path} was a reasonable "
    .. "gamble ({hit} to hit).",
  review_trapped = "Bad luck: nothing that you knew could have kept you out of that dead end.",
  review_flawless = "Flawless: you left nothing to chance.",
  review_sound = "Well played: you had to trust to luck, but took no needless risk.",
  review_too_much = "You took no needless risk as far as cave {cave}. The rest is too much to work "
    .. "out.",
  review_modded = "There is no review: it can't tell what {mods} {mods|does|do} to the odds.",

  unfair = "{tries|this layout can't|none of the layouts that were tried can} be won without a "
    .. "guess. Use fewer hazards, leave more to chance, or play with fair=false.",
  bad_map = "this map can't be played: {why}.",
  map_from_0 = "Caves in a table count from 1, so add 1 to each. A drawing or a file may have a 0.",
  map_pairs = "`map` looks like a list of tunnels, but each pair is read as one cave's two exits. "
    .. "For tunnels, draw the map, or save the pairs as tunnels.csv and give map=@tunnels.csv.",
  map_split = "No way leads from here to {count:,} of the {size:,} caves. If the wumpus is in "
    .. "{count|that one|one of those}, it is out of your reach.",
  no_entry = 'an exit leads to "{name}", and `map` has no such cave. Give each cave an entry, and '
    .. "list a two-way tunnel at both its ends. Or draw the map, as in: Hall --- {name}",
  needs_random = "`caves` and `tunnels` shape a random map: add map=random.",
  no_such_cave = "{setting} names cave {cave}, and the map has caves 1 to {caves}.",
  no_such_name = '{setting} needs a cave here, and none is named "{name}".',
  not_a_list = "{setting} needs a plain list of caves here. Take out each nil and each key.",
  bad_names = "the map has {size:,} caves, and `names` has only {names:,}. Give each cave one.",
  bad_name = '"{name}" can\'t name a cave. Each name is text that differs from the others, is no '
    .. 'number and not "stop", and starts with no space, slash, comma or question mark.',
  named_twice = "{setting} names cave {cave} twice.",
  start_taken = "{setting} names cave {cave}, where you start. Give each a different cave.",
  crowded = "{caves} caves are too few: you, the wumpus, {pits} {pits|pit|pits}, {bats} "
    .. "{bats|bat|bats} and any other hazards each need a cave, {needed} in all. "
    .. "Use more caves or fewer hazards.",
}
