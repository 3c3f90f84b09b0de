-- Every sentence of Taxman.
local style = require("typein.style")

---@type table<string, string>
return {
  instructions = "We start with {list}. Each turn you take one and add it to your total. I take "
    .. "every factor of it that is still in the list, and add those to mine. Take 6, and I get "
    .. "1, 2 and 3.\n\n"
    .. "I must always be paid, so you may not take a number that has no factor left. When no "
    .. "number has one, I get all that remain. The larger total wins.",
  list_sized = "the numbers 1 to {size}",
  list_given = "a list of {count:,} {count|number|numbers}",
  list_gaps = "{list}, less {count:,} that chance leaves out",
  list_asked = "a list of numbers, from 1 up to one that you choose",

  greeting = "Good day. I am the taxman, and I am here to help.",
  ask_regulations = "Would you like to see the regulations?",
  ask_size = "How many numbers shall we put in the list?",

  list = "\nThe list: " .. style.strong("{list}"),
  new_list = "\nThe list is now: " .. style.strong("{list}"),
  abridged = "{head} ... {hidden:,} more ... {tail}",
  ask_take = "Which will you take?",
  help_take = "Take a number that still has a factor in the list. The taxman gets those factors. "
    .. "Several can go on one line, and /look shows which can be taken.",
  word_take = "t pick choose get grab give_me want i'd_like the number",
  out_of_range = "{n} is out of range: the list runs from {least} to {most}.",
  never_there = "{n} was never in the list.",
  gone = "{n} is gone already. Take one that is still in the list.",
  no_factors = "{n} has no factors left in the list, and I must be paid. Take another.",

  taken = "You take {n}, and I get {taxes}. You have {player:,}; I have {taxman:,}.",
  rest = "\nNo number has a factor left, so I collect the rest: {rest}.",
  win = style.good("You {player:,}, taxman {taxman:,}. You win!") .. " Expect an audit.",
  loss = style.danger("You {player:,}, taxman {taxman:,}. I win.")
    .. " Thank you for your contribution.",
  draw = style.strong("You {player:,}, taxman {taxman:,}. A draw.")
    .. " The books balance; how suspicious.",

  key_open = "can be taken",
  key_stuck = "stuck",
  key_player = "yours",
  key_taxman = "the taxman's",
  bar_player = "You",
  bar_taxman = "Taxman",
  left_out = "... {first} to {last} ...",
  board_numbers = "Numbers",
  board_take = "Take {n}, and pay {taxes}.",
  board_again = "Tap it again.",

  told_open = "You can take {list}.",
  told_stuck = "These have no factor left: {list}.",
  told_player = "You have taken {list}, which makes {total:,}.",
  told_taxman = "I have {list}, which makes {total:,}.",

  hint_best = "It gives away {taxes} and leads to {reach:,}, the best score still possible.",
  hint_close = "It gives away {taxes} and leads to {reach:,}; no plan can beat {bound:,}.",
  hint_modded = "Under the mod {mod}, it gives away {taxes} and leads to {reach:,}; no plan can "
    .. "beat {bound:,}.",
  hint_heuristic = "The solver can't model the mod {mod}, so this is a heuristic: it "
    .. "gives away {taxes} and leads to {reach:,}, which may not be the best.",
  hint_guess = "The mod {mod} changes a rule that the advice assumes, so this is only a guess.",
  hint_largest = "It is the largest number that can be taken.",
  hint_other = "The advisor does not know this question, so this is only a guess.",

  review_perfect = style.good("A perfect game:") .. " nobody can score more than {best:,}.",
  review_best = "You scored {score:,} of a possible {best:,}.",
  review_range = "You scored {score:,}; the best possible is between {reach:,} and {bound:,}.",
  review_slip = "Move {move:,} was the first to give points away: you took {n}, and {better} was "
    .. "better.",

  bad_missing = "missing={count} would leave nothing of a list of {size:,}. Make it smaller.",
  bad_numbers = "numbers must hold 1 to {most:,} numbers (the limit for a list), each only once.",
}
