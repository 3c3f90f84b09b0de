return { game = "wumpus", settings = { map = { { 2 }, { 3 } } } }
