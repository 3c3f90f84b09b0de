-- Every sentence of Fur Trader.
local style = require("typein.style")

---@type table<string, string>
return {
  instructions = "You lead a string of pack-horses through the wilderness, with ${cash:,}, food for "
    .. "{food} {food|meal|meals} and a load of furs. Grow as rich as you can: your score is your "
    .. "cash, plus your furs at the last prices you saw.\n\n"
    .. "Every command takes time. A meal lasts {hunger} commands, counting itself, and a night's "
    .. "sleep {rest}. When hunger or rest is down to 0, your next command must put it right.\n"
    .. "  search  Look for a trading post: {post}% you find one, and then {refill}% it has food.\n"
    .. "  sleep   Rest, unless the bed bugs bite ({bugs}%).\n"
    .. "  eat     Use up one pack-horse of food.\n"
    .. "  status  Count your cash and furs.\n"
    .. "  rates   At a post, see the prices. They hold until you deal.\n"
    .. "  deal    At a post, once you know the prices: sell, then buy, then move on.\n"
    .. "  retire  Stop while you are alive.\n\n"
    .. "Prices are drawn afresh after each deal:\n{ranges}\n\n"
    .. "After each command there is a {rob}% chance that robbers take up to {share}% of your furs, "
    .. "and the same again for your cash. They leave no receipt. You win by retiring, {limit}or by "
    .. "reaching ${goal:,}.",
  fur_range = "  {name}: ${low:,} to ${high:,}",
  turn_limit = "by living through {turns:,} {turns|command|commands}, ",

  opening = "You set out with ${cash:,}, {food} {food|pack-horse|pack-horses} of food and a heap of "
    .. "furs. Find a trading post, see its rates, and deal. Eat and sleep before hunger or rest "
    .. "runs out.",
  condition = "\n{where} Hunger {hunger}, rest {rest}, food {food}.",
  at_post = "You are at a trading post.",
  on_trail = "You are on the trail.",
  hungry = style.warning("Your stomach growls. Eat soon."),
  starving = style.danger("You are starving. Eat now, or die."),
  tired = style.warning("You can hardly keep your eyes open. Sleep soon."),
  collapsing = style.danger("You are about to drop. Sleep now, or die."),
  menu = "{commands}",
  menu_item = style.faint("{number})") .. "{name}",
  ask_command = "What will you do?",
  help_command = "Type a command or its number. Each costs one point of hunger and one of rest.",
  not_at_post = "There is nobody here but the horses. Search for a trading post first.",
  rates_first = "Only a fool deals blind. See the rates first.",

  found_post = style.good("Smoke above the trees: a trading post!"),
  found_food = "The storekeeper loads one of your horses with food.",
  found_nothing = "You find trees, and behind them more trees. No trading post.",
  slept = "Night night. You sleep tight, and the bed bugs dine elsewhere.",
  bed_bugs = style.warning("The bed bugs bite, all night and in shifts.") .. " You get no sleep.",
  ate = "You eat a whole pack-horse's load. The horse looks grateful.",
  no_food = style.warning("The packs are empty.") .. " The horses avoid your eye.",
  counting = "You unload the horses and count:",
  cash = "  ${cash:,} in cash",
  furs = "  {count:,} {fur} {count|fur|furs}",
  rates = "The prices are chalked on the door:",
  rate = "  {fur}: " .. style.strong("${price:,}") .. " (it runs from ${low:,} to ${high:,})",

  dealing = "The trader rubs his hands. You have ${cash:,}.",
  ask_sell = "Sell how many {fur} furs at ${price:,}?",
  ask_buy = "Buy how many {fur} furs at ${price:,}?",
  help_trade = "Furs are traded whole. An empty line trades none.",
  sold = "You sell {count:,} {fur} for ${sum:,}, and have ${cash:,}.",
  bought = "You buy {count:,} {fur} for ${sum:,}, and have ${cash:,}.",
  dealt = "You shake hands, count your fingers, and take to the trail.",

  furs_robbed = style.danger("Robbers!") .. " They help themselves to some of your furs.",
  cash_robbed = style.danger("Robbers!") .. " They relieve you of some of your cash.",

  starved = style.danger("You have starved to death. The furs were no help."),
  exhausted = style.danger("You have died for want of sleep, and can now catch up."),
  retired = style.good("You hang up your hat, somewhere with clean sheets."),
  turns = style.good("The season is over, and you have lived to see it."),
  goal = style.good("You have made your fortune. Even the robbers call you sir."),
  will = "\nYour will is read to the horses. You leave:",
  accounts = "\nYou close your books with:",
  food_left = "  {food} {food|pack-horse|pack-horses} of food",
  worth = "After {turns:,} {turns|command|commands}, that comes to "
    .. style.strong("${worth:,}")
    .. ".",

  bad_range = "furs.{name}.low ({low}) is above furs.{name}.high ({high}). Raise `high` or lower `low`.",
}
