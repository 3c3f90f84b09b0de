-- Caves 1 to 3 are a blind alley. The bat in 5 has nowhere to go but to the bat in 6.
return {
  game = "wumpus",
  settings = {
    map = { { 2 }, { 3 }, {}, { 5 }, { 6 }, { 4 }, { 1, 4 } },
    wumpus_at = 7,
    pits = 0,
    bats_at = { 5, 6 },
  },
}
