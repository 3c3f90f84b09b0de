-- Fur Trader in French. The translation is model-written.
local style = require("typein.style")

local CONDITION = "\n{where} Vous tiendrez encore {hunger} {hunger|tour|tours} sans manger, et "
  .. "{rest} sans dormir. Vous avez {food:,} repas, et {cash:,} $ au dernier compte."
local CLOCK = "Encore {left:,} {left|tour|tours}."

---@type typein.Mod
return {
  api = 3,
  game = "furtrader",
  needs = { "fr" },
  title = "Le coureur des bois",
  summary = "En français",

  words = {
    search = "chercher",
    sleep = "dormir",
    eat = "manger",
    status = "inventaire",
    rates = "prix",
    deal = "négocier",
    retire = "retraite",
    sell = "vendre",
    buy = "acheter",
    all = "tout",
    half = "moitié",
    done = "fini",
    haggis = "haggis",
    coyote = "coyote",
    ocelot = "ocelot",
    rabbit = "lapin",
    starved = "mort de faim",
    exhausted = "épuisement",
    retired = "retraite",
    turns = "fin de saison",
    goal = "fortune faite",
  },

  text = {
    instructions = "Vous menez vos chevaux de bât à travers les bois, avec {cash:,} $, {food:,} "
      .. "repas et un chargement de fourrures. Enrichissez-vous : votre score est votre argent, "
      .. "plus vos fourrures aux derniers prix que vous avez vus.\n\n"
      .. "Chaque commande coûte un point de satiété et un de repos, et l'un ou l'autre tue sous 0. "
      .. "Un repas remet la satiété à {hunger} et une nuit remet le repos à {rest}, moins le point "
      .. "que cela coûte.\n"
      .. "  chercher    Trouver un comptoir ({post} %), qui a parfois des vivres ({refill} %).\n"
      .. "  dormir      Se reposer, sauf si les punaises piquent ({bugs} %).\n"
      .. "  manger      Consommer un repas.\n"
      .. "  inventaire  Compter l'argent et les fourrures.\n"
      .. "  prix        Au comptoir, voir les prix. Ils tiennent jusqu'au prochain marché.\n"
      .. "  négocier    Au comptoir, une fois les prix vus : vendre, acheter, puis repartir.\n"
      .. "  retraite    S'arrêter tant qu'on est en vie.\n\n"
      .. "Les prix sont tirés à nouveau après chaque marché :\n{ranges}\n\n"
      .. "Après chaque commande, il y a {rob} % de chances que des voleurs prennent jusqu'à "
      .. "{share} % de vos fourrures, et autant pour votre argent. Ils ne laissent pas de reçu. "
      .. "Vous gagnez en prenant votre retraite, {limit}ou en atteignant {goal:,} $.",
    fur_range = "  {name} : de {low:,} à {high:,} $",
    turn_limit = "en survivant {turns:,} {turns|tour|tours}, ",
    stakes = "Si vous mourez, {share} % de votre fortune disparaît avec vous.",
    forfeited = "Vos créanciers arrivent les premiers, et laissent {score:,} $ à vos héritiers.",
    review_best = "Votre meilleure affaire pour vos moyens, au tour {turn:,} : vous avez {trade} ; "
      .. "{verdict}.",
    review_worst = "Votre pire affaire pour vos moyens, au tour {turn:,} : vous avez {trade} ; "
      .. "{verdict}.",
    review_deal = "Au tour {turn:,}, vous avez {trade} ; {verdict}.",
    review_bought = "acheté {count:,} {fur} à {price:,} $",
    review_sold = "vendu {count:,} {fur} à {price:,} $",
    review_gain = "en tout, {sum:,} $ de mieux qu'aux prix moyens",
    review_loss = "en tout, {sum:,} $ de moins qu'aux prix moyens",
    review_idle = "Vous n'avez rien échangé. On fait fortune en achetant sous le prix moyen.",
    bad_range = "pour la fourrure {name}, `low` ({low}) dépasse `high` ({high}).",

    opening = "Vous menez vos chevaux dans les bois, avec :",
    advice = "Cherchez un comptoir, voyez ses prix, et négociez. La satiété et le repos "
      .. "diminuent : "
      .. "mangez et dormez avant d'en manquer.",
    condition = CONDITION,
    condition_timed = CONDITION .. " " .. CLOCK,
    at_post = "Vous êtes à un comptoir.",
    on_trail = "Vous êtes sur la piste.",
    hungry = style.warning("Votre estomac gargouille. Mangez bientôt."),
    famine = style.warning("Les sacs sont vides. Cherchez : un comptoir a peut-être des vivres."),
    starving = style.danger("Vous mourez de faim. Mangez maintenant, ou c'est la fin."),
    tired = style.warning("Vos yeux se ferment tout seuls. Dormez bientôt."),
    collapsing = style.danger("Vous tombez de fatigue. Dormez maintenant, ou c'est la fin."),
    doomed = style.danger("Vous ne survivrez pas à un tour de plus. Il vous reste la retraite."),
    ask_command = "Que faites-vous ?",
    help_command = "Tapez une commande ou son numéro. Chacune coûte un point de satiété et un de "
      .. "repos. Une fois les prix vus, un marché tient sur une ligne : vendre tout coyote, "
      .. "acheter "
      .. "max haggis",
    not_at_post = "Il n'y a ici que les chevaux. Cherchez d'abord un comptoir.",
    rates_first = "Seul un sot négocie à l'aveugle. Voyez d'abord les prix.",

    found_post = style.good("De la fumée au-dessus des arbres : un comptoir !"),
    found_food = "Le marchand charge de vivres un de vos chevaux.",
    found_nothing = "Vous trouvez des arbres, et derrière eux d'autres arbres. Pas de comptoir.",
    slept = "Bonne nuit. Vous dormez à poings fermés, et les punaises dînent ailleurs.",
    bed_bugs = style.warning("Les punaises se relaient toute la nuit.") .. " Vous ne dormez pas.",
    ate = "Vous mangez toute la charge d'un cheval. Il semble reconnaissant.",
    no_food = style.warning("Les sacs sont vides.") .. " Les chevaux évitent votre regard.",
    counting = "Vous déchargez les chevaux et comptez :",
    cash = "  {cash:,} $ en espèces",
    furs = "  {count:,} {count|peau|peaux} : {fur}",
    account_held = "  {amount:,} $ : {name}",
    account_owed = "  {amount:,} $ de dette : {name}",
    rates = "Les prix sont à la craie sur la porte : {rates}.",
    rate = "{fur} " .. style.strong("{price:,} $") .. style.faint(" (de {low:,} à {high:,})"),
    no_rates = "Rien n'est écrit sur la porte. La fourrure est passée de mode.",

    dealing = "Le marchand se frotte les mains. Vous avez {cash:,} $.",
    ask_sell = "Vendre combien de peaux, {fur} à {price:,} $ ?",
    ask_buy = "Acheter combien de peaux, {fur} à {price:,} $ ?",
    help_trade = "Les peaux se vendent entières. Une ligne vide n'en échange aucune. Vous pouvez "
      .. "aussi taper max, moitié, fini, ou un ordre : acheter 10 haggis",
    order_sell = "Vous n'avez que {most:,} {most|peau|peaux} ({fur}). Rien n'est échangé.",
    order_buy = "Avec {cash:,} $, vous auriez {most:,} {most|peau|peaux} ({fur} à {price:,} $). "
      .. "Rien n'est échangé.",
    order_twice = "Cette ligne a deux ordres pour la même fourrure ({fur}). Rien n'est échangé.",
    order_late = "Le marchand a déjà passé cette fourrure ({fur}). /annuler vous y ramène.",
    order_vague = "Dites combien ({fur}) : un nombre, moitié ou tout.",
    order_no_fur = "Dites quoi, et combien : vendre tout coyote, acheter 10 haggis",
    order_unknown = "Le marchand ne connaît pas « {word} ». Rien n'est échangé.",
    order_which = "On ne sait pas à quelle fourrure va « {word} » : rien n'est échangé. Nommez-en "
      .. "une par quantité, ou dites : vendre tout le stock",
    order_side = "Dites s'il faut vendre ou acheter, et combien : vendre 10 {fur}",
    final_alone = "« {word} » finirait la partie : la ligne est ignorée. Pour cela, tapez {name} "
      .. "seul.",
    once_only = "« {word} » peut être un nombre de fois ou une commande : la ligne est ignorée. "
      .. "Tapez chaque commande par son nom.",
    word_sell = "vends vend vendez",
    word_buy = "achète achat achetez",
    word_all = "tous toutes max maximum",
    word_everything = "tout_le_stock tout_mon_stock",
    word_half = "demi",
    word_one = "un une",
    word_none = "rien aucun aucune zéro passer",
    word_done = "fin terminé assez partir stop",
    word_filler = "de des du d' le la les l' mon ma mes peau peaux fourrure fourrures",
    word_doubt = "tout_fini tout_terminé tout_bon tout_ok du_tout merci_tous "
      .. "achète_mes achetez_mes achetez_tous_mes",
    word_lead = "vais aller je_veux je_voudrais j'aimerais",
    word_search = "cherche explorer cherche_un_comptoir chercher_un_comptoir",
    word_sleep = "dors repos camper",
    word_eat = "mange",
    word_status = "état compter",
    word_rates = "tarifs cours",
    word_deal = "marché échanger troquer négocie",
    sold = "Vous en vendez {count:,} ({fur}) pour {sum:,} $, et avez {cash:,} $.",
    bought = "Vous en achetez {count:,} ({fur}) pour {sum:,} $, et avez {cash:,} $.",
    dealt = "Vous topez là, recomptez vos doigts, et reprenez la piste.",

    furs_robbed = style.danger("Des voleurs !") .. " Ils se servent dans vos fourrures.",
    cash_robbed = style.danger("Des voleurs !") .. " Ils allègent votre bourse.",

    starved = style.danger("Vous êtes mort de faim. Les fourrures n'y ont rien fait."),
    exhausted = style.danger("Vous êtes mort de fatigue, et pouvez enfin vous reposer."),
    retired = style.good("Vous raccrochez votre chapeau, là où les draps sont propres."),
    turns = style.good("La saison est finie, et vous êtes encore là pour le voir."),
    goal = style.good("Votre fortune est faite. Même les voleurs vous saluent."),
    will = "\nOn lit votre testament aux chevaux. Vous laissez :",
    accounts = "\nVous arrêtez vos comptes avec :",
    furs_valued = "  {count:,} {count|peau|peaux} : {fur} à {price:,} $",
    food_left = "  {food:,} repas",
    peak = "Au plus haut, votre fortune était de {worth:,} $.",
    worth = "Après {turns:,} {turns|tour|tours}, votre fortune est de " .. style.strong(
      "{worth:,} $"
    ) .. ".",
    worth_owed = "Après {turns:,} {turns|tour|tours}, vous devez {worth:,} $.",

    told_stores = "Au dernier compte, vous aviez :",
    told_robbed = "On vous a volé depuis le dernier compte. Vous aviez alors :",
    label_clock = CLOCK,
    label_hunger = "Satiété",
    label_rest = "Repos",
    label_food = "Repas",
    label_cash = "{cash:,} $",
    label_held = "{name} {amount:,} $",
    label_owed = style.warning("{name} -{amount:,} $"),
    label_robbed = style.warning("(volé depuis le compte)"),
    label_rates = "Les prix sont à la craie sur la porte.",
    label_cheap = style.good("bas"),
    label_fair = "moyen",
    label_dear = style.warning("cher"),
    board_trade = "en {side} {count} pour {sum} $",
    board_no_trade = "{fur} : ne rien {side}",
    ledger_before = "Argent apporté",
    ledger_sold = "Vendu : {count:,} {fur} à {price:,} $",
    ledger_bought = "Acheté : {count:,} {fur} à {price:,} $",
    ledger_after = "Argent en poche",
    chart_title = "Votre fortune, telle que comptée",
    chart_title_log = "Votre fortune, telle que comptée (échelle logarithmique)",
    chart_start = "début",
    chart_end = "tour {turn:,}",
    board_fur = "Fourrure",
    board_held = "Stock",
    board_range = "Fourchette",
    board_price = "Prix",
    board_cash = "Argent",
    board_worth = "Fortune",

    hint = "{reason} ; votre risque de mourir d'ici {within} {within|tour|tours} est d'environ "
      .. "{risk} %.",
    hint_modded = " Cela suppose les règles habituelles, et un mod ({mods}) a changé : {rules}.",
    hint_search = "Pas de commerce sans comptoir, et {post} % des recherches en trouvent un",
    hint_forage = "Des vivres donnent du temps, et {forage} % des recherches en rapportent",
    hint_sleep = "Les punaises gâchent {bugs} % des nuits, et {tries} "
      .. "{tries|mauvaise nuit vous tuerait|mauvaises nuits de suite vous tueraient}",
    hint_eat = "C'est le meilleur moment pour manger, avec une satiété de {hunger}",
    hint_rates = "De nouveaux prix devraient changer votre fortune d'environ {change} %",
    hint_prices = "Pas de marché sans connaître les prix",
    hint_deal = "Le meilleur achat est {fur} à {price:,} $, pour une moyenne de {average} $",
    hint_move_on = "Rien n'est bon marché, mais seul un marché amène de nouveaux prix",
    hint_retire = "Continuer coûterait sans doute plus que cela ne rapporterait",
    hint_cheap = "{price:,} $ est sous la moyenne ({fur} : {average} $) : gardez-en {hold:,}, soit "
      .. "{share} % de votre fortune",
    hint_outdone = "{price:,} $ est sous la moyenne ({fur} : {average} $), mais votre argent "
      .. "rapporte plus ailleurs",
    hint_dear = "{price:,} $ n'est pas sous la moyenne ({fur} : {average} $) : n'en gardez pas",
    hint_unknown = "Le conseiller est dépassé : ce n'est qu'une réponse permise",
  },

  tests = {
    {
      name = "a whole deal in French",
      settings = { post_chance = 1, rob_chance = 0 },
      answers = { "chercher", "prix", "vendre tous les lapins et acheter 2 haggis" },
      expect = function(game)
        assert(
          game.state.furs.rabbit == 0 and game.state.furs.haggis == 7 and not game.state.ledger
        )
      end,
    },
  },
}
