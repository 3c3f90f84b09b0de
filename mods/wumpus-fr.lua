-- Hunt the Wumpus in French. The translation is model-written.
local style = require("typein.style")

---@type typein.Mod
return {
  api = 3,
  game = "wumpus",
  needs = { "fr" },
  title = "La chasse au wumpus",
  summary = "En français",

  words = {
    move = "aller",
    shoot = "tirer",
    stop = "fin",
    wumpus = "wumpus",
    pits = "gouffres",
    bats = "chauves-souris",
    shot = "touché",
    pit = "gouffre",
    eaten = "dévoré",
    arrows = "plus de flèches",
    trapped = "sans issue",
    proved = "par déduction",
    lucky = "par chance",
  },

  text = {
    instructions = "Un wumpus dort quelque part dans {caves:,} grottes, {map}. Il est gros, il a "
      .. "faim, et il ne s'est pas lavé depuis 1973. Touchez-le d'une flèche pour gagner.\n\n"
      .. "À chaque tour, prenez un tunnel (aller 5) ou tirez (tirer 5 6). Vous avez {arrows} "
      .. "{arrows|flèche tordue|flèches tordues}. Une flèche traverse jusqu'à {range} "
      .. "{range|grotte|grottes} de votre choix, sans jamais faire demi-tour. Un tir manqué "
      .. "effraie "
      .. "le wumpus, et si c'est le dernier, la partie est perdue.\n\n"
      .. "Vous sentez ce qui est proche, sans savoir de quel côté :\n"
      .. "  Un souffle  Un gouffre est à un tunnel d'ici. On y tombe sans fin. Il y en a {pits}.\n"
      .. "  Des ailes   Une chauve-souris géante est à un tunnel d'ici. Elle vous emporterait, "
      .. "avec {drop} % de chances de vous lâcher après chaque tunnel, et nicherait là. Il y en a "
      .. "{bats}.\n"
      .. "  Une odeur   Le wumpus est à {scent} {scent|tunnel|tunnels} au plus. Si vous entrez "
      .. "chez lui, il prend peur.\n\n"
      .. "Un wumpus effrayé prend un de ses tunnels ou reste sur place, à chances égales. S'il est "
      .. "alors dans votre grotte, il vous mange. Il ne craint ni gouffres ni chauves-souris.",
    rules_hazard = "Près de ce danger ({name}), vous êtes averti : « {warning} »",
    rules_commands = "Les commandes : {commands}.",
    rules_fair = "Ces grottes sont loyales : on peut gagner en n'entrant que là où les alertes "
      .. "prouvent qu'il n'y a rien, puis en tirant une flèche qui ne peut manquer.",
    rules_one_arrow = style.strong("Vous n'avez qu'une flèche : si elle manque, c'est perdu.")
      .. " Inutile de deviner : avancez jusqu'à la certitude.",
    rules_score = "Une victoire vaut 100 points, plus 10 par flèche restante, moins 1 par tour.",
    word_cave = "la grotte",
    map_dodecahedron = "reliées comme les sommets d'un dodécaèdre",
    map_mobius = "reliées en ruban de Möbius",
    map_beads = "enfilées comme des perles",
    map_torus = "tissées autour d'un anneau",
    map_dendrite = "ramifiées comme un arbre",
    map_oneway = "reliées par des tunnels à sens unique",
    map_random = "creusées au hasard",
    map_drawn = "creusées sur mesure",

    opening = "Quelque part ici-bas dort un wumpus. Vous avez {arrows} "
      .. "{arrows|flèche tordue|flèches tordues}, du nez, et pas de lampe.\n"
      .. "Essayez : aller GROTTE, ou tirer GROTTE GROTTE ...",
    cave = "\nVous êtes dans "
      .. style.strong("la grotte {cave}")
      .. ", avec {arrows} {arrows|flèche|flèches}. {exits|Un tunnel mène|Des tunnels mènent} à "
      .. "{exits}.",
    smell = style.danger("Ça sent le wumpus."),
    draft = style.warning("Vous sentez un souffle glacé."),
    wings = style.accent("Vous entendez un battement d'ailes."),

    ask_action = "Aller ou tirer ?",
    ask_commands = "{others} ou {last} ?",
    help_action = "Un tour tient sur une ligne : aller 5, ou tirer 5 6. En bref : a 5, t 5 6, ou "
      .. "seulement la grotte où aller.",
    not_an_exit = "Aucun tunnel ne mène d'ici à la grotte {to}. Vous pouvez aller à {exits}.",
    moving_now = "Vous avez choisi d'avancer. Nommez une grotte, ou tapez /annuler.",
    shooting_now = "Vous avez choisi de tirer. Nommez une grotte, ou tapez fin.",
    too_late = "Il est trop tard pour renoncer. Nommez une grotte, tapez fin pour laisser tomber "
      .. "la flèche, ou /annuler.",
    say_which = "Aller ou tirer, pour « {word} » ? La ligne est ignorée : mettez l'un ou l'autre "
      .. "devant.",
    no_count = "« {word} » a l'air d'une quantité : la ligne est ignorée. Ne nommez que des "
      .. "grottes.",
    in_order = "« {word} » peut inverser les grottes : la ligne est ignorée. Nommez-les dans "
      .. "l'ordre.",
    word_move = "va vais allez allons marcher marche avancer avance entrer entre "
      .. "retourner retourne m",
    word_shoot = "t tire tirez tirons tir viser vise feu tuer tue décocher décoche s",
    word_arrow = "flèche flèches arc",
    word_stop = "assez arrêter arrête arrêt terminé fini",
    word_target = "sur wumpus envoyer envoie lancer lance",
    word_via = "par à_travers en_passant_par",
    word_filler = "à en dans vers avec le la les l' une ma mon grotte grottes salle numéro",
    ask_to = "Vers quelle grotte ?",
    ask_arrow = "Dans quelle grotte ?",
    ask_onward = "La flèche poursuit son vol. Vers où ?",
    help_arrow = "Nommez les grottes que traverse la flèche, une à une ou sur une seule ligne. "
      .. "Renoncer avant la première ne coûte rien.",
    no_way = "Aucun tunnel ne mène d'ici à la grotte {to}. Vous pouvez aller à {exits}, ou "
      .. "/annuler "
      .. "pour rester.",
    no_tunnel = "Aucun tunnel ne mène de la grotte {from} à la grotte {to}.",
    too_crooked = "Même tordue, une flèche ne fait pas demi-tour vers la grotte {to}.",

    carried = style.accent("Une chauve-souris géante vous saisit par le col !")
      .. " Elle traverse {path|la grotte|les grottes} {path}, vous lâche, et s'installe là.",
    bat_stuck = "Une chauve-souris géante vous saisit, ne sait où vous emmener, et vous repose.",
    bump = style.danger("Vous heurtez quelque chose de chaud et de poilu. C'est le wumpus !"),
    fled = "Il a encore plus peur que vous, et détale par un tunnel.",
    cancelled = "Vous baissez votre arc.",
    missed = "La flèche ricoche dans {path|la grotte|les grottes} {path} et ne touche que la "
      .. "roche. Quelque chose de gros remue.",

    shot = style.good("Un hurlement affreux monte de la grotte {cave}. Le wumpus est touché !"),
    pit = style.danger(
      "Le sol n'est plus là où vous l'aviez laissé. Vous tombez, tombez encore."
    ),
    eaten = style.danger("Il se remet le premier de sa surprise, et vous mange."),
    hunted = style.danger("Le wumpus vient voir d'où vient ce bruit, et reste dîner."),
    no_arrows = style.danger("C'était votre dernière flèche. Le wumpus a tout son temps."),
    trapped = style.danger("Cette grotte est sans issue. Vous aurez le loisir de réfléchir."),
    revealed = "Dans {caves|la grotte|les grottes} {caves} : {name}.",

    told_here = "Vous êtes dans la grotte {cave}, avec {arrows} {arrows|flèche|flèches}. Vous avez "
      .. "visité :",
    told_calm = "La grotte {cave}, qui mène à {exits}. Rien à signaler.",
    told_warnings = "La grotte {cave}, qui mène à {exits}. Alertes : {warnings}.",
    told_beyond = "Vous n'avez pas visité la grotte {cave}, qui mène à {exits}.",
    told_bat = "Une chauve-souris niche dans la grotte {cave}.",

    key_you = "vous",
    key_visited = "visitée",
    key_smell = "odeur",
    key_draft = "souffle",
    key_wings = "ailes",
    key_wumpus = "wumpus",
    key_pits = "gouffre",
    key_bats = "chauve-souris",
    key_more = "et d'autres",
    key_unsure = "Les petits risques lointains sont omis.",
    key_arrow = "flèche : {path}",
    key_last_arrow = "dernière flèche : {path}",
    key_one_way = "sens unique",
    key_others = "ses autres issues",
    key_exits = "les issues de la grotte",
    key_near = "Les plus proches des {caves:,} grottes.",
    board_go = "y aller",
    board_pick = "à choisir",
    board_unexplored = "inexplorée",
    board_exits = "{exits|Un tunnel|Des tunnels} vers {exits}",
    board_arrows = "{arrows} {arrows|flèche|flèches}",

    hint_calm = "La grotte {cave} est sûre : ni souffle, ni ailes, ni odeur en {witness}.",
    hint_no_draft = "La grotte {cave} est sûre : pas de souffle en {witness}, et vos notes "
      .. "excluent le reste.",
    hint_safe = "La grotte {cave} est sûre : vos notes placent chaque danger ailleurs.",
    hint_sniff = "La grotte {cave} est sûre, et vaut d'être reniflée puisque le wumpus a bougé.",
    hint_stand = "La grotte {cave} est sûre, et on y tire mieux.",
    hint_to_safe = "Allez en {cave}, sur le chemin de {goal} : il est sûr, et {goal} peut "
      .. "donner un indice.",
    hint_to_stand = "Allez en {cave}, qui est sûre, sur le chemin d'un meilleur tir depuis {goal}.",
    hint_to_gamble = "Allez en {cave}, qui est sûre, sur le chemin de {goal} : c'est la "
      .. "meilleure chance qui reste.",
    hint_gamble = "La grotte {cave} est un pari ({risks}), mais les grottes sûres ont tout dit.",
    hint_certain = "Danger certain dans la grotte {cave} ({hazard}), mais il n'y a pas mieux.",
    hint_dead_end = "La grotte {cave} est sans issue, mais il n'y a pas mieux.",
    hint_sure_shot = "Le trajet {path} touchera à coup sûr : le wumpus est dans "
      .. "{caves||un lieu parmi }{caves|la grotte|les grottes} {caves}.",
    hint_shot = "Le trajet {path} est un pari ({hit} de chances), mais c'est le meilleur.",
    hint_blind_shot = "Le trajet {path} a {hit} de chances, puis mène dans l'inconnu. Nommez une "
      .. "grotte à la fois, pour que la flèche continue.",
    hint_flush = "Le trajet {path} devrait manquer, mais peut débusquer le wumpus.",
    hint_stop = "La flèche ne peut atteindre aucune autre grotte où serait le wumpus.",
    hint_hold = "Gardez la flèche : mieux vaut aller à la grotte {cave}.",
    hint_unknown = "Ce n'est qu'une supposition : le conseiller est dépassé.",
    hint_modded = "(C'est peut-être faux : {mods} {mods|modifie|modifient} "
      .. "{rules|la règle|les règles} {rules}.)",

    review_move = "Entrer dans la grotte {cave} était un risque inutile ({risks}).",
    review_shot = "Le tir par {path|la grotte|les grottes} {path} était un risque inutile (au "
      .. "mieux {hit} de chances).",
    review_dead_end = "sans issue",
    review_safe = "Vos notes prouvaient que la grotte {cave} était sûre, et elle avait à dire.",
    review_sure = "Depuis la grotte {from}, le trajet {path} touchait à coup sûr.",
    review_better_move = "Rien n'était sûr, mais la grotte {cave} était bien moins mortelle "
      .. "({risks}).",
    review_better_shot = "Rien n'était sûr, mais depuis la grotte {from}, un tir par {path} était "
      .. "un bien meilleur pari.",
    review_unlucky_move = "Pas de chance : les grottes sûres avaient tout dit, et la grotte {cave} "
      .. "était un choix raisonnable ({risks}).",
    review_unlucky_shot = "Pas de chance : le tir par {path|la grotte|les grottes} {path} était un "
      .. "pari raisonnable ({hit} de chances).",
    review_trapped = "Pas de chance : rien ne vous permettait d'éviter ce cul-de-sac.",
    review_flawless = "Sans faute : vous n'avez rien laissé au hasard.",
    review_sound = "Bien joué : il a fallu de la chance, mais aucun risque n'était inutile.",
    review_too_much = "Aucun risque inutile jusqu'à la grotte {cave}. La suite est trop longue à "
      .. "calculer.",
    review_modded = "Pas de bilan : on ignore ce que {mods} {mods|fait|font} aux probabilités.",

    unfair = "{tries|cette disposition ne se gagne pas|aucune des dispositions essayées ne se "
      .. "gagne} sans deviner. Mettez moins de dangers, laissez-en plus au hasard, ou jouez avec "
      .. "fair=false.",
    bad_map = "cette carte est injouable : {why}.",
    map_from_0 = "Dans une table, les grottes se comptent à partir de 1 : ajoutez 1 à chacune. "
      .. "Un dessin ou un fichier peut avoir un 0.",
    map_pairs = "`map` ressemble à une liste de tunnels, mais chaque paire est lue comme les deux "
      .. "sorties d'une grotte. Dessinez la carte, ou mettez les paires dans tunnels.csv et "
      .. "donnez map=@tunnels.csv.",
    map_split = "Aucun chemin ne mène d'ici à {count:,} des {size:,} grottes. Si le wumpus s'y "
      .. "trouve, il est hors de portée.",
    no_entry = "une sortie mène à « {name} », qui n'est pas dans `map`. Donnez une entrée à chaque "
      .. "grotte, et citez un tunnel à double sens à ses deux bouts. Ou dessinez : A --- {name}",
    needs_random = "`caves` et `tunnels` façonnent une carte aléatoire : ajoutez map=random.",
    no_such_cave = "{setting} désigne la grotte {cave}, mais la carte va de 1 à {caves}.",
    no_such_name = "{setting} attend une grotte, et aucune ne s'appelle « {name} ».",
    not_a_list = "{setting} attend une simple liste de grottes, sans nil ni clé.",
    bad_names = "la carte a {size:,} grottes, et `names` n'en nomme que {names:,}.",
    bad_name = "« {name} » ne peut nommer une grotte. Chaque nom est un texte unique, qui n'est ni "
      .. "un nombre ni « fin », et ne commence pas par une espace, /, ? ou une virgule.",
    named_twice = "{setting} désigne deux fois la grotte {cave}.",
    start_taken = "{setting} désigne la grotte {cave}, qui est celle de départ.",
    crowded = "{caves} grottes ne suffisent pas : il en faut {needed} pour vous, le wumpus, {pits} "
      .. "{pits|gouffre|gouffres}, {bats} {bats|chauve-souris|chauves-souris} et tout autre "
      .. "danger.",
  },

  tests = {
    {
      name = "a game is won in French",
      settings = { start = 1, wumpus_at = 4, pits = 0, bats = 0 },
      answers = { "va dans la grotte 5", "Tirer sur 4" },
      expect = function(_, text, result)
        assert(text:find("Ça sent") and result.reason == "shot")
      end,
    },
  },
}
