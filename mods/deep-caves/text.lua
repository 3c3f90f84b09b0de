-- Every sentence of the Deep Caves.
local style = require("typein.style")

local changed = {
  opening = "Far below sleeps the Wumpus King. Between you and him lie his relations, his gold, "
    .. "and a goblin who wants it as much as you do. Find the stairs, and keep going down.\n"
    .. "Try: move CAVE, shoot CAVE CAVE ..., toss CAVE, or /rules",
  shot = "A howl comes from cave {cave}, and then a thud.",
}

local new = {
  deep_rules = "The Wumpus King sleeps on level {levels}. Shoot him to win, and score 100 and 1 "
    .. "for each coin that you hold. Each level has one more pit than the last.\n\n"
    .. "Each turn, move through a tunnel (move 5), shoot through as many as {range} "
    .. "{range|cave|caves} (shoot 5 6), or toss a coin into a cave to hear if it has a floor "
    .. "(toss 5). You start with {arrows} {arrows|arrow|arrows} and {ropes} {ropes|rope|ropes}. "
    .. "An arrow that hits is yours again. A miss startles the wumpus, and your last miss loses "
    .. "the game.\n\n"
    .. "You are warned of what is near:\n"
    .. "  A smell    A wumpus. Startled, it takes a tunnel or stays, and eats you if you are then "
    .. "in its cave. A hide is worth {bounty} coins for each level down.\n"
    .. "  A draft    A pit. A rope saves you from one fall.\n"
    .. "  Wings      A giant bat, which would carry you off.\n"
    .. "  A glint    Gold. Each level has {hoards} {hoards|hoard|hoards}.\n"
    .. "  A snigger  The goblin. It creeps after your coins, steals half, and hides. Shoot it for "
    .. "all that it has.\n"
    .. "  Warm air   The stairs (down), where a pedlar sells arrows at {arrow_price} and ropes "
    .. "at {rope_price}. There is no way back up.",
  pack = "Level {depth} of {levels}, {coins} {coins|coin|coins}, {ropes} {ropes|rope|ropes}",
  found_stairs = "Stairs in {caves}",
  found_pit = "{caves|A pit|Pits} in {caves}",

  glint = style.good("Something glints."),
  snigger = style.warning("You hear a snigger."),
  warmth = style.good("Warm air rises from somewhere near."),

  hoard = style.good("Gold!") .. " You scoop up {coins} coins, and have {purse}.",
  skinned = style.good("One wumpus fewer!")
    .. " You get your arrow back, and {coins} {coins|coin|coins} for the hide. You have {purse}.",
  crowned = style.good("The Wumpus King is dead!")
    .. " His crown is a little large for you, and you will never get the smell out.",
  roped = style.danger("The floor is gone!")
    .. " Your rope snags, holds, and frays through as you reach a ledge. You have {ropes} left.",
  ask_toss = "Into which cave?",
  clink = "Clink. Cave {cave} has a floor. You have {coins} {coins|coin|coins} left.",
  silence = "You listen for a long time. Cave {cave} is a pit. You have {coins} "
    .. "{coins|coin|coins} left.",
  no_coins = "You have no coin to toss.",

  robbed = style.danger("Small cold fingers are in your purse!")
    .. " The goblin makes off with {coins} {coins|coin|coins}, and leaves you {purse}.",
  bolted = "You tread on a goblin. It says something unrepeatable, and bolts.",
  goblin_shot = style.good("The sniggering stops.")
    .. " You get your arrow back, and {coins} coins from the goblin's pockets. You have {purse}.",

  stairs = style.good("Worn stairs wind into the dark.") .. " Type down when you are done here.",
  no_stairs = "There are no stairs here. The other way down is not recommended.",
  pedlar = '\nA pedlar sits on the landing. "Arrows {arrow}, ropes {rope}. Nobody has ever come '
    .. 'back to complain."',
  purse = "You have {coins} {coins|coin|coins}, {arrows} {arrows|arrow|arrows} and {ropes} "
    .. "{ropes|rope|ropes}.",
  ask_buy = "What will you buy?",
  no_credit = '"No credit," says the pedlar. "Not to people going that way."',
  too_poor = "He looks at your purse, with its {coins} {coins|coin|coins}, and goes back to sleep.",
  deeper = "\n"
    .. style.strong("Level {depth}.")
    .. " The caves are wider here, and the floor worse.",
  deepest = "\n" .. style.strong("Level {depth}.") .. " The walls shake with a royal snore.",

  guide_shoot = "The wumpus must be in cave {cave}.",
  guide_stalk = "The wumpus must be in cave {goal}. Go through {cave} to get a shot at it.",
  guide_gamble = "The wumpus may be in cave {cave}, and nothing safe is left to try.",
  guide_explore = "Cave {cave} is new, and your notes rule out a pit, a bat and the wumpus.",
  guide_through = "Go to {cave}, on the way to {goal}: that is new, and your notes rule out a "
    .. "pit, a bat and the wumpus.",
  guide_risk = "Nothing safe is left to try, and cave {goal} is the least risk.",
  guide_toss = "Cave {cave} may be a pit, and a coin is cheaper than a rope.",
  guide_stairs = "Nothing safe is left to see on this level, so take the stairs in cave {goal}.",
  guide_undo = "It is better to go back and choose {command}. {why}",
  guide_buy = "A rope and two arrows are worth having. The rest is better kept.",
}

return { changed = changed, new = new }
