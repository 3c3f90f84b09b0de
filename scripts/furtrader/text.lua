-- Every sentence of Fur Trader.
local style = require("typein.style")

local CONDITION = "\n{where} You can last {hunger} more {hunger|command|commands} without a "
  .. "meal, and "
  .. "{rest} without sleep. You have food for {food:,} {food|meal|meals}, and last counted "
  .. "${cash:,}."
local CLOCK = "{left:,} {left|command|commands} to go."

---@type table<string, string>
return {
  instructions = "You lead a string of pack-horses through the wilderness, with ${cash:,}, food "
    .. "for {food:,} {food|meal|meals} and a load of furs. Grow as rich as you can: your score is "
    .. "your cash, plus your furs at the last prices you saw.\n\n"
    .. "Every command costs one point of hunger and one of rest, and below 0 either kills. A meal "
    .. "sets hunger back to {hunger} and a night's sleep sets rest back to {rest}, less the point "
    .. "that it costs.\n"
    .. "  search  Look for a trading post: {post}% you find one, and then {refill}% it has food.\n"
    .. "  sleep   Rest, unless the bed bugs bite ({bugs}%).\n"
    .. "  eat     Use up one pack-horse of food.\n"
    .. "  status  Count your cash and furs.\n"
    .. "  rates   At a post, see the prices. They hold until you deal.\n"
    .. "  deal    At a post, once you know the prices: sell, then buy, then move on.\n"
    .. "  retire  Stop while you are alive.\n\n"
    .. "Prices are drawn afresh after each deal:\n{ranges}\n\n"
    .. "After each command there is a {rob}% chance that robbers take up to {share}% of your "
    .. "furs, and the same again for your cash. They leave no receipt. You win by retiring, "
    .. "{limit}or by reaching ${goal:,}.",
  fur_range = "  {name}: ${low:,} to ${high:,}",
  turn_limit = "by living through {turns:,} {turns|command|commands}, ",
  stakes = "If you die, {share}% of your fortune is lost with you.",
  bad_range = "furs.{name}.low ({low}) is above furs.{name}.high ({high}). "
    .. "Raise `high` or lower `low`.",

  opening = "You lead your pack-horses into the wilderness, with:",
  advice = "Search for a trading post, see its rates, and deal. "
    .. "Hunger and rest count down: eat and sleep before either runs out.",
  condition = CONDITION,
  condition_timed = CONDITION .. " " .. CLOCK,
  at_post = "You are at a trading post.",
  on_trail = "You are on the trail.",
  hungry = style.warning("Your stomach growls. Eat soon."),
  famine = style.warning("Your stomach growls at the empty packs. Search: a post may have food."),
  starving = style.danger("You are starving. Eat now, or die."),
  tired = style.warning("You can hardly keep your eyes open. Sleep soon."),
  collapsing = style.danger("You are about to drop. Sleep now, or die."),
  doomed = style.danger("You will not live through another command. You could still retire."),
  menu = "{commands}",
  menu_item = style.faint("{number})") .. "{name}",
  ask_command = "What will you do?",
  help_command = "Type a command or its number. Each costs one point of hunger and one of rest. "
    .. "Once you have seen the rates, a whole deal fits on a line: sell all coyote, buy max haggis",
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
  account_held = "  ${amount:,}: {name}",
  account_owed = "  ${amount:,} owed: {name}",
  rates = "The prices are chalked on the door: {rates}.",
  rate = "{fur} " .. style.strong("${price:,}") .. style.faint(" ({low:,} to {high:,})"),
  no_rates = "Nothing is chalked on the door. Fur has gone out of fashion.",

  dealing = "The trader rubs his hands. You have ${cash:,}.",
  ask_sell = "Sell how many {fur} furs at ${price:,}?",
  ask_buy = "Buy how many {fur} furs at ${price:,}?",
  help_trade = "Furs are traded whole. An empty line trades none. You can also type max, half, "
    .. "done, or an order such as: buy 10 haggis",
  order_sell = "You have {most:,} {fur} to sell, so that order can't be met. Nothing is traded.",
  order_buy = "You would have ${cash:,}, which buys {most:,} {fur} at ${price:,}. Nothing is "
    .. "traded.",
  order_twice = "That line has two orders for {fur}. Nothing is traded.",
  order_late = "The trader has gone past {fur}. /undo takes you back.",
  order_vague = "Say how many {fur}: a number, half or all.",
  order_no_fur = "Say what to trade, and how many, as in: sell all coyote, buy 10 haggis",
  order_unknown = 'The trader does not know "{word}". Nothing is traded.',
  order_which = 'It is not clear which fur "{word}" is for, so nothing is traded. Name a fur with '
    .. "each amount, or say: sell everything",
  order_side = "Say whether to sell or buy {fur}, and how many, as in: sell 10 {fur}",
  final_alone = '"{word}" would end the game, so the line is not used. To do that, type {name} by '
    .. "itself.",
  once_only = '"{word}" could be a count or a command, so the line is not used. Type each command '
    .. "by its name.",
  word_sell = "",
  word_buy = "purchase",
  word_all = "max maximum every",
  word_everything = "the_lot",
  word_half = "",
  word_one = "a an",
  word_none = "nothing skip pass zero",
  word_done = "finish finished end leave enough stop",
  word_filler = "of the my them it fur furs pelt pelts skin skins",
  word_doubt = "all_done all_finished all_good all_ok all_okay all_right thanks_all thank_you_all "
    .. "buy_my buy_all_my",
  word_lead = "go go_to check see show",
  word_search = "explore find",
  word_sleep = "rest nap camp",
  word_eat = "dine",
  word_status = "i inv inventory count stats",
  word_rates = "prices price",
  word_deal = "trade",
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
  furs_valued = "  {count:,} {fur} {count|fur|furs} at ${price:,}",
  food_left = "  {food:,} {food|pack-horse|pack-horses} of food",
  peak = "At your richest count you were worth ${worth:,}.",
  worth = "After {turns:,} {turns|command|commands}, your fortune is " .. style.strong(
    "${worth:,}"
  ) .. ".",
  worth_owed = "After {turns:,} {turns|command|commands}, you are ${worth:,} in debt.",
  forfeited = "Your creditors get there first, and leave your heirs ${score:,}.",

  review_best = "Your best deal for your means was at command {turn:,}, when you {trade}: "
    .. "{verdict}.",
  review_worst = "Your worst deal for your means was at command {turn:,}, when you {trade}: "
    .. "{verdict}.",
  review_deal = "At command {turn:,} you {trade}: {verdict}.",
  review_bought = "bought {count:,} {fur} at ${price:,}",
  review_sold = "sold {count:,} {fur} at ${price:,}",
  review_gain = "in all, ${sum:,} better than at average prices",
  review_loss = "in all, ${sum:,} worse than at average prices",
  review_idle = "You never traded a fur. Fortunes are made by buying below the average price.",

  -- The picture.
  told_stores = "When you last counted, you had:",
  told_robbed = "You have been robbed since you last counted. Then you had:",
  label_clock = CLOCK,
  label_hunger = "Time to hunger",
  label_rest = "Rest",
  label_food = "Food",
  label_cash = "${cash:,}",
  label_furs = "{count:,} {fur}",
  label_held = "{name} ${amount:,}",
  label_owed = style.warning("{name} -${amount:,}"),
  label_robbed = style.warning("(robbed since you counted)"),
  label_rates = "The prices are chalked on the door.",
  label_cheap = style.good("cheap"),
  label_fair = "fair",
  label_dear = style.warning("dear"),
  board_trade = "{side} {count} for ${sum}",
  board_no_trade = "{side} no {fur}",
  ledger_before = "Cash brought in",
  ledger_sold = "Sold {count:,} {fur} at ${price:,}",
  ledger_bought = "Bought {count:,} {fur} at ${price:,}",
  ledger_after = "Cash in hand",
  chart_title = "Your worth, as you counted it",
  chart_title_log = "Your worth, as you counted it (log scale)",
  chart_start = "start",
  chart_end = "command {turn:,}",
  board_fur = "Fur",
  board_held = "Held",
  board_range = "Range",
  board_price = "Price",
  board_cash = "Cash",
  board_worth = "Worth",

  -- The advisor. A hint is one of the reasons below, set in one of these two sentences.
  hint = "{reason}; your risk of dying within {within} {within|command|commands} is about {risk}%.",
  hint_final = "{reason}.",
  hint_modded = " This assumes the usual rules, and a mod ({mods}) has changed these: {rules}.",
  hint_search = "There is no trade without a post, and {post}% of searches find one",
  hint_forage = "More food will buy more time, and {forage}% of searches bring some",
  hint_sleep = "Bed bugs spoil {bugs}% of nights, and {tries} bad {tries|night|nights in a row} "
    .. "would kill you",
  hint_eat = "This is the best moment for a meal, with your time to hunger at {hunger}",
  hint_rates = "New prices should change your worth by about {change}%",
  hint_prices = "There is no deal without the prices",
  hint_deal = "At ${price:,}, {fur} is the best buy, since it averages ${average}",
  hint_move_on = "Nothing is cheap, but only a deal brings new prices",
  hint_retire = "Going on is likely to cost more than it earns",
  hint_cheap = "At ${price:,}, {fur} is below its average of ${average}, "
    .. "so hold {hold:,}, or {share}% of your worth",
  hint_outdone = "At ${price:,}, {fur} is below its average of ${average}, "
    .. "but your money does better elsewhere",
  hint_dear = "At ${price:,}, {fur} is no cheaper than its average of ${average}, so hold none",
  hint_unknown = "The advisor is out of its depth here, so this is only a legal answer",
}
