-- Taxman in French. The translation is model-written.
local style = require("typein.style")

---@type typein.Mod
return {
  api = 3,
  game = "taxman",
  needs = { "fr" },
  title = "Le percepteur",
  summary = "En français",
  words = { take = "prendre" },

  text = {
    instructions = "Nous partons de cette liste : {list}. À chaque tour, vous en prenez un et "
      .. "l'ajoutez à votre total. Je prends tous ses diviseurs encore dans la liste, et je les "
      .. "ajoute au mien. Prenez 6, et j'ai 1, 2 et 3.\n\n"
      .. "Je dois toujours être payé : vous ne pouvez pas prendre un nombre qui n'a plus de "
      .. "diviseur. Quand aucun n'en a plus, je prends le reste. Le plus grand total gagne.",
    list_sized = "les nombres de 1 à {size}",
    list_given = "{count:,} {count|nombre|nombres}",
    list_gaps = "{list}, moins {count:,} que le hasard retire",
    list_asked = "les nombres de 1 à celui que vous choisirez",

    greeting = "Bonjour. Je suis le percepteur, et je suis là pour vous aider.",
    ask_regulations = "Désirez-vous consulter le règlement ?",
    ask_size = "Combien de nombres mettons-nous dans la liste ?",

    list = "\nLa liste : " .. style.strong("{list}"),
    new_list = "\nIl reste : " .. style.strong("{list}"),
    abridged = "{head} ... {hidden:,} autres ... {tail}",
    ask_take = "Lequel prenez-vous ?",
    help_take = "Prenez un nombre qui a encore un diviseur dans la liste. Le percepteur prend ces "
      .. "diviseurs. Plusieurs tiennent sur une ligne, et /voir montre ceux qui sont permis.",
    word_take = "p prends prend choisis choisir veux le nombre numéro",
    out_of_range = "{n} est hors limites : la liste va de {least} à {most}.",
    never_there = "{n} n'a jamais été dans la liste.",
    gone = "{n} est déjà parti. Prenez-en un qui est encore dans la liste.",
    no_factors = "{n} n'a plus de diviseur dans la liste, et je dois être payé. Prenez-en un "
      .. "autre.",

    taken = "Vous prenez {n}, et je perçois {taxes}. Vous avez {player:,} ; j'ai {taxman:,}.",
    rest = "\nAucun nombre n'a plus de diviseur, donc je ramasse le reste : {rest}.",
    win = style.good("Vous {player:,}, le percepteur {taxman:,}. Vous gagnez !")
      .. " Attendez-vous à un contrôle.",
    loss = style.danger("Vous {player:,}, le percepteur {taxman:,}. Je gagne.")
      .. " Merci de votre contribution.",
    draw = style.strong("Vous {player:,}, le percepteur {taxman:,}. Égalité.")
      .. " Des comptes si justes, c'est suspect.",

    key_open = "à prendre",
    key_stuck = "bloqué",
    key_player = "à vous",
    key_taxman = "au percepteur",
    bar_player = "Vous",
    bar_taxman = "Percepteur",
    left_out = "... de {first} à {last} ...",
    board_numbers = "Nombres",
    board_take = "Prendre {n}, et payer {taxes}.",
    board_again = "Touchez-le encore.",

    told_open = "Vous pouvez prendre {list}.",
    told_stuck = "Ceux-ci n'ont plus de diviseur : {list}.",
    told_player = "Vous avez pris {list}, soit {total:,}.",
    told_taxman = "J'ai {list}, soit {total:,}.",

    hint_best = "Il cède {taxes} et mène à {reach:,}, le meilleur score encore possible.",
    hint_close = "Il cède {taxes} et mène à {reach:,} ; rien ne peut dépasser {bound:,}.",
    hint_modded = "Avec le mod {mod}, il cède {taxes} et mène à {reach:,} ; rien ne peut dépasser "
      .. "{bound:,}.",
    hint_heuristic = "Le calcul ne sait pas tenir compte du mod {mod}. À l'estime, il cède {taxes} "
      .. "et mène à {reach:,}, ce qui n'est peut-être pas le mieux.",
    hint_guess = "Le mod {mod} change une règle dont dépend le conseil : c'est une supposition.",
    hint_largest = "C'est le plus grand nombre permis.",
    hint_other = "Le conseiller ne connaît pas cette question : c'est une supposition.",

    review_perfect = style.good("Partie parfaite :") .. " personne ne peut dépasser {best:,}.",
    review_best = "Vous marquez {score:,} sur {best:,} possibles.",
    review_range = "Vous marquez {score:,} ; le maximum est entre {reach:,} et {bound:,}.",
    review_slip = "Le coup {move:,} est le premier à avoir coûté des points : vous avez pris {n}, "
      .. "et {better} valait mieux.",

    bad_missing = "`missing={count}` ne laisserait rien d'une liste de {size:,}. Réduisez-le.",
    bad_numbers = "`numbers` doit contenir de 1 à {most:,} nombres, chacun une seule fois.",
  },

  tests = {
    {
      name = "a game is won in French",
      answers = { "non", 6, "je prends 5 puis 4 et 6" },
      expect = function(_, text, result)
        assert(text:find("Vous gagnez") and result.score == 15)
      end,
    },
  },
}
